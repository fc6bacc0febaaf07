/** The play screen's state, driven without a browser. */
import { signal } from "@preact/signals";
import { Player } from "../../web/play/player.ts";
import { DEFAULT_SETTINGS } from "../../web/store/settings.ts";

const COMMANDS = {
  l: "left",
  u: "up",
  r: "right",
  d: "down",
  z: "undo",
  R: "restart",
  t: "stepMode",
  ".": "wait",
};

/** A player with a clock of its own. `stored` has what it has handed over. */
export function open(cartridge, { settings: chosen, ...options } = {}) {
  const settings = signal({ ...DEFAULT_SETTINGS, ...chosen });
  const stored = { attempt: undefined, wins: [] };
  const player = new Player({
    cartridge,
    level: 1,
    settings,
    onSettings: (changes) => (settings.value = { ...settings.value, ...changes }),
    onAttempt: (attempt) => (stored.attempt = JSON.parse(JSON.stringify(attempt))),
    onWin: (win) => stored.wins.push(win),
    ...options,
  });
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
    stored,
    wait,
    hold,
    type,
    x: () => player.machine.panel().player.x,
    moves: () => player.counters.value[0].value,
  };
}
