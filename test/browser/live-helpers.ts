/** A real `tilecart serve <folder>`, and its page. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { openTab } from "./harness.ts";
import { playScreen } from "./play-helpers.ts";
import { soon } from "./shell-steps.ts";

/** `cli` is the command's file, and `folder` lies in `cwd`. */
export async function serveFolder(cli, cwd, folder, port = 0) {
  const child = spawn(process.execPath, [cli, "serve", folder, "--port", port], { cwd });
  const ended = once(child, "exit");
  const stop = () => (child.kill(), ended);
  onTestFinished(stop);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await soon(() => output).toContain("Watching");
  return { url: /http\S+/.exec(output)[0], output: () => output, stop };
}

/** Changes a file as many editors do, by renaming a new one over it. Gives the line of the change. */
export function edit(folder, name, from, to) {
  const [path, draft] = [name, `.${name}.swp`].map((file) => join(folder, file));
  const text = readFileSync(path, "utf8");
  expect(text).toContain(from);
  writeFileSync(draft, text.replace(from, to));
  renameSync(draft, path);
  return text.slice(0, text.indexOf(from)).split("\n").length;
}

export async function openGame(context, url) {
  const page = await openTab(context, url);
  return { ...playScreen(page), error: page.getByRole("dialog", { name: "The game does not compile" }) };
}
