/** Keeps docs/legend.md and its pictures equal to the art. `vitest -u` writes them. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import { expect, test } from "vitest";
import { framesOf } from "../../tools/media/art/frames.ts";
import { renderSheet } from "../../tools/media/art/sheet.ts";
import { TILE_PIXELS } from "../../vm/tiles.ts";
import { cc2, chips, sokoban } from "./games.ts";

const FOLDER = "docs/images/legend";
const INTRO = `# Legend

Every picture of the built-in games, at twice its size and drawn over the floor. The art is Tilecart's own.
This page is made from each game's \`art\` folder and \`legend.json\` ([formats](art.md)) by
\`npx vitest run test/art/legend -u\`.`;

/** What `base` has shown already is left out. */
function section(
  { game, title, art, legend: whole }: typeof chips,
  images: Map<string, Uint8Array>,
  base?: typeof chips,
) {
  const isNew = (picture: string) => !base || !(picture in base.art.names);
  const legend = whole.filter(({ pictures }) => pictures.some(isNew));
  const image = (id: string, label: string, pictures: string[], columns: number) => {
    const look = (tile: number) => art.tiles.subarray(tile * TILE_PIXELS, (tile + 1) * TILE_PIXELS).join();
    // A frame that has a second name is shown once.
    const frames = pictures.flatMap((picture) => framesOf(art, picture));
    const tiles = [...new Map(frames.map((tile) => [look(tile), tile])).values()];
    images.set(`${id}.png`, renderSheet(art, tiles, columns, art.names.floor));
    return `![${label}](images/legend/${id}.png)`;
  };
  const all = Object.keys(art.names).filter(isNew);
  const rest = all.filter((picture) => !legend.some(({ pictures }) => pictures.includes(picture)));
  const rows = legend.map(
    ({ pictures, name, text }) =>
      `| ${image(`${game}-${pictures[0]}`, name, pictures, 4)} | ${name} | ${text} |`,
  );
  const restNames = rest.map((picture) => `\`${picture}\` (${framesOf(art, picture).length})`).join(", ");
  return [
    `## ${title}`,
    base
      ? `These are its own. The rest it shares with ${base.title}.`
      : image(game, `The whole ${title} sheet`, all, 13),
    ["| Picture | Name | What it does |", "|-|-|-|", ...rows].join("\n"),
    `The other pictures, in order, with their numbers of frames: ${restNames}.`,
    image(`${game}-others`, "The other pictures", rest, 13),
  ].join("\n\n");
}

test("the manual's legend shows today's art", async () => {
  const images = new Map<string, Uint8Array>();
  const page = [INTRO, section(sokoban, images), section(chips, images), section(cc2, images, chips)].join(
    "\n\n",
  );
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot("../../docs/legend.md");

  if (expect.getState().snapshotState.snapshotUpdateState === "all") {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
    for (const [name, png] of images) writeFileSync(`${FOLDER}/${name}`, png);
  }
  expect(readdirSync(FOLDER).sort()).toEqual([...images.keys()].sort());
  const stale = [...images].filter(([name, png]) => !readFileSync(`${FOLDER}/${name}`).equals(png));
  expect(stale.map(([name]) => name)).toEqual([]);
});
