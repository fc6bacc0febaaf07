/** The commands and their options. A command's code is loaded only when it runs. */
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { GAMES, START_CHOICES } from "../games/index.ts";
import { requireEncoding } from "../io/encodings.ts";
import { MAX_CELL_SIZE } from "../io/limits.ts";
import { printable } from "../io/problem.ts";
import { anyOf } from "../io/wording.ts";
import { MAX_SEED } from "../replay/replay.ts";
import { NOT_A_STEP } from "../replay/steps.ts";
import { EXTENSIONS } from "./convert/targets.ts";
import { EXIT_WRONG_CALL, reportFailure, STDERR, STDOUT, terminal } from "./output.ts";

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Expected a number above 0.");
}

function steps(text: string): string {
  if (!NOT_A_STEP.test(text)) return text;
  throw new InvalidArgumentError("Expected only the letters l, u, r, d, e, f, g and full stops.");
}

function cell(text: string): { x: number; y: number } {
  const [, x, y] = /^(\d{1,3})[/,](\d{1,3})$/.exec(text) ?? [];
  if (x !== undefined) return { x: Number(x), y: Number(y) };
  throw new InvalidArgumentError("Expected a column and a row, counted from 0, such as 12/5.");
}

function encoding(label: string): string {
  try {
    return requireEncoding(label);
  } catch {
    throw new InvalidArgumentError(
      "Unknown encoding. Expected a label such as utf-8, windows-1250 or shift_jis.",
    );
  }
}

const PACK = "a cartridge, a game's folder, or any level file, folder or zip";
const SOLUTIONS = `a ${anyOf(EXTENSIONS.solutions)}, which may choose the rules, or a folder or zip of them`;
const TAKING_GAME_OPTIONS = ["convert", "site", "info", "serve", "run", "map", "verify", "seeds", "disasm"];
const TAKING_TILES = ["convert", "site", "serve", "run", "map"];
const WRITING = ["convert", "site", "run", "map", "solve", "optimize", "compile", "new"];
const level = (meaning: string): Option =>
  new Option("--level <N>", meaning).argParser(wholeNumber(1, 1_000_000));
const program = new Command("tilecart")
  .description("A fantasy console for Sokoban, Chip's Challenge and tile puzzles of your own.")
  .version(version)
  .showHelpAfterError("Add --help to see how to call it.")
  .configureOutput({
    writeOut: (text) => terminal.write(STDOUT, text),
    writeErr: (text) => terminal.write(STDERR, text),
    outputError: (text, write) => write(text.split("\n").map(printable).join("\n")),
  })
  .exitOverride();

function command(name: string, description: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `  tilecart ${name} ${example}`.trimEnd());
  return program
    .command(name)
    .description(description)
    .addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

command(
  "convert",
  "convert level packs to a cartridge or another format",
  "pack.sok -o pack.cart",
  "pack.dat pack.tws -o game.html",
  "pack.cart -o levels/",
  "levels/ -o my-set.zip",
  "pack.dat old.tws new.tws -o best.tws",
  "pack.dat pack.tws -o routes/ --to json",
  "--each packs/ -o carts/ --to cart",
)
  .argument("<pack...>", `${PACK}; several are joined, and a ${anyOf(EXTENSIONS.sides)} is applied`)
  .requiredOption(
    "-o, --output <out>",
    `${EXTENSIONS.outputs.join(", ")}, or a folder for one file per level; a .zip is a set to release`,
  )
  .option("--lossy", "write the nearest thing where the format cannot hold everything")
  .option("--strict", "write nothing if any level is broken, instead of the rest")
  .addOption(
    new Option("--goal <goal>", "what makes a solution the best, for a .lurd (default: moves)").choices(
      GAMES.flatMap(({ goals = [], holdsOneSolution }) =>
        holdsOneSolution ? [] : goals.map(({ id }) => id),
      ),
    ),
  )
  .option("--each", "convert each pack apart, into the folder that -o names")
  .option("--to <extension>", "what --each writes; or json, for a folder of SuperCC routes")
  .action(async (paths, options) => {
    if (options.each) return (await import("./convert/each.ts")).convertEach(paths, options);
    return (await import("./convert/convert.ts")).convert(paths, options);
  });

command("info", "list a pack's levels", "pack.dat --json", "pack.cart --sections")
  .argument("<pack>", PACK)
  .option("--sections", "list the cartridge's sections and their sizes instead")
  .option("--strict", "fail if any level is broken")
  .option("--json", "print JSON")
  .action(async (path, options) => (await import("./info.ts")).info(path, options));

