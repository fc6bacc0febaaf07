/** `serve` for a game's folder: builds it again after each change, for web/live to fetch. */
import { join, resolve } from "node:path";
import { crc32 } from "../../vm/cartridge/container.ts";
import { encodeCartridge } from "../../vm/cartridge/encode.ts";
import { decodeCartridge } from "../../vm/cartridge/sections.ts";
import { BUILD_PATH, type LiveBuild, sendable, VERSION_PATH } from "../debug/live-build.ts";
import { tryOrReport } from "../game/reading.ts";
import { gameForRules } from "../games/index.ts";
import { fromBase64, toBase64 } from "../io/base64.ts";
import type { NamedFile } from "../io/files.ts";
import { printable, type Problem } from "../io/problem.ts";
import { encodeUtf8 } from "../io/text.ts";
import { isFolder, readFile } from "../node/files.ts";
import { readGameFolder } from "../node/game-file.ts";
import { readManifest } from "../node/game-manifest.ts";
import { playable } from "../node/load.ts";
import { addToPage, type Site } from "../node/server.ts";
import { SourceWatcher } from "../node/source-watcher.ts";
import { type OpenOptions, openPack } from "../packs/open.ts";
import { print, printError, printProblems } from "./output.ts";
import { type TilesOption, withTiles } from "./tiles.ts";

const fingerprint = (text: string): string => crc32(encodeUtf8(text)).toString(16);

export class FolderServer {
  private readonly folder: string;
  private readonly options: OpenOptions & TilesOption;
  private readonly site: Site;
  private watcher = new SourceWatcher();
  private game: LiveBuild["game"];

  constructor(folder: string, options: OpenOptions & TilesOption, site: Site) {
    this.folder = folder;
    this.options = options;
    this.site = site;
    // The game is not in the page itself, so no copy that a browser keeps of that can be out of date.
    addToPage(site, '<template id="live"></template>');
  }

  /** False if the folder does not compile. The page then keeps the last game that did. */
  async build(): Promise<boolean> {
    this.watcher = new SourceWatcher();
    const warnings: Problem[] = [];
    const failure = await this.compile(warnings).catch((error: Error) => error);
    printProblems(warnings);
    if (failure) printError(failure);
    if (failure) tryOrReport([], () => this.takeLevels());
    const build: LiveBuild = {
      folderId: fingerprint(resolve(this.folder)),
      game: this.game,
      error: failure?.message,
    };
    const json = JSON.stringify(build);
    this.site.set(`/${BUILD_PATH}`, Buffer.from(json));
    this.site.set(`/${VERSION_PATH}`, Buffer.from(fingerprint(json)));
    return !failure;
  }

  async watch(): Promise<never> {
    print(`Watching ${printable(this.folder)}: save a file, and the page follows`);
    for (;;) {
      await this.watcher.changed();
      if (await this.build()) print(`Built at ${new Date().toTimeString().slice(0, 8)}`);
    }
  }

  /** The editor saves this file again, and must keep its comments. A folder of levels gives no bytes. */
  private readLevelFile(): NamedFile {
    const name = join(this.folder, readManifest(this.folder).levels);
    return isFolder(name) ? { name, bytes: new Uint8Array() } : readFile(name);
  }

  /** While the rules do not compile, the editor must still hear of levels that are added, or saving would drop them. */
  private takeLevels(): void {
    if (!this.game) return;
    const cartridge = decodeCartridge(fromBase64(this.game.cartridge));
    const { readFolderLevels, encode } = gameForRules(cartridge.rom.rules);
    const file = this.readLevelFile();
    this.watcher.add(file.name);
    const levels = readFolderLevels?.(file, this.options.encoding).map(encode);
    if (!levels) return;
    const bytes = encodeCartridge({ ...cartridge, levels });
    this.game = { ...this.game, cartridge: toBase64(bytes), levelFile: toBase64(file.bytes) };
  }

  private async compile(warnings: Problem[]): Promise<undefined> {
    const { options, watcher } = this;
    if (options.tiles !== undefined) watcher.add(options.tiles);
    const file = readGameFolder(this.folder, { encoding: options.encoding, warnings, onSource: watcher.add });
    const opened = openPack([file], options);
    const cartridge = await withTiles(playable(opened), options);
    // `--rules` may have put a built-in game in its place.
    const isOwn = cartridge.rom.program === opened.rom?.program;
    this.game = {
      cartridge: toBase64(encodeCartridge(cartridge)),
      levelFile: toBase64(this.readLevelFile().bytes) || undefined,
      debugInfo: isOwn ? sendable(file.debugInfo) : undefined,
    };
  }
}
