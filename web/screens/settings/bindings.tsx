/** Which key and which gamepad control gives each command: as a table, and as forms that change them. */
import "./forms.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Rom } from "../../../vm/types.ts";
import { ACTIONS, bindKey, bindPad, type Command, COMMANDS, readKeys } from "../../model/commands.ts";
import type { CommandInfo, ModelGame } from "../../model/game.ts";
import type { Player } from "../../model/player/player.ts";
import type { Preferences } from "../../model/settings.ts";
import { confirmDialog } from "../../ui/dialog.tsx";
import { connectedPads, PAD_BUTTONS, PAD_COMMANDS, pushedControls } from "../../ui/gamepad.ts";
import { toast } from "../../ui/toast.ts";
import { Button } from "../../ui/widgets.tsx";
import { keyLabel, keyOf } from "../play/keyboard.ts";

/** These keep their usual jobs, or the page could not be worked by keyboard. */
const RESERVED = /^(Tab|Enter|NumpadEnter|(Control|Alt|Meta).*|)$/;
/** Where many games have their three buttons. */
const BOTTOM_ROW = ["KeyZ", "KeyX", "KeyC"];
const POLL_MS = 20;

export interface SettingsProps {
  settings: Preferences;
}

interface TableProps {
  settings: Preferences;
  headings: string[];
  commands?: Record<Command, CommandInfo>;
  cell: (command: Command, column: number) => ComponentChildren;
}

