/** Random use of two tabs and another computer, through the real player and model, beside a ledger of what must be kept. */
import fc from "fast-check";
import { expect, it } from "vitest";
import { goalsOf } from "../../tools/game/ranking.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { MAX_AUTOMATIC_SNAPSHOTS } from "../../web/model/level-recordings.ts";
import { describePack } from "../../web/model/pack.ts";
import { Player } from "../../web/model/player/player.ts";
import { Progress } from "../../web/model/progress.ts";
import { exportProgress } from "../../web/model/progress-file.ts";
import { isBetter, replayOf } from "../../web/model/recording.ts";
import { removePack } from "../../web/model/shelving.ts";
import { cartridgeOf, textFile } from "../harness.ts";
import { chips } from "../replay/games.ts";
import { add, join, profile, settled, transfer, withChangedRules } from "./profile.ts";

const ROOM = "#######\n#     #\n#@ $ .#\n#######\n";
const NOOK = "######\n#    #\n#@$ .#\n######\n";
const WALL = "## ".repeat(7);
const FILES = [textFile(ROOM, "room.txt"), textFile(NOOK, "nook.txt")];
const PACKS = [
  ...FILES.map((file) => cartridgeOf([file])),
  chips("ms", [WALL, "## .. .. .. .. .. ##", "## FOPL .. .. TA .. ##", WALL]),
  withChangedRules(cartridgeOf([FILES[0]])),
].map((cartridge) => describePack(PAGE_GAMES, cartridge));
const CHANGED = PACKS[3];
const SOLUTION = { title: "Solution", replay: stepsReplay("rrr") };

/** A replay as text, with a letter for each frame, so that one that goes on from another starts with it. */
function textOf({ seed, runs }) {
  const frames = runs.map((part, at) => (at % 2 ? "" : String.fromCharCode(48 + part).repeat(runs[at + 1])));
  return `${seed}:${frames.join("").replace(/0+$/, "")}`;
}

class Ledger {
  wins = [];
  imports = [];
  snapshots = [];
  /** The lines of play that must be kept, by level and slot. */
  attempts = new Map();
  run = [];
  settings = {};

  attemptsAt(key) {
    if (!this.attempts.has(key)) this.attempts.set(key, new Set());
    return this.attempts.get(key);
  }
}

class Tab {
  now = 0;

  constructor(browser, ledger) {
    Object.assign(this, { browser, ledger });
  }

  async reload(pack = this.pack, slot = this.slot) {
    this.player?.save();
    this.model?.store.close();
    this.model = await this.browser.openTab();
    this.open(pack, slot);
  }

  open(pack, slot) {
    this.player?.save();
    Object.assign(this, { pack, slot, key: `${pack.keys[0]}/${pack.cartridge.rom.rules}|${slot ?? ""}` });
    this.player = new Player({
      recordings: new Progress(this.model, pack).recordingsOf(1, slot),
      settings: this.model.settings,
    });
    this.player.result.subscribe((result) => {
      if (!result) return;
      this.ledger.wins.push([pack, result.win]);
      this.forget((text) => textOf(result.win.replay).startsWith(text));
    });
  }

  forget(isGone) {
    const attempts = this.ledger.attemptsAt(this.key);
    for (const text of attempts) if (isGone(text)) attempts.delete(text);
  }

  /** Holds a key, lets the move end, and notes the attempt that it leaves. */
  hold(command, milliseconds = 20) {
    const { player } = this;
    if (player.watching.value) return;
    const wait = (time) => [1, 2, 3, 4].forEach(() => player.advance((this.now += time / 4)));
    const line = () => textOf(player.timeline.value.replay());
    const before = line();
    if (command === "undo" || command === "rewind") this.forget((text) => before.startsWith(text));
    player.command(command, true, this.now);
    wait(milliseconds);
    player.command(command, false, this.now);
    wait(240);
    const { help, hasBegun } = player.status.value;
    if (!player.result.value && help !== "borrowed" && hasBegun && line() !== before)
      this.ledger.attemptsAt(this.key).add(line());
  }
}

