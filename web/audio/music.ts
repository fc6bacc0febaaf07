/** Decides what music the page plays: a jingle, or else the tune of the game that has the focus. */
import { batch, computed, effect, signal } from "@preact/signals";
import { currentTune, type Jingle, jingleIn, nextTune } from "../../tools/media/music/choose.ts";
import { secondsOf, type Tune } from "../../vm/music.ts";
import type { ShelfPack } from "../model/pack.ts";
import type { Player } from "../model/player/player.ts";
import type { Preferences } from "../model/settings.ts";
import { gainFor } from "./effects.ts";
import { Jukebox } from "./jukebox.ts";
import { isOthersTurn, listenToOtherTabs, reportSounding } from "./other-tabs.ts";

/** The tune makes room for the sound of a win or a loss. */
const GAIN_AT_END = 0.45;
/** A game's screen is gone for a moment between two levels, and so is the focus as a dialog closes. */
const GRACE_MS = 100;
/** A jingle has its turn for this much longer than its notes, to be recorded and to ring out. */
const JINGLE_SPARE_MS = 2500;

const jukebox = new Jukebox();
const isHidden = signal(false);
const jingle = signal<{ tune: Tune; settings: Preferences } | undefined>();
const game = signal<Player | undefined>();
const gameTune = signal<Tune | undefined>();
const upcomingTune = signal<Tune | undefined>();
const isInUse = computed(() => !!(game.value ?? jingle.value));
let silencing: number | undefined;
/** The jingle that is waiting or playing. */
let lastJingle: object | undefined;
let jingleTimer: number | undefined;

function gainOf(settings: Preferences): number {
  const { muted, music, musicVolume, volume } = settings.value;
  return music && !muted ? gainFor(musicVolume ?? volume) : 0;
}

function wantedTune(): [tune?: Tune, gain?: number, next?: Tune] {
  if (isHidden.value || isOthersTurn.value) return [];
  if (jingle.value) return [jingle.value.tune, gainOf(jingle.value.settings)];
  const player = game.value;
  if (!player) return [];
  const watch = player.watching.value;
  if (watch ? !watch.isPlaying.value : player.isPaused.value || player.fault.value) return [];
  const isAtEnd = !watch && player.status.value.outcome !== "playing";
  return [gameTune.value, gainOf(player.settings) * (isAtEnd ? GAIN_AT_END : 1), upcomingTune.value];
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
  const [tune, gain, next] = wantedTune();
  reportSounding(!!tune && !!gain);
  if (tune && gain) jukebox.play(tune, gain, next);
  else jukebox.stop();
});

function musicOf({ cartridge, music }: ShelfPack): Tune[] {
  return cartridge.rom.music ?? music ?? [];
}

function leave(player: Player): void {
  if (game.peek() !== player) return;
  silencing ??= window.setTimeout(() => (game.value = undefined), GRACE_MS);
}

/** Call it for each frame of a play screen, and as it closes. */
export function followGame(player: Player, hasFocus: boolean): void {
  // A frame, or a page from a file, cannot count on hearing from other tabs. There the window must have the focus.
  const isAlone = window.parent !== window || location.protocol === "file:";
  if (!hasFocus || (isAlone && !document.hasFocus())) return leave(player);
  const music = musicOf(player.recordings.pack);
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
  jingle.value = lastJingle = undefined;
}

/** Gives the function that cuts it short. */
export function playJingle(
  name: Jingle,
  pack: ShelfPack,
  settings: Preferences,
  afterMs: number = 0,
): () => void {
  endJingle();
  const tune = jingleIn(musicOf(pack), name);
  const own = (lastJingle = tune && { tune, settings });
  if (own)
    jingleTimer = window.setTimeout(() => {
      jingle.value = own;
      jingleTimer = window.setTimeout(endJingle, 1000 * secondsOf(own.tune) + JINGLE_SPARE_MS);
    }, afterMs);
  return () => void (lastJingle === own && endJingle());
}

/** Stops at once, and lets go of every timer and recording. */
export function closeMusic(): void {
  clearTimeout(silencing);
  game.value = silencing = undefined;
  endJingle();
  jukebox.close();
}
