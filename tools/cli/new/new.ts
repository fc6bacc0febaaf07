/** `tilecart new`: the tutorial's game under a new name, as an npm project that has its own copy of Tilecart. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { GAMES } from "../../games/index.ts";
import { isClutter, type NamedFile } from "../../io/files.ts";
import { printable } from "../../io/problem.ts";
import { writeTar } from "../../io/tar.ts";
import { encodeUtf8 } from "../../io/text.ts";
import { encodePng } from "../../media/image/png.ts";
import { packageFile } from "../../node/files.ts";
import { loadGame } from "../../node/test-game.ts";
import { requireWritableFolder } from "../../node/writing.ts";
import { print } from "../output.ts";
import { type ForceOption, replacing, saveAll } from "../saving/save.ts";
import { type Names, type OwnManifest, projectFiles, SNAPSHOTS } from "./project.ts";

const GAME = "docs/own-game";

function namesFor(folder: string): Names {
  const words = basename(resolve(folder)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["my", "game"];
  const plain = words
    .join("-")
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g);
  const id = plain?.join("-") ?? "my-game";
  // Under a built-in ruleset's name, it would be taken for that game. npm cannot install a package into its namesake.
  const taken = ["tilecart", ...GAMES.flatMap(({ rulesets }) => rulesets.map((ruleset) => ruleset.id))];
  return {
    id: taken.includes(id) ? `my-${id}` : id,
    title: words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(" "),
  };
}

function gameFiles({ id, title }: Names): NamedFile[] {
  return readdirSync(packageFile(GAME))
    .filter((name) => !isClutter(name))
    .map((name) => {
      const bytes = readFileSync(packageFile(`${GAME}/${name}`));
      if (name !== "game.json") return { name, bytes };
      const naming = `"name": ${JSON.stringify(title)},\n  "rules": "${id}"`;
      return { name, bytes: encodeUtf8(String(bytes).replace(/"name": ".*?"/, () => naming)) };
    });
}

/** They come with the folder, since a test in CI does not store one that is missing. */
function snapshots(): NamedFile[] {
  return Object.entries(SNAPSHOTS).map(([name, moves]) => {
    const { pixels, palette } = loadGame(packageFile(GAME)).press(moves).frame();
    return { name: `__frames__/${name}.png`, bytes: encodePng(pixels, palette) };
  });
}

/**
 * The running Tilecart as an npm tarball. It is in no registry, and a link to where it is installed would break
 * when that is updated, and on any other computer.
 */
function ownTarball(own: OwnManifest): Uint8Array {
  const isFile = (path: string): boolean => statSync(packageFile(path)).isFile();
  const inside = (path: string): string[] =>
    readdirSync(packageFile(path), { recursive: true, encoding: "utf8" }).map(
      (name) => `${path}/${name.replaceAll(sep, "/")}`,
    );
  const paths = ["README.md", "LICENSE", ...own.files].flatMap((path) =>
    isFile(path) ? path : inside(path).filter(isFile),
  );
  const files = paths
    .sort()
    .map((path) => ({ name: `package/${path}`, bytes: readFileSync(packageFile(path)) }));
  // It is built already, and npm would warn of the script that builds it.
  const manifest = encodeUtf8(JSON.stringify({ ...own, scripts: undefined }, null, 2));
  return gzipSync(writeTar([{ name: "package/package.json", bytes: manifest }, ...files]));
}

export async function newGame(folder: string, options: ForceOption): Promise<void> {
  requireWritableFolder(folder);
  const names = namesFor(folder);
  const own: OwnManifest = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const tarball = `tilecart-${own.version}.tgz`;
  const files = [
    ...gameFiles(names),
    ...Object.entries(projectFiles(names, own, tarball)).map(([name, text]) => ({
      name,
      bytes: encodeUtf8(text),
    })),
    ...snapshots(),
    { name: tarball, bytes: ownTarball(own) },
  ];
  await saveAll(
    files.map(({ name, bytes }) => replacing(join(folder, name), bytes, () => ["what it holds"])),
    options,
  );
  const path = printable(/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`);
  print(
    `Made ${printable(names.title)}. To play it, and see each change as you save:\n\n  cd ${path}\n  npm install\n  npm start`,
  );
}
