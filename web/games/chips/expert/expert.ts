/** What the expert tools do to a player: the start, stepping by ticks, the pace and the overlay. It knows no view. */
import { computed, effect, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { FRAMES_PER_TICK, Header, TICKS_PER_SECOND } from "../../../../roms/chips/layout.ts";
import type { StartChoice, StartValue } from "../../../../tools/game/game.ts";
import { chosenValue, startChoicesOf } from "../../../../tools/game/start-choices.ts";
import { CHIPS, headerNumber, ODD_STEP } from "../../../../tools/games/chips/info.ts";
import type { ChosenStart } from "../../../../tools/replay/session.ts";
import type { Timeline } from "../../../../tools/replay/timeline.ts";
import { FRAME_RATE } from "../../../../vm/registers.ts";
import type { Command } from "../../../model/commands.ts";
import type { CommandInfo } from "../../../model/game.ts";
import type { Player } from "../../../model/player/player.ts";

/** Tile World gives a tick of the MS rules 55 ms, as the original's timer did. */
const MS_PACE = 1 / 1.1;
/** No glide lasts this long. */
const PAST_ANY_GLIDE = FRAME_RATE;
const TICKS: Partial<Record<Command, number>> = {
  halfBack: -2,
  tickBack: -1,
  tickForward: 1,
  halfForward: 2,
};

export const EXPERT_COMMANDS: Record<Command, CommandInfo> = {
  tickBack: { label: "A tick back (Chip's)", keys: ["Comma"], repeats: true },
  tickForward: { label: "A tick forward (Chip's)", keys: ["Period"], repeats: true },
  halfBack: { label: "Half a move back (Chip's)", keys: ["BracketLeft"], repeats: true },
  halfForward: { label: "Half a move forward (Chip's)", keys: ["BracketRight"], repeats: true },
  oddStep: { label: "Odd or even step (Chip's)", keys: ["KeyO"] },
  overlay: { label: "Order and wires (Chip's)", keys: ["KeyI"] },
  route: { label: "Route, seeds and ghost (Chip's)", keys: ["KeyG"] },
};

export const EXPERT_SETTINGS = {
  msPace: "MS at Tile World's pace, 10% slower",
  cellToCell: "MS moves cell to cell, with no glide",
  replayOverlay: "Show monster order and wires in replays",
  playOverlay: "Show monster order and wires in play (a win counts as assisted)",
};

export class Expert {
  readonly choices: StartChoice[];
  /** How the next fresh attempt starts. */
  readonly start = computed((): ChosenStart => this.player.chosenStart.value ?? { options: 0 });
  /** How many ticks the game on the screen has begun. */
  readonly ticksRun = computed(() => Math.ceil(this.player.position.value / FRAMES_PER_TICK));
  readonly showsOverlay = computed(() => !!this.player.settings.value.games[this.overlaySetting]);
  /** The replay that is being raced. The route tools set it, and it stays when they are closed. */
  readonly ghost = signal<{ name: string; Mark: FunctionComponent } | undefined>();
  /** The route tools have told how some moves would end in this game, which is help. */
  readonly foreseen = signal<Timeline | undefined>();
  /** The level's time limit in ticks, or 0. */
  readonly limit: number;
  readonly close: () => void;
  private readonly rules: string;

  /** `say` tells the player something that the screen does not show. */
  constructor(
    readonly player: Player,
    private readonly say: (text: string) => void,
  ) {
    this.rules = player.cartridge.rom.rules;
    this.limit = headerNumber(player.cartridge.levels[player.level - 1], Header.Time) * TICKS_PER_SECOND;
    this.choices = startChoicesOf(CHIPS, this.rules);
    this.close = effect(() => {
      const { msPace, cellToCell, playOverlay } = player.settings.value.games;
      const isMs = this.rules === "ms";
      const isForeseen = !!this.foreseen.value && this.foreseen.value === player.timeline.value;
      player.tuning = {
        pace: isMs && msPace ? MS_PACE : 1,
        // The overlay marks where the rules have a monster, so the picture must show it there.
        ahead: (isMs && cellToCell) || this.showsOverlay.value ? PAST_ANY_GLIDE : 0,
        isHelped: !!(this.ghost.value || isForeseen || playOverlay),
      };
    });
  }

  get canStep(): boolean {
    const { watching, settings, fault } = this.player;
    return !!watching.value || (settings.value.stepMode && !fault.value);
  }

  /** The player's own game has no move yet, not even one that was undone. */
  get isFresh(): boolean {
    return !this.player.status.value.hasBegun && !this.player.status.value.canRedo;
  }

  get clock(): string {
    const { outcome, score } = this.player.machine.panel();
    const lastTick = Math.max(0, this.ticksRun.value - 1);
    // A win may be credited with the tick before its last.
    return this.clockAt(outcome === "won" ? score : lastTick);
  }

  /** The time on the clock, where each second runs from .95 down to .00. With no limit it is the time played. */
  clockAt(played: number): string {
    const { limit } = this;
    const left = played < limit ? limit - played + TICKS_PER_SECOND - 1 : 0;
    return ((limit > 0 ? left : played) / TICKS_PER_SECOND).toFixed(2);
  }

  /** The value that the options of a start or a replay have for a choice. */
  valueOf(choice: StartChoice, options: number): StartValue {
    return chosenValue(choice, this.rules, options);
  }

  command(command: Command): void {
    const ticks = TICKS[command];
    if (ticks) this.step(ticks);
    else if (command === "oddStep") this.swapStep();
    else if (command === "overlay")
      this.player.settings.changeGameSetting(this.overlaySetting, !this.showsOverlay.value);
  }

  choose(choice: StartChoice, { bits }: StartValue): void {
    this.player.chooseStart({
      ...this.start.value,
      options: (this.start.value.options & ~choice.masks[this.rules]) | bits,
    });
  }

  /** Without a seed, each attempt gets a new one. */
  fixSeed(seed?: number): void {
    this.player.chooseStart({ ...this.start.value, seed });
  }

  private get overlaySetting(): "replayOverlay" | "playOverlay" {
    return this.player.watching.value ? "replayOverlay" : "playOverlay";
  }

  private swapStep(): void {
    const [step] = this.choices;
    const ticks = Number(this.valueOf(step, this.start.value.options).id) ^ ODD_STEP;
    const value = step.values.filter(({ id }) => Number(id) === ticks)[0];
    this.choose(step, value);
    if (!this.isFresh || this.player.watching.value) this.say(`Step for your next start: ${value.label}.`);
  }

  /** It stops between two ticks, where a key takes effect at once. */
  private step(ticks: number): void {
    if (!this.canStep) return this.say("Stepping by ticks needs step mode or a replay.");
    this.player.stepTo((position) => (Math.ceil(position / FRAMES_PER_TICK) + ticks) * FRAMES_PER_TICK);
  }
}
