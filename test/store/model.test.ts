/** Random use of two tabs and a file, through the real player and store, beside a model of what must be kept. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { Player } from "../../web/play/player.ts";
import { storedOptions } from "../../web/play/stored-options.ts";
import { mergeRecords, overwrite, recordsToFile } from "../../web/store/merge-file.ts";
import { Progress } from "../../web/store/progress.ts";
import { Run } from "../../web/store/run.ts";
import { Store } from "../../web/store/store.ts";
import { chips, sokoban } from "../replay/games.ts";
import { profile } from "./tabs.ts";

const packOf = (name, cartridge) => ({ name, keys: [name], cartridge });
const WALL = "## ".repeat(7);
const PACKS = [
  packOf("room", sokoban("#######", "#     #", "#@ $ .#", "#######")),
  packOf("hall", chips("ms", [WALL, "## .. .. .. .. .. ##", "## FOPL .. .. TA .. ##", WALL])),
];
const SOLUTION = { title: "Solution", replay: stepsReplay("rrr") };
/** The manual's limit on earlier attempts. */
const MAX_EARLIER = 5;

/** An attempt as text, with a letter for each frame, so that one that goes on from another starts with it. */
function textOf({ replay: { seed, runs } }) {
  const frames = runs.map((part, at) => (at % 2 ? "" : String.fromCharCode(48 + part).repeat(runs[at + 1])));
  return `${seed}:${frames.join("").replace(/0+$/, "")}`;
}

/** A tab of the site, or of another computer whose progress can be imported. */
class Tab {
  now = 0;

  constructor(store, model) {
    Object.assign(this, { store, model, run: new Run(store) });
  }

  open(pack, slot) {
    this.player?.save();
    const progress = new Progress(this.store, pack);
    const { name, cartridge } = pack;
    this.key = `attempt/${name}/${cartridge.rom.rules}${slot}`;
    this.known = new Set(this.model.attemptsIn(this.key));
    this.player = new Player({
      cartridge,
      level: 1,
      ...storedOptions(this.store, progress, 1, slot),
      onAttempt: (attempt) => progress.saveAttempt(1, attempt, slot),
      onWin: (win) => {
        progress.saveWin(1, win);
        this.model.wins.push([pack, win]);
        // Winning by one's own play finishes with the attempts that one knew of.
        this.forget((text) => textOf(win).startsWith(text) || (!win.borrowed && this.known.has(text)));
        if (!slot) return;
        this.run.mark(1, stepOf(pack), { unlocked: true, won: true });
        const step = this.model.run.find((other) => other.pack === name);
        if (step) step.won = true;
      },
    });
  }

  forget(isGone) {
    const attempts = this.model.attemptsIn(this.key);
    for (const text of attempts) if (isGone(text)) attempts.delete(text);
  }

  /** Holds a key, lets the move end, and notes the attempt that it leaves. */
  hold(command, milliseconds = 20) {
    const { player } = this;
    const wait = (time) => [1, 2, 3, 4].forEach(() => player.advance((this.now += time / 4)));
    const before = textOf(player.session.attempt());
    if (!player.watching.value && (command === "undo" || command === "rewind"))
      this.forget((text) => before.startsWith(text));
    player.command(command, true, this.now);
    wait(milliseconds);
    player.command(command, false, this.now);
    wait(240);
    const { session, result } = player;
    if (result.value || session.borrowed || session.timeline.position === 0) return;
    const text = textOf(session.attempt());
    if (text === before) return;
    this.model.attemptsIn(this.key).add(text);
    this.known.add(text);
  }
}

class Model {
  wins = [];
  attempts = new Map();
  run = [];
  settings = {};

  attemptsIn(key) {
    if (!this.attempts.has(key)) this.attempts.set(key, new Set());
    return this.attempts.get(key);
  }
}

function stepOf({ name, cartridge }) {
  return { pack: name, rules: cartridge.rom.rules, level: 1, title: "", unlocked: false, won: false };
}

