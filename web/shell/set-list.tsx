/** Sets of solutions as rows, each with the switch that says whose they are. */
import "./set-list.css";
import type { ComponentChildren, JSX } from "preact";
import type { FoundSet } from "../convert/make-sets.ts";
import { pageGameFor } from "../games/index.ts";
import { store } from "../store/browser.ts";
import { setMine } from "../store/set-keeping.ts";
import { Button } from "../ui/widgets.tsx";

export const WHOSE =
  "Yours count as solved, and open the next levels. The others can be watched from a level's menu.";

export function countOf(count: number, one: string): string {
  return `${count.toLocaleString("en")} ${one}${count === 1 ? "" : "s"}`;
}

/** It is empty in a game with one ruleset. */
export function underRules(rules: string): string {
  const { rulesets } = pageGameFor(rules);
  return rulesets.length > 1 ? ` under the ${rulesets.find(({ id }) => id === rules)?.name} rules` : "";
}

export function OwnerSwitch({ id, name }: { id: string; name: string }): JSX.Element {
  const isMine = !!store.read("mine", id);
  return (
    <div class="switch" role="group" aria-label={`Whose are the solutions of ${name}?`}>
      <Button label="Mine" kind="small" aria-pressed={isMine} run={() => setMine(store, [id], true)} />
      <Button label="To watch" kind="small" aria-pressed={!isMine} run={() => setMine(store, [id], false)} />
    </div>
  );
}

export function SetRow(props: { name: string; text: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <div class="set-name">
        <b>{props.name}</b>
        <small class="muted">{props.text}</small>
      </div>
      {props.children}
    </li>
  );
}

function verdict({ set: { wins, rules }, failures }: FoundSet): string {
  const all = wins.length + failures;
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
export function FoundSets({ found }: { found: (FoundSet & { pack?: string })[] }): JSX.Element {
  const wins = found.reduce((sum, { set }) => sum + set.wins.length, 0);
  const all = found.reduce((sum, { failures }) => sum + failures, wins);
  return (
    <>
      {found.length > 2 && <p>{`${wins.toLocaleString("en")} of ${countOf(all, "solution")} win.`}</p>}
      {wins > 0 && (
        <p>
          <b>Whose solutions are these?</b>{" "}
          <span class="muted">{WHOSE} You can change this on the pack's page.</span>
        </p>
      )}
      <ul class="set-list">
        {found.map((one, index) => (
          <SetRow key={index} name={one.set.name} text={(one.pack ? `${one.pack}: ` : "") + verdict(one)}>
            {one.set.wins.length > 0 && <OwnerSwitch id={one.id} name={one.set.name} />}
          </SetRow>
        ))}
      </ul>
    </>
  );
}
