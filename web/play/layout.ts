/** Where the screen, the panel and the buttons go, and how large the screen can be. */
import { h } from "../dom.ts";
import type { PageGame } from "../games/page-game.ts";
import type { Command, Settings } from "../store/settings.ts";
import { button } from "../ui/button.ts";
import { icon, pathIcon, PATHS } from "../ui/icons.ts";
import { sentence } from "./cards.ts";
import { type Controls, keyLabel } from "./keyboard.ts";
import { Minimap } from "./minimap.ts";
import { levelAuthor, levelTitle } from "./naming.ts";
import { Readout, setText } from "./readout.ts";
import { fittedSize, Stage } from "./stage.ts";
import { directionPad, holdable } from "./touch.ts";
import type { PlayOptions } from "./types.ts";

export class PlayLayout {
  readonly element: HTMLElement;
  readonly stage: Stage;
  readonly readout: Readout;
  readonly minimap: Minimap;
  /** What to do next, when the game has nothing to say. */
  readonly note = h("p", { class: "play-note" });
  readonly record = h("p", { class: "play-record" });
  /** The keys to begin with. */
  readonly arrows = h("p", { class: "play-arrows" });
  /** For the game's aids. */
  readonly advice = h("div", { class: "play-advice" });
  /** For the controls of a replay, which take the place of the others. */
  readonly deck = h("div", { class: "play-deck" });
  private readonly buttons = new Map<Command, HTMLButtonElement>();
  private readonly soundIcon = pathIcon(PATHS.sound);
  private readonly modes = h("p", { class: "play-modes" });

  constructor(
    private readonly options: PlayOptions,
    private readonly game: PageGame,
    private readonly controls: Controls,
  ) {
    const { art } = options.cartridge.rom;
    const readout = (this.readout = new Readout(art));
    this.stage = new Stage(art.palette);
    this.minimap = new Minimap(art.palette);
    const text = h(
      "div",
      { class: "play-text", tabindex: 0, role: "group", "aria-label": "Messages" },
      readout.hint,
      this.advice,
      this.note,
      this.record,
      this.arrows,
    );
    const panel = h(
      "section",
      { class: "play-panel", "aria-label": "Panel" },
      readout.counters,
      readout.slots,
      text,
      this.minimap.element,
      this.modes,
    );
    const parts = [this.header(), this.stage.element, panel, this.tools(), this.deck, this.pad()];
    this.element = h("main", { class: "play" }, h("div", { class: "play-case" }, ...parts), readout.speech);
    // A clicked button does not take the focus, or the space bar would press it again.
    this.element.addEventListener("mousedown", (event) => {
      if ((event.target as Element).closest("button")) event.preventDefault();
    });
  }

  /** Gives the screen all the room there is, measures that, and closes the frame round it. */
  fit(): void {
    const { element, stage } = this;
    element.classList.add("measuring");
    const room = Math.min(stage.screen.clientWidth, stage.screen.clientHeight);
    element.classList.remove("measuring");
    element.style.setProperty("--size", `${fittedSize(room, devicePixelRatio)}px`);
  }

  /** Sets a `data-` attribute, for the style sheet. */
  flag(name: string, value: string | boolean): void {
    if (this.element.dataset[name] !== String(value)) this.element.dataset[name] = String(value);
  }

  /** Dims a button. It can still have the focus, which a disabled one would drop. */
  enable(command: Command, isEnabled: boolean): void {
    const element = this.buttons.get(command);
    if (element?.getAttribute("aria-disabled") === String(!isEnabled)) return;
    element?.setAttribute("aria-disabled", String(!isEnabled));
  }

