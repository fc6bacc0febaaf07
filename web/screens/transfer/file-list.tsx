/** Files of solutions as rows, each with the switch that says whose they are. */
import "./file-list.css";
import type { ComponentChildren, JSX } from "preact";
import { findByRules } from "../../../tools/game/game.ts";
import { isWorthKeeping, type ReplayedFile } from "../../model/imports.ts";
import { Button } from "../../ui/widgets.tsx";
import { app } from "../app.ts";

export const WHOSE =
  "Yours count as solved, and open the next levels. The others can be watched from a level's menu.";

export function countOf(count: number, one: string): string {
  return `${count.toLocaleString("en")} ${one}${count === 1 ? "" : "s"}`;
}

/** It is empty in a game with one ruleset. */
export function underRules(rules: string): string {
  const { rulesets } = findByRules(app.games, rules);
  return rulesets.length > 1 ? ` under the ${rulesets.find(({ id }) => id === rules)?.name} rules` : "";
}

export function OwnerSwitch({ id, name }: { id: string; name: string }): JSX.Element {
  const { imports } = app.model;
  const isMine = imports.isMine(id);
  return (
    <div class="switch" role="group" aria-label={`Whose are the solutions of ${name}?`}>
      <Button label="Mine" kind="small" aria-pressed={isMine} run={() => imports.setMine([id], true)} />
      <Button label="To watch" kind="small" aria-pressed={!isMine} run={() => imports.setMine([id], false)} />
    </div>
  );
}

export function FileRow(props: { name: string; text: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <div class="file-name">
        <b>{props.name}</b>
        <small class="muted">{props.text}</small>
      </div>
      {props.children}
    </li>
  );
}

function verdict({ wins, rules, failures, reached = [] }: ReplayedFile): string {
  const all = wins.length + failures;
  if (all === 0 && reached.length > 0)
    return `It has no solutions, and opens ${countOf(reached.length, "level")}.`;
  if (all === 0) return "It has no solutions for these levels.";
  const count = `${wins.length.toLocaleString("en")} of ${countOf(all, "solution")} ${wins.length === 1 ? "wins" : "win"}`;
  const rest =
    failures === 0 || wins.length === 0
      ? ""
      : failures === 1
        ? " The other is left out."
        : " The others are left out.";
  return `${count}${underRules(rules)}.${rest}`;
}

/** What has just been replayed. `pack` is given where there are several. */
export function ReplayedFiles({ files }: { files: (ReplayedFile & { pack?: string })[] }): JSX.Element {
  const wins = files.reduce((sum, { count }) => sum + count, 0);
  const all = files.reduce((sum, { failures }) => sum + failures, wins);
  return (
    <>
      {files.length > 2 && <p>{`${wins.toLocaleString("en")} of ${countOf(all, "solution")} win.`}</p>}
      {files.some(isWorthKeeping) && (
        <p>
          <b>Whose solutions are these?</b>{" "}
          <span class="muted">{WHOSE} You can change this on the pack's page.</span>
        </p>
      )}
      <ul class="file-list">
        {files.map((one, index) => (
          <FileRow key={index} name={one.name} text={(one.pack ? `${one.pack}: ` : "") + verdict(one)}>
            {isWorthKeeping(one) && <OwnerSwitch id={one.id} name={one.name} />}
          </FileRow>
        ))}
      </ul>
    </>
  );
}
