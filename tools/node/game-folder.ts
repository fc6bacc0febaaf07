/** Builds a game's folder into a cartridge: its rules, art, sounds, music and own levels. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { MAX_SOUNDS } from "../../vm/registers.ts";
import type { Cartridge, Rom, Sound } from "../../vm/types.ts";
import { compile, type CompileInput } from "../compiler/compile.ts";
import type { DebugInfo, SourceFile } from "../debug/debug-info.ts";
import { gameForRules } from "../games/index.ts";
import { baseName, type NamedFile, stem } from "../io/files.ts";
import { InputError, type Problem } from "../io/problem.ts";
import { readSource } from "../io/source-files.ts";
import { quoted } from "../io/wording.ts";
import { GameArt } from "../media/art/game-art.ts";
import { readArt } from "../media/art/read.ts";
import { loopsIn } from "../media/music/choose.ts";
import { readTunes } from "../media/music/read.ts";
import { readSounds } from "../media/sound/read.ts";
import { link } from "../packs/link.ts";
import { type OpenOptions, openPack } from "../packs/open.ts";
import { isFolder, packageFile, readFile, readPath } from "./files.ts";
import { levelCharacters, type Manifest, readLegend, readManifest } from "./game-manifest.ts";

export interface BuildOptions {
  /** Of the level files. */
  encoding?: string;
  warnings?: Problem[];
  /** Is told of each file or folder before it is read, or is found to be missing. */
  onSource?: (path: string) => void;
}

export interface BuiltGame {
  cartridge: Cartridge;
  debugInfo: DebugInfo;
}

/** By its real path, so that a module is one module however it is reached. */
function readModule(path: string): SourceFile {
  const text = readSource(readFile(path));
  const [real, console] = [path, packageFile("roms/console")].map((one) => realpathSync(one));
  return {
    path: relative(".", real),
    text,
    isConsole: real === `${console}.ts` || real.startsWith(console + sep),
  };
}

export function moduleResolver(onSource?: BuildOptions["onSource"]): CompileInput["resolve"] {
  return (specifier, from) => {
    if (specifier === "tilecart/console") return readModule(packageFile("roms/console.ts"));
    if (!specifier.startsWith(".")) return null;
    const path = join(dirname(from), specifier.replace(/(\.[jt]s)?$/, ".ts"));
    onSource?.(path);
    return existsSync(path) ? readModule(path) : null;
  };
}

class GameBuilder {
  private readonly folder: string;
  private readonly options: BuildOptions;
  private readonly manifest: Manifest;

  constructor(folder: string, options: BuildOptions) {
    this.folder = folder;
    this.options = options;
    this.source("game.json");
    this.manifest = readManifest(folder);
  }

  build(): BuiltGame {
    const { rules, name, help, realtime, layers, buttons, characters } = this.manifest;
    const art = this.readGameArt();
    const sounds = this.readGameSounds();
    const musicFile = this.assetFiles("tunes.music").at(-1);
    const music = musicFile ? readTunes(readFile(musicFile)) : [];
    const { program, debugInfo } = compile({
      main: readModule(this.source("main.ts")),
      resolve: moduleResolver(this.options.onSource),
      art,
      layers,
      sounds: sounds.map((sound) => sound.name),
      tunes: loopsIn(music).map((tune) => tune.name),
      // Native code, which a program that only loads packs should not pay for.
      parse: createRequire(import.meta.url)("oxc-parser").parseSync,
    });
    const legendFile = this.assetFiles("legend.json").at(-1);
    const legend = legendFile ? readLegend(legendFile, art.pictureNames()) : [];
    const palette = characters && levelCharacters(this.folder, characters, art.pictureNames());
    for (const { pictures } of [...legend, ...(palette ?? [])])
      for (const picture of pictures) art.picture(picture);
    const rom = {
      rules,
      name,
      help,
      realtime,
      ...(buttons && { buttons }),
      legend,
      ...(palette && { characters: palette }),
      program,
      art: art.finish(),
      sounds,
      ...(music.length > 0 && { music }),
    };
    return { cartridge: this.withLevels(rom), debugInfo: debugInfo() };
  }