command(
  "serve",
  "play in a browser, from a server on this computer only",
  "--open",
  "pack.sok --port 8000",
  "my-game --open",
  "packs/ more.dat",
)
  .argument("[pack...]", `${PACK}; a game's folder is watched for changes, and several packs make a shelf`)
  .option("--title <T>", "the name of such a shelf")
  .option("--port <N>", "0 takes any free port (default: 8288, or the next free one)", wholeNumber(0, 65535))
  .option("--open", "open the page in the default browser")
  .action(async (paths, options) => (await import("./serve.ts")).serve(paths, options));

command(
  "site",
  "write a static web site whose shelf has these packs",
  'packs/ my-game -o public --title "Our puzzles"',
  "shelf.json -o public",
)
  .argument("<path...>", "packs, their side files, games' folders, folders or zips of them, or a shelf.json")
  .requiredOption("-o, --output <folder>", "a new or empty folder, or an earlier site")
  .option("--title <T>", "the site's name (default: Tilecart)")
  .option("--strict", "write nothing if any pack or level is broken, instead of the rest")
  .action(async (paths, options) => (await import("./site/site.ts")).site(paths, options));

command(
  "play",
  "play Sokoban in the terminal: w a s d or arrows move, u undoes, r restarts, q quits",
  "pack.sok --level 3",
)
  .argument("<pack>", PACK)
  .addOption(level("the level to play").default(1))
  .action(async (path, options) => (await import("./play.ts")).play(path, options));

const runCommand = command(
  "run",
  "play moves without a screen, and report or draw the result",
  "level.lvl --moves lldr..r --json",
  "pack.sok --moves rrd --gif run.gif",
  'pack.dat --level 3 --route "R 2L 4U"',
)
  .argument("<pack>", PACK)
  .option(
    "--moves <text>",
    "each of l u r d taps that arrow and runs 12 frames; e f g are the action keys, and . only waits",
    steps,
  )
  .option("--route <text or file>", "a Chip's Challenge route instead: steps, or SuperCC's moves or file")
  .addOption(level("the level to play").default(1))
  .option(
    "--seed <N>",
    "starts the game's random numbers (default: the route's, or 0)",
    wholeNumber(0, MAX_SEED),
  )
  .option("--png <file>", "save the last frame")
  .option("--overview", "the PNG shows the whole map")
  .option("--gif <file>", "save all frames")
  .option("--strict", "fail if any level is broken")
  .option("--json", "print JSON")
  .action(async (path, options) => (await import("./run.ts")).run(path, options));

command(
  "map",
  "draw each level's whole map as a PNG",
  "pack.dat -o maps/",
  "pack.sok --level 3 --cell 16 -o three.png",
)
  .argument("<pack>", PACK)
  .requiredOption("-o, --output <out>", "a .png for one level, or a folder for 001.png, 002.png and so on")
  .addOption(level("only this level"))
  .option("--cell <N>", "pixels a cell (default: 32)", wholeNumber(1, MAX_CELL_SIZE))
  .option("--strict", "fail if any level is broken")
  .action(async (path, options) => (await import("./map.ts")).map(path, options));

command(
  "verify",
  "replay solutions on the machine; succeed only if all win",
  "pack.dat pack.tws",
  "pack.txt pack.lurd --json",
  "pack.sok",
)
  .argument("<pack>", PACK)
  .argument("[solutions]", `${SOLUTIONS} (default: the pack's own)`)
  .addOption(level("only this level"))
  .addOption(
    new Option("--engine <engine>", "what runs the bytecode (default: webassembly)").choices([
      "interpreter",
      "translator",
      "webassembly",
    ]),
  )
  .option("--json", "print JSON")
  .action(async (path, solutions, options) =>
    (await import("./verify.ts")).verifyPack(path, solutions, options),
  );

const seedsCommand = command(
  "seeds",
  "play a level's solution under many seeds, and list those that win",
  "pack.dat pack.tws --level 20",
  "pack.dat route.json --level 20 --count 1000000 --json",
)
  .argument("<pack>", PACK)
  .argument("[solutions]", `${SOLUTIONS} (default: the pack's own)`)
  .addOption(level("the level to play").makeOptionMandatory())
  .option("--from <N>", "the first seed", wholeNumber(0, MAX_SEED), 0)
  .option("--count <N>", "how many seeds to try", wholeNumber(1, 10_000_000), 10_000)
  .option("--cell <X/Y>", "count the seeds under which the player reaches this cell alive", cell)
  .option("--every-start", "search under each step and first slide too")
  .option("--threads <N>", "how many to search on (default: all cores)", wholeNumber(1, 1024))
  .option("--json", "print JSON")
  .action(async (path, solutions, options) =>
    (await import("./seeds/seeds.ts")).searchSeeds(path, solutions, options),
  );

