/** The packs that come with the page. Each game's folder of `roms/` lists its own in a `shelf.json`. */
import { readFileSync } from "node:fs";
import type { Cartridge, Rom } from "../../vm/types.ts";
import { GAMES } from "../games/index.ts";
import { InputError } from "../io/problem.ts";
import type { ColourScheme } from "../media/art/recolour.ts";
import { packageFile, readPath } from "../node/files.ts";
import { link } from "../packs/link.ts";
import { openPack } from "../packs/open.ts";

export interface ListedPack {
  /** It is in addresses and in stored progress, so it may never change. */
  id: string;
  difficulty: string;
  rules: string;
  /** The page applies these. No built cartridge has them, so a player's pack cannot inherit them. */
  colours?: ColourScheme;
  /** A pack without these is the one in its ROM's own cartridge. */
  title?: string;
  levels?: string;
}

/** The ROMs' own packs come first, since they are the ones to start with. The games are in order of name. */
export const SHELF: ListedPack[] = GAMES.filter(({ rulesets }) => rulesets.length > 0)
  .sort((a, b) => a.name.localeCompare(b.name, "en"))
  .flatMap(({ id, rulesets }) => {
    const listed: ListedPack[] = JSON.parse(readFileSync(packageFile(`roms/${id}/shelf.json`), "utf8"));
    return listed.map((pack) => ({
      ...pack,
      rules: rulesets[0].id,
      levels: pack.levels && packageFile(`roms/${id}/${pack.levels}`),
    }));
  })
  .sort((a, b) => Number(!!a.levels) - Number(!!b.levels));

/** Even a warning stops the build. */
export function linkListed({ title = "", levels = "" }: ListedPack, rom: Rom): Cartridge {
  const { pack, problems } = openPack(readPath(levels));
  if (problems.length > 0) throw new InputError(...problems);
  return link({ ...pack, title, author: "Tilecart" }, rom);
}