  private source(...parts: string[]): string {
    const path = join(this.folder, ...parts);
    this.options.onSource?.(path);
    return path;
  }

  private warn(file: string, message: string): void {
    this.options.warnings?.push({ severity: "warning", file, message });
  }

  /** The files of this name that the asset folders have, in their order. */
  private assetFiles(name: string): string[] {
    return this.manifest.assets.map((folder) => this.source(folder, name)).filter((path) => existsSync(path));
  }

  private readGameSounds(): Sound[] {
    const sounds: Sound[] = [];
    for (const file of this.assetFiles("sounds.json")) {
      for (const sound of readSounds(readFile(file))) {
        if (sounds.some(({ name }) => name === sound.name))
          throw new InputError({ file, message: `an earlier folder has a sound ${quoted(sound.name)} too` });
        sounds.push(sound);
      }
      if (sounds.length > MAX_SOUNDS) {
        const message = `a game has at most ${MAX_SOUNDS} sounds, and with the earlier folders' these are ${sounds.length}`;
        throw new InputError({ file, message });
      }
    }
    return sounds;
  }

  /** All that is in the `art/` of an asset folder, and its `tiles.art` if that counts. */
  private artFiles(assets: string): NamedFile[] {
    const [folder, single] = ["art", "tiles.art"].map((name) => this.source(assets, name));
    const hasFiles = isFolder(folder) && readdirSync(folder).some((name) => !name.startsWith("."));
    const files = hasFiles ? readPath(folder) : [];
    if (!existsSync(single)) return files;
    if (!files.some(({ name }) => name.endsWith(".art"))) return [...files, readFile(single)];
    this.warn(single, "it is not read, because art/ has .art files; move it there to use it");
    return files;
  }

  private readGameArt(): GameArt {
    const { assets } = this.manifest;
    const folders = assets.map((folder) => this.artFiles(folder));
    const missing = assets.find((folder) => !isFolder(join(this.folder, folder)));
    const files = folders.flat();
    // Reading the file that is not there gives the error.
    if (missing || files.length === 0) readFile(join(this.folder, missing ?? assets[0], "tiles.art"));
    const drawn = readArt(...folders.map((found) => found.filter(({ name }) => name.endsWith(".art"))));
    const images = new Map<string, NamedFile>();
    for (const file of files.filter(({ name }) => /\.png$/i.test(name))) {
      const picture = stem(baseName(file.name));
      if (images.has(picture) || Object.hasOwn(drawn.names, picture))
        this.warn(file.name, `it is not read, because there is already a picture ${quoted(picture)}`);
      else images.set(picture, file);
    }
    return new GameArt(drawn, images);
  }

  private withLevels(rom: Rom): Cartridge {
    const { rules, title, author, namesRules } = this.manifest;
    const { encoding, warnings = [] } = this.options;
    const file = this.source(this.manifest.levels);
    const game = gameForRules(rules);
    if (game.readFolderLevels) {
      const levels = game.readFolderLevels(readFile(file), encoding).map(game.encode);
      return { title: title || rom.name, author, notes: "", lastLevel: 0, usePasswords: true, rom, levels };
    }
    if (!namesRules) {
      this.warn(
        join(this.folder, "game.json"),
        `the folder's name makes this a ${game.name} game, with its level files; ` +
          `set "rules" to "${rules}" if it is one, or to another name if not`,
      );
    }
    const unread: Problem[] = [];
    const { pack, problems: found } = openPack(readPath(file, unread), { rules, encoding } as OpenOptions);
    const problems = [...unread, ...found];
    const errors = problems.filter(({ severity }) => severity === "error");
    warnings.push(...problems.filter(({ severity }) => severity === "warning"));
    if (errors.length > 0) throw new InputError(...errors);
    if (pack.game !== game.id) throw new InputError({ file, message: `these are no ${rules} levels` });
    return link({ ...pack, title: title || pack.title, author: author || pack.author }, rom);
  }
}

/** Throws InputError for the first thing that is wrong. */
export function buildGame(folder: string, options: BuildOptions = {}): BuiltGame {
  return new GameBuilder(folder, options).build();
}

export function compileGame(folder: string): Cartridge {
  return buildGame(folder).cartridge;
}
