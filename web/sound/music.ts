/** Decides what music the page plays: a jingle, or else the tune of the game that has the focus. */
import { batch, computed, effect, signal } from "@preact/signals";
import { currentTune, type Jingle, jingleIn, nextTune } from "../../tools/media/music/choose.ts";
import { secondsOf, type Tune } from "../../vm/music.ts";
import type { Player } from "../play/player.ts";
import { gainFor } from "../play/sound.ts";
import type { PlayOptions } from "../play/types.ts";
import { Jukebox } from "./jukebox.ts";
import { isOthersTurn, listenToOtherTabs, reportSounding } from "./other-tabs.ts";

type Source = Pick<PlayOptions, "cartridge" | "lentMusic" | "settings">;

/** The tune makes room for the sound of a win or a loss. */
const GAIN_AT_END = 0.45;
/** A game's screen is gone for a moment between two levels, and so is the focus as a dialog closes. */
const GRACE_MS = 100;
/** A jingle has its turn for this much longer than its notes, to be recorded and to ring out. */
const JINGLE_SPARE_MS = 2500;

const jukebox = new Jukebox();
const isHidden = signal(false);
const jingle = signal<{ tune: Tune; source: Source } | undefined>();
const game = signal<Player | undefined>();
const gameTune = signal<Tune | undefined>();
const upcomingTune = signal<Tune | undefined>();
const isInUse = computed(() => !!(game.value ?? jingle.value));
/** The music of each play screen, once it is at hand. */
const musics = new WeakMap<Source, Tune[] | undefined>();
let silencing: number | undefined;
/** Whose jingle is waiting or playing. */
let jingleSource: Source | undefined;
let jingleTimer: number | undefined;

function gainOf({ settings }: Source): number {
  const { muted, music, musicVolume, volume } = settings.value;
  return music && !muted ? gainFor(musicVolume ?? volume) : 0;
}

function wish(): [tune?: Tune, gain?: number, next?: Tune] {
  if (isHidden.value || isOthersTurn.value) return [];
  if (jingle.value) return [jingle.value.tune, gainOf(jingle.value.source)];
  const player = game.value;
  if (!player) return [];
  const watch = player.watching.value;
  if (watch ? !watch.isPlaying.value : player.isPaused.value || player.fault.value) return [];
  const isAtEnd = !watch && player.status.value.outcome !== "playing";
  return [gameTune.value, gainOf(player.options) * (isAtEnd ? GAIN_AT_END : 1), upcomingTune.value];
}

function onVisibilityChange(): void {
  batch(() => {
    isHidden.value = document.hidden;
    // It would start again on the way back.
    if (document.hidden) endJingle();
  });
}

// An embedded player that has gone leaves no listener in its host's page.
effect(() => {
  if (!isInUse.value) return undefined;
  isHidden.value = document.hidden;
  document.addEventListener("visibilitychange", onVisibilityChange);
  const stopListening = listenToOtherTabs();
  return () => {
    document.removeEventListener("visibilitychange", onVisibilityChange);
    stopListening();
  };
});

effect(() => {
  const [tune, gain, next] = wish();
  reportSounding(!!tune && !!gain);
  if (tune && gain) jukebox.play(tune, gain, next);
  else jukebox.stop();
});

async function musicOf({ cartridge, lentMusic }: Source): Promise<Tune[]> {
  return cartridge.rom.music ?? (await lentMusic?.().catch(() => [])) ?? [];
}

function leave(player: Player): void {
  if (game.peek() !== player) return;
  silencing ??= window.setTimeout(() => (game.value = undefined), GRACE_MS);
}

/** Call it for each picture of a play screen, and as it closes. */
export function followGame(player: Player, hasFocus: boolean): void {
  const { options } = player;
  // Only the site in a window of its own hears from other tabs. Elsewhere the window must have the focus.
  if (!hasFocus || ((SINGLE_FILE || window.parent !== window) && !document.hasFocus())) return leave(player);
  if (!musics.has(options)) {
    musics.set(options, undefined);
    void musicOf(options).then((music) => musics.set(options, music));
  }
  const music = options.cartridge.rom.music ?? musics.get(options);
  // While lent music is on its way, the last level's tune goes on.
  if (!music) return;
  clearTimeout(silencing);
  silencing = undefined;
  batch(() => {
    game.value = player;
    gameTune.value = currentTune(player.machine, music);
    upcomingTune.value = nextTune(player.machine, music);
  });
}

function endJingle(): void {
  clearTimeout(jingleTimer);
  jingle.value = jingleSource = undefined;
}

/** Gives the function that cuts it short. */
export function playJingle(name: Jingle, source: Source, afterMs: number = 0): () => void {
  endJingle();
  jingleSource = source;
  jingleTimer = window.setTimeout(async () => {
    const tune = jingleIn(await musicOf(source), name);
    if (!tune || jingleSource !== source) return;
    jingle.value = { tune, source };
    jingleTimer = window.setTimeout(endJingle, 1000 * secondsOf(tune) + JINGLE_SPARE_MS);
  }, afterMs);
  return () => void (jingleSource === source && endJingle());
}

/** Stops at once, and lets go of every timer and recording. */
export function closeMusic(): void {
  clearTimeout(silencing);
  game.value = silencing = undefined;
  endJingle();
  jukebox.close();
}
