/** The play screen's state, driven without a browser. */
import { PAGE_GAMES } from "../../web/games/index.ts";
import { describePack } from "../../web/model/pack.ts";
import { Player } from "../../web/model/player/player.ts";
import { Progress } from "../../web/model/progress.ts";
import { memoryModel } from "./profile.ts";

const COMMANDS = {
  l: "left",
  u: "up",
  r: "right",
  d: "down",
  z: "undo",
  y: "redo",
  p: "pause",
  R: "restart",
  t: "stepMode",
  ".": "wait",
};

/**
 * A player with a clock of its own, on a cartridge or a pack. To reload, give the `model` of an earlier one.
 * `stored` has its autosave and the wins that it has shown.
 */
export function open(
  cartridge,
  { model = memoryModel(), settings, attempt, level = 1, slot, ...options } = {},
) {
  const pack = cartridge.keys ? cartridge : describePack(PAGE_GAMES, cartridge);
  const recordingsOf = () => new Progress(model, pack).recordingsOf(level, slot);
  if (settings) model.settings.change(settings);
  if (attempt) recordingsOf().autosave(attempt, { score: 0, counters: [] });
  const player = new Player({ recordings: recordingsOf(), settings: model.settings, ...options });
  const stored = {
    wins: [],
    get attempt() {
      return recordingsOf().underWay();
    },
  };
  player.result.subscribe((result) => result && stored.wins.push(result.win));
  let now = 0;
  function wait(milliseconds) {
    for (const end = now + milliseconds; now < end;) player.advance((now += 10));
  }
  function hold(command, milliseconds) {
    player.command(command, true, now);
    wait(milliseconds);
    player.command(command, false, now);
  }
  function type(letters) {
    for (const letter of letters) {
      hold(COMMANDS[letter], 20);
      wait(300);
    }
  }
  return {
    player,
    model,
    snapshots: () => player.recordings.snapshots.value,
    stored,
    wait,
    hold,
    type,
    x: () => player.machine.panel().player.x,
    moves: () => player.counters.value[0].value,
  };
}