  showSettings({ keys, muted, overview, stepMode, speed }: Settings): void {
    const toggles: Partial<Record<Command, boolean>> = { mute: muted, overview, stepMode };
    for (const [command, element] of this.buttons) {
      const cap = element.querySelector("kbd");
      if (cap) cap.textContent = keyLabel(keys[command].find((key) => keyLabel(key).length === 1) ?? "");
      if (command in toggles) element.setAttribute("aria-pressed", String(toggles[command]));
    }
    const caps = (...commands: Command[]): HTMLElement[] =>
      commands.flatMap((command) => keys[command].slice(0, 1).map((key) => h("kbd", {}, keyLabel(key))));
    this.arrows.textContent = "";
    this.arrows.append(...caps("left", "up", "down", "right"), " move ");
    if (this.game.buttons.includes("action")) this.arrows.append(...caps("action"), " action");
    this.soundIcon.firstElementChild?.setAttribute("d", muted ? PATHS.muted : PATHS.sound);
    setText(this.modes, this.options.cartridge.rom.realtime && speed !== 1 ? `Speed ${speed}×` : "");
  }

  private key(
    command: Command,
    attributes: Record<string, string>,
    ...content: (Node | string)[]
  ): HTMLElement {
    const element = h("button", { type: "button", ...attributes }, ...content);
    this.buttons.set(command, element);
    if (command === "rewind") return holdable(element, this.controls, command);
    element.addEventListener("click", () => this.controls.command(command, true));
    return element;
  }

  private header(): HTMLElement {
    const { cartridge, level, caption, back } = this.options;
    const { title, password } = cartridge.levels[level - 1];
    const author = levelAuthor(this.options, level);
    const square = (command: Command, label: string, picture: SVGElement): HTMLElement =>
      this.key(
        command,
        { class: `button small square play-${command}`, "aria-label": label, title: label },
        picture,
      );
    // The number comes first, since a long title is cut short.
    const place = [cartridge.levels.length > 1 && `${level} of ${cartridge.levels.length}`, cartridge.title];
    return h(
      "header",
      { class: "play-head" },
      back && button(back.label, back.run, { icon: "back", kind: "small play-back" }),
      h(
        "div",
        { class: "play-title" },
        h("p", { class: "play-caption" }, caption ?? place.filter(Boolean).join(" · ")),
        h("h1", { title }, levelTitle(this.options, level)),
        author && h("p", { class: "play-author" }, `by ${author}`),
        password && h("p", { class: "play-password" }, h("span", {}, "Password "), h("b", {}, password)),
      ),
      h(
        "div",
        { class: "play-corner" },
        square("mute", "Mute", this.soundIcon),
        document.fullscreenEnabled && square("fullScreen", "Full screen", pathIcon(PATHS.fit)),
        square("menu", "Menu", icon("menu")),
      ),
    );
  }

  private tools(): HTMLElement {
    const { realtime } = this.options.cartridge.rom;
    const tool = (command: Command, label: string, picture: SVGElement): HTMLElement =>
      this.key(
        command,
        { class: "button" },
        picture,
        h("span", {}, label),
        h("kbd", { "aria-hidden": "true" }),
      );
    return h(
      "div",
      { class: "play-tools" },
      tool("undo", "Undo", icon("undo")),
      tool("redo", "Redo", icon("redo")),
      tool("rewind", "Rewind", pathIcon(PATHS.rewind)),
      tool("restart", "Restart", icon("restart")),
      realtime
        ? tool("stepMode", "Step mode", pathIcon(PATHS.step))
        : tool("overview", "Whole board", icon("grid")),
      this.game.aids ? tool("hint", "Hint", pathIcon(PATHS.hint)) : tool("pause", "Pause", icon("pause")),
    );
  }

  private pad(): HTMLElement {
    const round = (command: Command, label: string): HTMLElement =>
      holdable(h("button", { class: `play-round ${command}`, tabindex: -1 }, label), this.controls, command);
    return h(
      "div",
      { class: "play-pad", role: "group", "aria-label": "Touch pad" },
      directionPad(this.controls),
      ...this.game.buttons.map((command) => round(command, sentence(command))),
    );
  }
}
