/** A browser profile in memory, whose tabs each have the real model, and what the page does with them. */
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath, relative } from "node:path";
import { builtInCartridge } from "../../tools/game/built-in-roms.ts";
import { lurdReplay } from "../../tools/games/sokoban/moves.ts";
import { compileGame } from "../../tools/node/game-folder.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { Machine } from "../../vm/machine.ts";
import { PAGE_GAMES } from "../../web/games/index.ts";
import { Model } from "../../web/model/model.ts";
import { exportProgress, importProgress } from "../../web/model/progress-file.ts";
import { resultOf } from "../../web/model/referee.ts";
import { replacePack, shelve } from "../../web/model/shelving.ts";
import { memoryTable } from "../../web/model/store/backend.ts";
import { Store } from "../../web/model/store/store.ts";
import { storageBackend } from "../../web/model/store/web-storage.ts";
import { Converter } from "../../web/workers/converter/converter.ts";
import { textFile } from "../harness.ts";

const gameFiles = {};
export const gameFile = async (rules) => (gameFiles[rules] ??= encodeCartridge(builtInCartridge(rules)));
const LISTED = {
  packs: [{ id: "sokoban", rules: "sokoban", title: "Night Shift" }],
  fileOf: ({ rules }) => gameFile(rules),
};

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
export const jsonFixture = (name) =>
  JSON.parse(fixture(name), (_, value) =>
    value?.base64 ? new Uint8Array(Buffer.from(value.base64, "base64")) : value,
  );
export const settled = () => new Promise(setImmediate);

/** A model whose store lasts no longer than it does. */
export function memoryModel() {
  return new Model(new Store(storageBackend()), PAGE_GAMES);
}

/** Tabs hear of each other's writes only at `deliver()`, so a test chooses how stale they are. */
export function profile(entries = [], clock = { time: 2e12 }) {
  const records = new Map(entries);
  const listeners = new Set();
  const news = [];
  const backend = {
    transactions: 0,
    records: async () => structuredClone([...records]),
    async updateRecords(changes) {
      backend.transactions++;
      for (const [key, change] of changes) {
        const changed = change(structuredClone(records.get(key)));
        if (changed === undefined) records.delete(key);
        else records.set(key, structuredClone(changed));
      }
    },
    cartridges: memoryTable(),
    drafts: memoryTable(),
    announce: (item) => news.push(structuredClone(item)),
    listen: (hear) => (listeners.add(hear), () => listeners.delete(hear)),
  };
  return {
    records,
    backend,
    async openTab(sources = { gameFile, listed: LISTED }, judge = undefined) {
      await settled();
      const store = new Store(backend, () => ++clock.time);
      await store.open();
      return new Model(store, PAGE_GAMES, sources, judge);
    },
    async deliver() {
      await settled();
      for (const item of news.splice(0)) for (const hear of listeners) hear(item);
    },
  };
}

export function converterOf({ shelf }) {
  return new Converter({ gameFile, packFile: (id) => shelf.packFile(id), report() {} });
}

/** Drops files on the page. `said` has each file of solutions, with how many win and fail. */
export async function add(model, files, { open, encoding } = {}) {
  const { shelf } = model;
  const converter = converterOf(model);
  const entries = shelf.ids.value.map((id) => ({
    id,
    title: shelf.titleOf(id),
    isAdded: shelf.isAdded(id),
    isOpen: id === open,
    rules: shelf.listed(id)?.rules,
  }));
  const conversion = await converter.convert(files, entries, encoding);
  await shelve(model, conversion.packs, (pack, offered, stored) => converter.merge(pack, offered, stored));
  const found = conversion.packs.flatMap((pack) => pack.files);
  const said = found.map(({ name, rules, count, failures }) => `${name} ${rules} ${count}+${failures}`);
  return { ...conversion, ...conversion.packs[0], said, ids: found.map(({ id }) => id) };
}

/** Presses "Join into one pack" after a drop, and gives the new pack. */
export async function join(model, { packs }) {
  const joined = await converterOf(model).join(packs.map(({ source, bytes }) => ({ name: source, bytes })));
  await shelve(model, joined.packs, (_, bytes) => ({ title: "", bytes }));
  const pack = await model.shelf.load(joined.packs[0].id);
  for (const { id } of packs) await replacePack(model, await model.shelf.loadOriginal(id), pack);
  return pack;
}

export async function progressOf(model, id, rules) {
  return model.shelf.progressIn(await model.shelf.load(id, rules));
}

/** Stores the win that a replay, or Sokoban moves, really give. */
export function win(progress, level, moves, help = "none") {
  const replay = typeof moves === "string" ? lurdReplay(moves) : moves;
  const result = resultOf(progress.pack.game.moves, new Machine(progress.pack.cartridge), level, replay);
  return progress.recordingsOf(level).saveWin({ replay, help }, result);
}

/** Such as "13/4", with an "i" if it is imported. */
export function figures({ counters, origin }) {
  return counters.map(({ value }) => value).join("/") + (origin === "imported" ? "i" : "");
}

export async function transfer(from, to) {
  return importProgress(
    to,
    textFile(typeof from === "string" ? from : await exportProgress(from), "progress.json"),
  );
}

/** The cartridge under Sokoban rules that are changed, so that the first push wins. */
export function withChangedRules(cartridge) {
  changedRom ??= compileChanged();
  return { ...cartridge, rom: { ...cartridge.rom, program: changedRom.program } };
}

let changedRom;

function compileChanged() {
  const root = mkdtempSync(joinPath(tmpdir(), "tilecart-rules-"));
  cpSync("roms/sokoban", root, { recursive: true });
  for (const name of readdirSync(root).filter((file) => file.endsWith(".ts"))) {
    const source = readFileSync(joinPath(root, name), "utf8")
      .replaceAll('from "../', `from "${relative(root, "roms")}/`)
      .replace("filledGoals === goals && ", "filledGoals >= 0 && ");
    writeFileSync(joinPath(root, name), source);
  }
  try {
    return compileGame(root).rom;
  } finally {
    rmSync(root, { recursive: true });
  }
}
