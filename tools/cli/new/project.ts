/** The files that make a new game's folder a project: its scripts, types, test and README. */

export interface Names {
  /** Such as "thin-ice". */
  id: string;
  title: string;
}

/** Tilecart's package.json. */
export interface OwnManifest {
  version: string;
  files: string[];
  devDependencies: Record<string, string>;
}

/** The moves that lead to each frame that the test compares. */
export const SNAPSHOTS = { start: "", "two-steps": "rr" };

const TEST = `import { loadCartridge, loadGame } from "tilecart/testing";
import { expect, it } from "vitest";

const pack = loadCartridge(import.meta.dirname);

// After a change to the picture, look at __frames__/*.actual.png, and accept it with: npm test -- -u
it("draws the first level", () => {
  const game = loadGame(pack);
  expect(game).toMatchFrame("start");
  expect(game.press("${SNAPSHOTS["two-steps"]}")).toMatchFrame("two-steps");
});

it("loses when the penguin is stranded", () => {
  expect(loadGame(pack).press("rdl").panel().outcome).toBe("lost");
});

it.each(pack.levels.map((_, index) => index + 1))("wins level %i with its solution", (level) => {
  expect(loadGame(pack, { level }).playSolution().panel().outcome).toBe("won");
});
`;

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    module: "nodenext",
    types: ["node"],
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

function readme({ id, title }: Names, tarball: string): string {
  return `# ${title}

A game for Tilecart, the fantasy console. A penguin must cross every tile of ice once, until you change that.

\`\`\`sh
npm install
npm start           # plays it, and shows each change as you save
npm test            # replays the solutions, and compares frames with __frames__/
npm run typecheck
npm run build       # ${id}.html, one file to give away
\`\`\`

- \`main.ts\` has the rules, in a subset of TypeScript.
- \`levels.txt\` has the levels and their solutions. The game's menu has an editor, under Tools.
- \`tiles.art\` and \`sounds.json\` have the pictures and effects, as text.
- \`game.json\` has the name, the line of help and the editor's palette.
- \`${tarball}\` is the Tilecart that made this folder. Keep it with the game, which then builds anywhere.

After \`npm install\`, start with [the tutorial](node_modules/tilecart/docs/own-game.md). It leads to
[the rules language](node_modules/tilecart/docs/rules-language.md) and the rest of the manual.
`;
}

/** By their names. */
export function projectFiles(names: Names, own: OwnManifest, tarball: string): Record<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const tools = ["@types/node", "typescript", "vitest"].map((name) => [name, own.devDependencies[name]]);
  return {
    "package.json": json({
      name: names.id,
      private: true,
      type: "module",
      scripts: {
        start: "tilecart serve . --open",
        test: "vitest run",
        typecheck: "tsc",
        build: `tilecart compile . -o ${names.id}.html`,
      },
      devDependencies: { tilecart: `file:${tarball}`, ...Object.fromEntries(tools) },
    }),
    "tsconfig.json": json(TSCONFIG),
    "game.test.ts": TEST,
    "README.md": readme(names, tarball),
    ".gitignore": `node_modules\n${names.id}.html\n*.actual.png\n*.diff.png\n`,
  };
}