program
  .command("seeds-thread", { hidden: true })
  .action(async () => (await import("./seeds/threads.ts")).workOnSeeds());

for (const { name, about, values } of START_CHOICES) {
  const ids = values.map(({ id }) => id);
  for (const taker of [runCommand, seedsCommand])
    taker.option(`--${name} <${ids.join("|")}>`, about, (text) => {
      if (ids.includes(text.toUpperCase())) return text;
      throw new InvalidArgumentError(`Expected one of ${ids.join(", ")}.`);
    });
}

function searching(taker: Command): Command {
  return taker
    .addOption(level("only this level"))
    .option("--seconds <S>", "the time limit for each level", seconds, 10)
    .option("--threads <N>", "levels to work on at once (default: all cores)", wholeNumber(1, 1024))
    .option("--megabytes <N>", "the memory limit for all threads together", wholeNumber(16, 16_384))
    .option("-o, --output <out>", "a .sok or .lurd to add the solutions to")
    .option("--json", "print JSON");
}

searching(
  command("solve", "solve Sokoban levels", "pack.txt --level 12", "pack.txt --seconds 60 -o solved.sok"),
)
  .argument("<pack>", PACK)
  .action(async (path, options) => (await import("./solve.ts")).solvePack(path, options));

searching(
  command(
    "optimize",
    "shorten Sokoban solutions",
    "solved.sok -o solved.sok",
    "pack.txt pack.lurd --goal pushes --json",
  ),
)
  .alias("optimise")
  .argument("<pack>", PACK)
  .argument("[solutions]", "a .lurd, or a pack with the same levels (default: the pack's own)")
  .addOption(
    new Option("--goal <goal>", "what to have fewest of; the other breaks ties")
      .choices(["moves", "pushes"])
      .default("moves"),
  )
  .action(async (path, solutions, options) =>
    (await import("./optimize.ts")).optimizePack(path, solutions, options),
  );

command(
  "duplicates",
  "list the Sokoban levels that are the same puzzle",
  "packs/",
  "one.sok other.slc --json",
)
  .argument("<path...>", "level files, folders or zips")
  .option("--json", "print JSON")
  .action(async (paths, options) => (await import("./duplicates.ts")).listDuplicates(paths, options));

program
  .command("solver-thread", { hidden: true })
  .action(async () => (await import("./solver-thread.ts")).workOnTasks());

command("new", "start a game of your own, with a test, types and a README", "my-game")
  .argument("<folder>", "where to put it, which also names the game")
  .action(async (folder, options) => (await import("./new/new.ts")).newGame(folder, options));

command(
  "compile",
  "build a game's folder of rules, art, sounds and levels into a cartridge",
  "my-game -o my-game.cart",
)
  .argument("<folder>", "holds game.json and main.ts")
  .option("-o, --output <out>", ".cart or .html (default: the folder's name, as a .cart)")
  .action(async (folder, options) => (await import("./convert/convert.ts")).compile(folder, options));

command("disasm", "list a cartridge's variables and code", "pack.cart", "pack.cart --function draw")
  .argument("<pack>", PACK)
  .option("--function <name>", "only this function")
  .action(async (path, options) => (await import("./info.ts")).disasm(path, options));

for (const taker of program.commands.filter((one) => TAKING_GAME_OPTIONS.includes(one.name()))) {
  const about = "the ruleset; convert gives a cartridge today's rules and art for it";
  const rulesets = GAMES.flatMap((game) => game.rulesets.map(({ id }) => id));
  taker.addOption(new Option("--rules <rules>", about).choices(rulesets));
  for (const { name, placeholder, about, choices } of GAMES.flatMap(({ options = [] }) => options))
    taker.addOption(new Option(`--${name} <${placeholder}>`, about).choices(choices));
}

for (const taker of program.commands.filter((one) => WRITING.includes(one.name())))
  taker.option("--force", "replace an output although something in it would be lost");

for (const taker of program.commands.filter((one) => TAKING_TILES.includes(one.name())))
  taker.option("--tiles <image>", "Chip's Challenge art from a tileset, a BMP or PNG");

for (const taker of program.commands)
  taker.option(
    "--encoding <label>",
    "of text level files, such as windows-1250 (default: guessed)",
    encoding,
  );

/** Sets `process.exitCode`. Commander starts each call from the options' defaults. */
export async function runCommandLine(words: string[]): Promise<void> {
  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) process.exitCode = EXIT_WRONG_CALL;
  }
}
