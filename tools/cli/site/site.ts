/** `site`: a static site with the author's title and shelf. */
import { InputError, printable } from "../../io/problem.ts";
import { counted } from "../../io/wording.ts";
import { EXIT_FAILED, print, UsageError } from "../output.ts";
import type { ForceOption } from "../saving/save.ts";
import { saveSite } from "../saving/site-output.ts";
import { assembleSite } from "./assemble.ts";
import { buildShelf, type ShelfOptions } from "./shelf.ts";

export interface SiteOptions extends ShelfOptions, ForceOption {
  output: string;
  strict?: boolean;
}

export async function site(paths: string[], options: SiteOptions): Promise<void> {
  const { output: path } = options;
  if (path === "") throw new UsageError("the output needs a name");
  const { listing, files, ...how } = await buildShelf(paths, options);
  if (how.hasLeftOut && options.strict) throw new InputError({ message: "--strict allows no broken level" });
  if (how.hasLeftOut) process.exitCode = EXIT_FAILED;
  const all = Array.from(assembleSite(listing, files), ([name, bytes]) => ({ name: name.slice(1), bytes }));
  await saveSite({ path, files: all, listing, ...how }, options);
  // The author should see all that goes public.
  for (const { id, title, count } of listing.packs)
    print(`  ${id}: ${printable(title)}, ${counted(count, "level")}`);
  print(`${printable(path)}: a site of ${counted(listing.packs.length, "pack")}`);
}
