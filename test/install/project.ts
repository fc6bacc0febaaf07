/** A user's project outside the checkout, in which test/install.sh has installed the package. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const PROJECT = process.env.TILECART_PROJECT;
export const inProject = (path) => join(PROJECT, path);
export const INSTALLED_CLI = inProject("node_modules/.bin/tilecart");

/** The program sees nothing of this Vitest, nor of CI. */
export function node(...args) {
  const env = { PATH: process.env.PATH, NO_COLOR: "1" };
  return spawnSync(process.execPath, args, { cwd: PROJECT, encoding: "utf8", env });
}

export function npx(program, ...args) {
  return node(inProject(`node_modules/.bin/${program}`), ...args);
}

export function typeCheck(...sources) {
  return npx(
    "tsc",
    ..."--noEmit --strict --module nodenext --types node --skipLibCheck".split(" "),
    ...sources,
  );
}

/** The first TypeScript example under a heading of the installed manual. */
export function documented(page, heading) {
  const text = readFileSync(inProject(`node_modules/tilecart/docs/${page}`), "utf8");
  return new RegExp(`# ${heading}\\n[^]*?\`\`\`ts\\n([^]*?)\`\`\``).exec(text)[1];
}