/** Each gets the tab, a random number and the other computer's tab. */
const ACTIONS = {
  open: (tab, number) => tab.open(PACKS[number % 4], number & 4 ? tab.model.run.slot : undefined),
  reload: (tab) => tab.reload(),
  move: (tab, number) => tab.hold(["right", "up", "right", "down", "left"][number % 5]),
  wander: (tab) => ["up", "right"].forEach((key) => tab.hold(key)),
  goRight: (tab) => ["right", "right", "right"].forEach((key) => tab.hold(key)),
  undo: (tab) => tab.hold("undo"),
  redo: (tab) => tab.hold("redo"),
  rewind: (tab, number) => tab.hold("rewind", 20 + 40 * number),
  restart: (tab) => tab.hold("restart"),
  takeOver({ player }, number) {
    const [own] = number % 2 ? player.recordings.bests.value : [];
    player.watch(own ? { title: "Best", replay: own.replay, help: own.help } : SOLUTION);
    player.seek(3 * number);
    player.takeOver();
  },
  saveSnapshot({ player, pack, ledger }) {
    const name = player.saveSnapshot(`Kept ${ledger.snapshots.length} ${player.recordings.nextSnapshotName}`);
    if (name) ledger.snapshots.push([pack, name]);
  },
  loadSnapshot(tab, number) {
    const snapshots = tab.player.recordings.snapshots.value;
    if (snapshots.length > 0) tab.player.load(snapshots[number % snapshots.length]);
  },
  setting({ model, ledger }, number) {
    const changes = [{ volume: number }, { muted: number % 2 === 0 }, { story: number % 2 === 0 }][
      number % 3
    ];
    // A tab that has not heard of the other's choice writes nothing for a value that it already shows.
    if (Object.entries(changes).some(([name, value]) => model.settings.value[name] === value)) return;
    model.settings.change(changes);
    Object.assign(ledger.settings, changes);
  },
  async addSolutions({ model, ledger }, number) {
    const moves = "ud".repeat(number % 4) + ["rRR", "RR"][number % 2];
    const { ids } = await add(model, [FILES[number % 2], textFile(moves, "mine.lurd")]);
    model.imports.setMine(ids, true);
    ledger.imports.push([PACKS[number % 2], moves]);
  },
  async join({ model }) {
    await join(model, await add(model, FILES));
  },
  async removePack({ model }, number) {
    if (model.shelf.isAdded(PACKS[number % 2].id)) await removePack(model, PACKS[number % 2].id);
  },
  addToRun({ model, ledger }) {
    const title = `Step ${ledger.run.length}`;
    model.run.add([
      { pack: "other", rules: "ms", level: ledger.run.length + 1, title, unlocked: false, won: false },
    ]);
    ledger.run.push({ title, won: false });
  },
  winInRun({ model, ledger }, number) {
    const step = model.run.steps[number % 3];
    if (!step) return;
    model.run.asItStands().pass(1 + (number % 3), true);
    ledger.run.find(({ title }) => title === step.title).won = true;
  },
  moveInRun: ({ model }, number) => model.run.count > 1 && model.run.move(1 + (number % 2), 1),
  async importProgress({ model, ledger }, _, elsewhere) {
    if (ledger === elsewhere.ledger) return;
    const { records, ...file } = JSON.parse(await exportProgress(elsewhere.model));
    const work = Object.entries(records).filter(([key]) => !/^(setting|run)\//.test(key));
    await transfer(JSON.stringify({ ...file, records: Object.fromEntries(work) }), model);
    for (const list of ["wins", "imports", "snapshots"]) ledger[list].push(...elsewhere.ledger[list]);
  },
};

/** What a new visit finds must hold all that the ledger has. */
async function check(browser, ledger, counts) {
  const model = await browser.openTab();
  model.store.close();
  for (const pack of PACKS) await model.recordings.check(pack);
  for (const [pack, win] of ledger.wins) {
    const bests = model.recordings.bests(pack, 1);
    goalsOf(pack.game).forEach((goal, index) => expect(isBetter(win, bests[index], goal)).toBe(false));
    counts[pack === CHANGED ? "changedWins" : "wins"]++;
  }
  // No real win pushes the box only once.
  for (const best of model.recordings.bests(PACKS[0], 1)) expect(best.counters[1].value).toBeGreaterThan(1);
  for (const [pack, moves] of ledger.imports) {
    expect(model.recordings.ownWins(pack, 1).map(({ replay }) => replay)).toContainEqual(lurdReplay(moves));
    counts.imports++;
  }
  for (const [pack, name] of ledger.snapshots) {
    expect(model.recordings.positions(pack, 1).map((snapshot) => snapshot.name)).toContain(name);
    counts.snapshots++;
  }
  for (const [key, wanted] of ledger.attempts) {
    const stored = model.store.list("position", key.split("|")[0]).map(([, { value }]) => value);
    const kept = stored.map(({ moves, history }) => textOf(replayOf(history ?? moves)));
    const isFull =
      stored.filter(({ origin, name }) => origin === "snapshot" && !name).length >= MAX_AUTOMATIC_SNAPSHOTS;
    for (const text of wanted) {
      const isKept = kept.some((other) => other.startsWith(text));
      if (!isKept && isFull) wanted.delete(text);
      else expect(isKept, `${key} has ${kept.join(", ")} and lost ${text}`).toBe(true);
      counts.attempts++;
    }
  }
  const marks = (steps) => steps.map(({ title, won }) => `${title} ${won}`).sort();
  expect(marks(model.run.steps)).toEqual(marks(ledger.run));
  counts.runWins += model.run.solvedCount;
  expect(model.settings.value).toMatchObject(ledger.settings);
}

it("loses no win, solution, snapshot, attempt, run or setting, whether or not tabs hear of each other", async () => {
  const counts = { wins: 0, changedWins: 0, imports: 0, snapshots: 0, attempts: 0, runWins: 0 };
  const names = [...Object.keys(ACTIONS), "open", "move", "move", "wander", "goRight", "goRight", "restart"];
  const action = fc.tuple(fc.constantFrom(0, 0, 1, 2), fc.constantFrom(...names), fc.nat(19));
  async function holds(first, isHeard, actions) {
    const clock = { time: 2e12 };
    const [browser, ledger] = [profile([], clock), new Ledger()];
    const tabs = [
      new Tab(browser, ledger),
      new Tab(browser, ledger),
      new Tab(profile([], clock), new Ledger()),
    ];
    for (const tab of tabs) await tab.reload(PACKS[first]);
    for (const [index, name, number] of actions) {
      await ACTIONS[name](tabs[index], number, tabs[2]);
      // A tab saves when it is left.
      tabs[index].player.save();
      await (isHeard ? browser.deliver() : settled());
      await check(browser, ledger, counts);
    }
  }
  const actions = fc.array(action, { minLength: 20, maxLength: 50 });
  await fc.assert(fc.asyncProperty(fc.nat(3), fc.boolean(), actions, holds), { seed: 1, numRuns: 40 });
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(20);
});
