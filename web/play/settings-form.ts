/** The settings for playing, as a form, and the controls, as a table. */
import "./forms.css";
import { type Child, h } from "../dom.ts";
import {
  type Command,
  COMMAND_NAMES,
  COMMANDS,
  DEFAULT_SETTINGS,
  KEYS_PER_COMMAND,
  readSettings,
  type Settings,
  SPEEDS,
} from "../store/settings.ts";
import { button } from "../ui/button.ts";
import { PAD_BUTTONS } from "./gamepad.ts";
import { keyLabel, keyOf } from "./keyboard.ts";

type Keys = Settings["keys"];
type Switch = "muted" | "stepMode" | "overview" | "deadlockWarning";

/** These keep their usual jobs, or the page could not be worked by keyboard. */
const RESERVED = /^(Tab|Enter|NumpadEnter|(Control|Alt|Meta).*|)$/;

function table(headings: string[], cells: (command: Command) => Child[][]): HTMLTableElement {
  const row = (command: Command): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, COMMANDS[command].label),
      ...cells(command).map((cell) => h("td", {}, ...cell)),
    );
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  return h("table", { class: "play-keys" }, h("thead", {}, head), h("tbody", {}, ...COMMAND_NAMES.map(row)));
}

export function controlsTable({ keys }: Settings): HTMLElement {
  return table(["Control", "Keys", "Gamepad"], (command) => [
    keys[command].flatMap((key) => [h("kbd", {}, keyLabel(key)), " "]),
    [PAD_BUTTONS[command]?.[1]],
  ]);
}

/** Puts a key in a command's place, and takes it from wherever it was. No key empties the place. */
function rebound(keys: Keys, command: Command, place: number, key: string): Keys {
  const result = { ...keys };
  for (const name of COMMAND_NAMES) {
    const list = keys[name].map((old) => (old === key ? "" : old));
    if (name === command) list[place] = key;
    result[name] = list.filter(Boolean);
  }
  return result;
}

function keyEditor(keys: Keys, onChange: (keys: Keys) => void): HTMLElement {
  const refreshers: (() => void)[] = [];
  const change = (changed: Keys): void => {
    onChange((keys = changed));
    for (const refresh of refreshers) refresh();
  };
  function slot(command: Command, place: number): HTMLElement {
    let isListening = false;
    const refresh = (): void => {
      const key = keys[command][place];
      const label = isListening ? "Press a key" : key ? keyLabel(key) : "none";
      element.textContent = label;
      element.setAttribute("aria-label", `${COMMANDS[command].label}, key ${place + 1}: ${label}`);
      element.setAttribute("aria-pressed", String(isListening));
    };
    const listen = (shouldListen: boolean): void => {
      isListening = shouldListen;
      refresh();
    };
    const onkeydown = (event: KeyboardEvent): void => {
      if (!isListening || RESERVED.test(event.code)) return;
      event.preventDefault();
      event.stopPropagation();
      listen(false);
      if (event.key !== "Escape")
        change(rebound(keys, command, place, event.key === "Delete" ? "" : keyOf(event)));
    };
    const onclick = (): void => {
      // Safari does not focus a clicked button.
      element.focus();
      listen(!isListening);
    };
    const element = h("button", {
      type: "button",
      class: "button small",
      onclick,
      onkeydown,
      onblur: () => listen(false),
    });
    refreshers.push(refresh);
    refresh();
    return element;
  }
  const places = Array.from({ length: KEYS_PER_COMMAND }, (_, place) => place);
  return h(
    "details",
    { class: "play-remap" },
    h("summary", {}, "Change the keys"),
    h("p", { class: "muted" }, "Choose a key, then press the new one. Delete clears it, and Esc keeps it."),
    table(["Control", "Key", "Other key"], (command) => places.map((place) => [slot(command, place)])),
    button("Reset the keys", () => change(DEFAULT_SETTINGS.keys), { kind: "small" }),
  );
}

export function settingsForm(settings: Settings, onChange: (settings: Settings) => void): HTMLElement {
  const change = (changes: object): void =>
    onChange((settings = { ...settings, ...readSettings({ ...settings, ...changes }) }));
  const field = (label: string, control: HTMLElement): HTMLElement =>
    h("label", { class: "field" }, h("span", {}, label), control);
  function check(name: Switch, label: string): HTMLElement {
    const box = h("input", {
      type: "checkbox",
      checked: settings[name],
      onchange: () => change({ [name]: box.checked }),
    });
    return h("label", { class: "check" }, box, label);
  }
  function choice(
    name: "speed" | "touchPad",
    label: string,
    choices: [string | number, string][],
  ): HTMLElement {
    const select: HTMLSelectElement = h(
      "select",
      { onchange: () => change({ [name]: choices[select.selectedIndex][0] }) },
      ...choices.map(([value, text]) => h("option", { value, selected: value === settings[name] }, text)),
    );
    return field(label, select);
  }
  const volume = h("input", {
    type: "range",
    min: 0,
    max: 100,
    step: 5,
    value: settings.volume,
    oninput: () => change({ volume: Number(volume.value) }),
  });
  return h(
    "div",
    { class: "play-settings" },
    h("div", { class: "play-pair" }, field("Volume", volume), check("muted", "Mute")),
    h(
      "div",
      { class: "play-pair" },
      choice(
        "speed",
        "Timed games' speed",
        SPEEDS.map((speed) => [speed, `${speed}×`]),
      ),
      choice("touchPad", "On-screen pad", [
        ["auto", "Automatic"],
        ["on", "Always"],
        ["off", "Never"],
      ]),
    ),
    check("stepMode", "Step mode: time passes only as I move"),
    h(
      "p",
      { class: "muted" },
      "In a timed game, a win with step mode, a slower speed, undo or rewind is marked as assisted.",
    ),
    check("overview", "Show the whole board in games that are not timed"),
    check("deadlockWarning", "Warn me when a Sokoban box is stuck"),
    keyEditor(settings.keys, (keys) => change({ keys })),
  );
}