function Table({ settings, headings, commands = settings.commands, cell }: TableProps): JSX.Element {
  return (
    <table class="play-keys">
      <thead>
        <tr>
          {["Control", ...headings].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(commands).map(([command, { label }]) => (
          <tr>
            <th scope="row">{label}</th>
            {headings.map((_, column) => (
              <td>{cell(command, column)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The action keys go by the names that the ROM gives them, and those that it lacks are left out. */
function commandsIn(game: ModelGame, { buttons }: Rom): Record<Command, CommandInfo> {
  const commands = { ...COMMANDS, ...game.commands };
  ACTIONS.forEach((command, at) => {
    if (buttons?.[at]) commands[command] = { ...commands[command], label: buttons[at] };
    else if (buttons || at > 0) delete commands[command];
  });
  // The third button has the gamepad's trigger for it.
  if (commands.action3) delete commands.hint;
  return commands;
}

/** It has the console's commands, or those of the game that `player` has. */
export function ControlsTable({ settings, player }: SettingsProps & { player?: Player }): JSX.Element {
  const { keys } = settings.value;
  const cell = (command: Command, column: number): ComponentChildren =>
    column === 0 ? keys[command].map((key) => [<kbd>{keyLabel(key)}</kbd>, " "]) : PAD_BUTTONS[command]?.[1];
  return (
    <Table
      settings={settings}
      headings={["Keys", "Gamepad"]}
      commands={player ? commandsIn(player.game, player.cartridge.rom) : COMMANDS}
      cell={cell}
    />
  );
}

interface SlotProps {
  name: string;
  bound: string;
  /** With a pad's id the slot listens to that pad, and otherwise to the keyboard. */
  pad?: string;
  takesEscape?: boolean;
  /** The empty string clears the slot. */
  bind: (control: string) => void;
}

function Slot({ name, bound, pad, takesEscape, bind }: SlotProps): JSX.Element {
  const [isListening, listen] = useState(false);
  useLayoutEffect(() => {
    if (!isListening || pad === undefined) return undefined;
    const pushed = (): string[] =>
      connectedPads()
        .filter(({ id }) => id === pad)
        .flatMap(pushedControls);
    const atRest = pushed();
    let chosen: string | undefined;
    // A control is bound as it is let go, so that the press does nothing else.
    const timer = setInterval(() => {
      chosen ??= pushed().find((control) => !atRest.includes(control));
      if (!chosen || pushed().includes(chosen)) return;
      listen(false);
      bind(chosen);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [isListening]);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isListening || RESERVED.test(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    listen(false);
    if (event.key === "Delete") bind("");
    else if (pad === undefined && (event.key !== "Escape" || takesEscape)) bind(keyOf(event));
  };
  const label = isListening ? (pad === undefined ? "Press a key" : "Press it") : bound || "none";
  return (
    <button
      type="button"
      class="button small"
      aria-label={`${name}: ${label}`}
      aria-pressed={isListening}
      data-takes-gamepad={(isListening && pad !== undefined) || undefined}
      onClick={({ currentTarget }) => {
        // Safari does not focus a clicked button.
        currentTarget.focus();
        listen(!isListening);
      }}
      onKeyDown={onKeyDown}
      onBlur={() => listen(false)}
    >
      {label}
    </button>
  );
}

function sayTaken({ label }: CommandInfo, taken: string, left: string[]): void {
  const now = left.length > 0 ? `It now has ${left.join(" and ")}.` : "It now has none.";
  toast(`${taken} was taken from ${label}. ${now}`, left.length > 0 ? "info" : "error");
}

export function KeyBindingsForm({ settings }: SettingsProps): JSX.Element {
  const cell = (command: Command, place: number): JSX.Element => {
    const bind = (key: string): void => {
      const { keys, loser } = bindKey(settings.value.keys, command, place, key);
      settings.change({ keys });
      if (loser) sayTaken(settings.commands[loser], keyLabel(key), keys[loser].map(keyLabel));
    };
    const bound = keyLabel(settings.value.keys[command][place] ?? "");
    return (
      <Slot
        name={`${settings.commands[command].label}, key ${place + 1}`}
        bound={bound}
        takesEscape={command === "menu"}
        bind={bind}
      />
    );
  };
  const reset = async (): Promise<void> => {
    if (await confirmDialog("Reset the keys?", "Every control gets its usual keys back.", "Reset"))
      settings.change({ keys: readKeys(settings.commands, {}) });
  };
  const takeBottomRow = async (): Promise<void> => {
    const warning = "Those keys then no longer undo, redo or save a snapshot, in any game.";
    if (!(await confirmDialog("Put the three actions on Z, X and C?", warning, "Change"))) return;
    let { keys } = settings.value;
    ACTIONS.forEach((command, at) => {
      const [other = ""] = keys[command].filter((key) => !BOTTOM_ROW.includes(key));
      keys = bindKey(bindKey(keys, command, 0, BOTTOM_ROW[at]).keys, command, 1, other).keys;
    });
    settings.change({ keys });
  };
  return (
    <details class="play-remap">
      <summary>Change the keys</summary>
      <p class="muted">
        Choose a key, then press the new one. Delete clears it, and Enter keeps it. Only Menu can have Esc.
      </p>
      <Table settings={settings} headings={["Key", "Other key"]} cell={cell} />
      <div class="row">
        <Button label="Reset the keys" kind="small" run={reset} />
        <Button label="Actions on Z, X and C" kind="small" run={takeBottomRow} />
      </div>
    </details>
  );
}

/** A form for each connected pad whose layout the browser does not know. */
export function PadBindingsForm({ settings }: SettingsProps): JSX.Element {
  const unknown = (): string[] =>
    connectedPads().flatMap(({ id, mapping }) => (mapping === "standard" ? [] : id));
  const [ids, setIds] = useState(unknown);
  useLayoutEffect(() => {
    const timer = setInterval(() => unknown().join() === ids.join() || setIds(unknown()), 10 * POLL_MS);
    return () => clearInterval(timer);
  }, [ids]);
  const slot = (id: string, command: Command): JSX.Element => {
    const bind = (control: string): void => {
      const { pads } = settings.value;
      const { bindings, loser } = bindPad(pads[id] ?? {}, command, control);
      settings.change({ pads: { ...pads, [id]: bindings } });
      if (loser) sayTaken(settings.commands[loser], control, []);
    };
    return (
      <Slot
        name={`${settings.commands[command].label}, gamepad`}
        bound={settings.value.pads[id]?.[command] ?? ""}
        pad={id}
        bind={bind}
      />
    );
  };
  return (
    <>
      {[...new Set(ids)].map((id) => (
        <details key={id} class="play-remap">
          <summary>Set up the gamepad “{id}”</summary>
          <p class="muted">
            The browser does not know its layout. Choose a control, then press it on the pad. In menus, Action
            chooses and Undo goes back.
          </p>
          <Table
            settings={settings}
            headings={["Gamepad"]}
            commands={Object.fromEntries(PAD_COMMANDS.map((name) => [name, COMMANDS[name]]))}
            cell={(command) => slot(id, command)}
          />
        </details>
      ))}
    </>
  );
}