/** Each gets the tab, a random number and the other computer's tab. */
const ACTIONS = {
  open: (tab, number) => tab.open(PACKS[number % 2], number & 2 ? tab.run.slot : ""),
  move: (tab, number) => tab.hold(["right", "up", "right", "down", "left"][number % 5]),
  wander: (tab) => ["up", "right"].forEach((key) => tab.hold(key)),
  goRight: (tab) => ["right", "right", "right"].forEach((key) => tab.hold(key)),
  undo: (tab) => tab.hold("undo"),
  redo: (tab) => tab.hold("redo"),
  rewind: (tab, number) => tab.hold("rewind", 20 + 40 * number),
  restart: (tab) => tab.hold("restart"),
  watch({ player }, number) {
    const [own] = number % 2 ? player.bests.value : [];
    player.watch(own ? { title: "Best", replay: own.replay, own } : SOLUTION);
    player.watching.value.seek(3 * number);
  },
  takeOver: ({ player }) => player.takeOver(),
  stopWatching: ({ player }) => player.stopWatching(),
  goBack: ({ player }, number) => player.goBack(player.earlier.value[number % player.earlier.value.length]),
  setting({ store, model }, number) {
    const changes = [{ volume: number }, { muted: number % 2 === 0 }, { deadlockWarning: number % 2 === 0 }];
    store.changeSettings(changes[number % 3]);
    Object.assign(model.settings, changes[number % 3]);
  },
  addToRun({ run, model }, number) {
    const step = stepOf(PACKS[number % 2]);
    if (model.run.some(({ pack }) => pack === step.pack)) return;
    run.add([step]);
    model.run.push({ ...step });
  },
  moveInRun({ run, model }, number) {
    if (model.run.length === 2) run.move(1 + (number % 2), number & 2 ? 1 : -1);
    model.run.reverse();
  },
  removeFromRun({ run, model }) {
    run.remove(1);
    model.run.shift();
  },
  async import({ store, model }, number, elsewhere) {
    if (store === elsewhere.store) return;
    const file = JSON.parse(JSON.stringify(recordsToFile(elsewhere.store)));
    const timeOf = (name) => store.record(`setting/${name}`)?.time ?? 0;
    for (const [key, { time, value }] of Object.entries(file.settings))
      if (time > timeOf(key.split("/")[1])) model.settings[key.split("/")[1]] = value;
    const { conflicts } = await mergeRecords(store, file);
    model.wins.push(...elsewhere.model.wins);
    const theirs = elsewhere.model.run;
    const isAgreed = number % 2 === 0;
    const isSame = String(theirs.map(({ pack }) => pack)) === String(model.run.map(({ pack }) => pack));
    if (isSame) model.run.forEach((step, at) => (step.won ||= theirs[at].won));
    else if (theirs.length > 0 && (isAgreed || model.run.length === 0)) model.run = structuredClone(theirs);
    for (const [key, value] of isAgreed ? conflicts : []) {
      await overwrite(store, key, value);
      model.attempts.delete(key);
    }
  },
};

/** What a new visit finds must hold all that the model has. */
async function check(browser, model, counts) {
  const store = new Store(browser.backend, browser.now);
  await store.open();
  const rank = (win, counter) => [win.borrowed ? 2 : +win.assisted, counter(win)];
  const costs = [(win) => win.score, (win) => win.counters[1].value];
  for (const [pack, win] of model.wins) {
    const bests = new Progress(store, pack).bests(1);
    expect(bests).toHaveLength(pack === PACKS[0] ? 2 : 1);
    bests.forEach((best, goal) => {
      const [kept, made] = [rank(best, costs[goal]), rank(win, costs[goal])];
      expect(kept[0] - made[0] || kept[1] - made[1]).toBeLessThanOrEqual(0);
    });
    counts.wins++;
  }
  for (const [key, wanted] of model.attempts) {
    const attempt = store.record(key)?.value;
    const kept = attempt ? [attempt, ...(attempt.earlier ?? [])].map(textOf) : [];
    for (const text of wanted) {
      const isKept = kept.some((other) => other.startsWith(text));
      if (!isKept && kept.length >= MAX_EARLIER) wanted.delete(text);
      else expect(isKept, `${key} has ${kept.join(", ")} and lost ${text}`).toBe(true);
      counts.attempts++;
    }
  }
  const marks = (steps) => steps.map(({ pack, won }) => [pack, won]);
  expect(marks(new Run(store).steps)).toEqual(marks(model.run));
  counts.runWins += new Run(store).wonCount;
  expect(store.settings.value).toMatchObject(model.settings);
}

it("loses no win, attempt, run or setting unless the player agreed to it", async () => {
  const counts = { wins: 0, attempts: 0, runWins: 0 };
  const names = [...Object.keys(ACTIONS), "open", "move", "move", "wander", "goRight", "restart"];
  const action = fc.tuple(fc.constantFrom(0, 0, 1, 2), fc.constantFrom(...names), fc.nat(19));
  async function holds(first, actions) {
    const [browser, model] = [profile(), new Model()];
    const tabs = [new Tab(await browser.openTab(), model), new Tab(await browser.openTab(), model)];
    const elsewhere = new Tab(new Store(profile().backend, browser.now), new Model());
    await elsewhere.store.open();
    tabs.push(elsewhere);
    for (const tab of tabs) ACTIONS.open(tab, first);
    for (const [index, name, number] of actions) {
      await ACTIONS[name](tabs[index], number, elsewhere);
      // A tab saves when it is left.
      tabs[index].player.save();
      await browser.deliver();
      await check(browser, model, counts);
    }
  }
  const actions = fc.array(action, { maxLength: 50, size: "max" });
  await fc.assert(fc.asyncProperty(fc.nat(3), actions, holds), {
    seed: 1,
    numRuns: 80,
  });
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(50);
});
