/** Builds a game's folder into a cartridge: its rules, art, sounds and own levels. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Cartridge, Rom } from "../../vm/types.ts";
import { compile, type CompileInput } from "../compiler/compile.ts";
import { link } from "../core/link.ts";
import { type OpenOptions, openPack } from "../core/open.ts";
import { InputError, type Problem } from "../core/problem.ts";
import { readSource } from "../core/source-files.ts";
import { gameForRules } from "../games/index.ts";
import { readArt } from "../media/art/read.ts";
import { readSounds } from "../media/sound/read.ts";
import { isFolder, packageFile, readFile, readPath } from "./files.ts";
import { levelCharacters, type Manifest, readLegend, readManifest } from "./game-manifest.ts";

/** By its real path, so that a module is one module however it is reached. */
function readModule(path: string): CompileInput["main"] {
  const text = readSource(readFile(path));
  return { path: relative(".", realpathSync(path)), text };
}

export const resolveModule: CompileInput["resolve"] = (specifier, from) => {
  if (specifier === "tilecart/console") return readModule(packageFile("roms/console.ts"));
  const path = join(dirname(from), specifier.replace(/(\.[jt]s)?$/, ".ts"));
  return specifier.startsWith(".") && existsSync(path) ? readModule(path) : null;
};

async function buildRom(
  folder: string,
  { rules, name, help, realtime, assets, characters }: Manifest,
): Promise<Rom> {
  const asset = (path: string): string => join(folder, assets, path);
  const artFiles = readPath(isFolder(asset("art")) ? asset("art") : asset("tiles.art"));
  const art = readArt(artFiles.filter((file) => file.name.endsWith(".art")));
  const sounds = existsSync(asset("sounds.json")) ? readSounds(readFile(asset("sounds.json"))) : [];
  const program = compile({
    main: readModule(join(folder, "main.ts")),
    resolve: resolveModule,
    pictures: art.names,
    sounds: sounds.map((sound) => sound.name),
    parse: (await import("oxc-parser")).parseSync,
  });
  return {
    rules,
    name,
    help,
    realtime,
    legend: readLegend(asset("legend.json"), art.names),
    ...(characters && { characters: levelCharacters(folder, characters, art) }),
    program,
    art,
    sounds,
  };
}

export async function compileGame(
  folder: string,
  encoding?: string,
  warnings: Problem[] = [],
): Promise<Cartridge> {
  const manifest = readManifest(folder);
  const rom = await buildRom(folder, manifest);
  const file = join(folder, manifest.levels);
  const { rules, author } = manifest;
  const game = gameForRules(rules);
  if (game.readFolderLevels) {
    const levels = game.readFolderLevels(readFile(file), encoding).map(game.encode);
    return {
      title: manifest.title || rom.name,
      author,
      notes: "",
      lastLevel: 0,
      usePasswords: true,
      rom,
      levels,
    };
  }
  if (!manifest.namesRules) {
    const message =
      `the folder's name makes this a ${game.name} game, with its level files; ` +
      `set "rules" to "${rules}" if it is one, or to another name if not`;
    warnings.push({ severity: "warning", file: join(folder, "game.json"), message });
  }
  const unread: Problem[] = [];
  const { pack, problems: found } = openPack(readPath(file, unread), { rules, encoding } as OpenOptions);
  const problems = [...unread, ...found];
  const errors = problems.filter(({ severity }) => severity === "error");
  warnings.push(...problems.filter(({ severity }) => severity === "warning"));
  if (errors.length > 0) throw new InputError(...errors);
  if (pack.game !== game.id) throw new InputError({ file, message: `these are no ${rules} levels` });
  return link({ ...pack, title: manifest.title || pack.title, author: author || pack.author }, rom);
}
