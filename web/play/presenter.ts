/** Shows the player's state: the picture, the panel, the note and the card. */
import { Register, SCREEN_SIZE, SCREEN_TILES } from "../../vm/registers.ts";
import { h } from "../dom.ts";
import { card, describeRecord, lossCard, sentence, spoken, winCard } from "./cards.ts";
import type { Player } from "./player.ts";
import { setText } from "./readout.ts";

/** A map of a large board takes a few milliseconds to draw. */
const MAP_EVERY_MS = 100;

const NOTES_SHOWN = 240;

/** The start of a level's notes. The menu has them whole. */
function excerpt(notes: string): string {
  return notes.length > NOTES_SHOWN ? `${notes.slice(0, NOTES_SHOWN).replace(/\s+\S*$/, "")}…` : notes;
}

export class Presenter {
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private version = -1;
  private clock = -1;
  private mapVersion = -1;
  private mapAt = -Infinity;
  /** What the card on the screen is about. */
  private subject: unknown = null;

  constructor(private readonly player: Player) {}

  /** Call it for each picture. It does nothing unless something has changed. */
  present(now: number): void {
    const { player } = this;
    player.layout.flag(
      "hidden",
      player.realtime && player.isHalted && player.machine.playing && !player.watching,
    );
    player.layout.readout.speakChanges(now);
    if (!player.fault || player.watching) player.guard(() => this.draw(now));
    if (this.version === player.version) return;
    this.version = player.version;
    this.showPanel(now);
    this.showCard();
    player.watching?.show();
    player.aids?.show();
  }

  private get isLarge(): boolean {
    const { mapWidth, mapHeight } = this.player.layout.stage.view;
    return !this.player.realtime && Math.max(mapWidth, mapHeight) > SCREEN_TILES;
  }

  private draw(now: number): void {
    const { player } = this;
    const { machine, session, settings, version } = player;
    const { stage, minimap } = player.layout;
    const overview = settings.overview && !player.realtime;
    // A finished game rests on its last frame, just as a headless run would draw it.
    const rest = session.isOver && !player.watching ? machine.read(Register.Frame) : player.clock;
    const clock = this.reducedMotion.matches ? 0 : rest;
    if (clock !== this.clock || version !== this.version) stage.draw(machine, { overview, clock });
    this.clock = clock;
    if (minimap.element.hidden !== (overview || !this.isLarge))
      minimap.element.hidden = !minimap.element.hidden;
    if (minimap.element.hidden || this.mapVersion === version || now - this.mapAt < MAP_EVERY_MS) return;
    [this.mapVersion, this.mapAt] = [version, now];
    minimap.draw(machine, stage.view);
  }

  private showPanel(now: number): void {
    const { layout: parts, machine, session, watching, fault, rewinding, best, options } = this.player;
    const panel = machine.panel();
    parts.readout.show(panel, now);
    setText(parts.record, best ? `Your best: ${describeRecord(best, options.cartridge.rom)}` : "");
    parts.arrows.hidden = !!fault || this.isLarge || !machine.playing || session.timeline.position > 0;
    parts.flag("outcome", panel.outcome);
    parts.flag("rewinding", rewinding !== null);
    parts.enable("undo", !fault && session.canUndo);
    parts.enable("rewind", !fault && session.timeline.position > 0);
    parts.enable("redo", !fault && session.canRedo);
    setText(parts.note, panel.hint ? "" : (watching?.title ?? (fault ? "" : this.note())));
  }

  private note(): string {
    const { session, settings, realtime, options, machine } = this.player;
    const { rom, levels } = options.cartridge;
    const notes = excerpt(levels[options.level - 1].notes);
    if (!machine.playing) return "";
    if (this.isLarge && !settings.overview)
      return `This board is larger than the screen. “Whole board” shows it all.\n${notes}`;
    if (!realtime) return notes || rom.help;
    if (settings.stepMode) return "Step mode: time passes only as you move or wait.";
    if (!session.isWaiting) return session.assisted ? "This attempt counts as assisted." : "";
    return session.timeline.position > 0
      ? "Time stands still until your next move."
      : `The clock starts at your first move. ${notes || rom.help}`;
  }

  private showCard(): void {
    const { fault, watching, isPaused, session, result, layout: parts } = this.player;
    const ending = session.isOver && (result ?? session.timeline);
    const subject = watching ? null : (fault ?? (isPaused || ending));
    if (subject === this.subject) return;
    this.subject = subject;
    const shown = subject ? this.card() : null;
    const { top, cellSize } = parts.stage.view;
    const heroY = top + (session.machine.read(Register.PlayerY) + 0.5) * cellSize;
    parts.flag("hero", heroY > SCREEN_SIZE * 0.55 ? "low" : "high");
    parts.stage.showCard(shown);
    if (shown) parts.readout.say(spoken(shown));
  }

  private card(): HTMLElement {
    const { player } = this;
    const { fault, result } = player;
    const { next, back } = player.options;
    const { outcome, reason } = player.machine.panel();
    const restart = (label: string): { label: string; run: () => void } => ({
      label,
      run: () => player.restart(),
    });
    const explanation = (text: string): HTMLElement[] => [h("p", {}, `${sentence(text)}.`)];
    if (fault)
      return card("whole", "The cartridge has stopped", explanation(fault.message), [
        restart("Restart"),
        back,
      ]);
    if (player.isPaused)
      return card("whole", "Paused", [], [{ label: "Resume", run: () => player.pause(false) }]);
    if (result) {
      const replay = { label: "Replay", run: () => player.watch(result.win.replay, "Your win") };
      return winCard(result.win, result.best, player.options.cartridge.rom, [
        next,
        restart("Play again"),
        replay,
      ]);
    }
    if (outcome === "lost")
      return lossCard(reason, [
        restart("Try again"),
        { label: "Undo", run: () => player.command("undo", true) },
      ]);
    const actions = [next ?? back ?? restart("Restart"), next && back];
    return card("whole", "This level cannot be played", reason ? explanation(reason) : [], actions);
  }
}
