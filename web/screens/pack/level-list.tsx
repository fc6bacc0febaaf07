/** What the lists of levels share: the search bar, and pages of a size that any browser handles. */
import "./lists.css";
import type { ComponentChildren, JSX } from "preact";
import type { ShelfPack } from "../../model/pack.ts";
import { Button, Choice, Field } from "../../ui/widgets.tsx";
import { progressIn } from "../app.ts";
import type { LevelFilter } from "./search.ts";

const PAGE_SIZE = 200;

export interface Search {
  text: string;
  filter: LevelFilter;
}

export const NO_SEARCH: Search = { text: "", filter: "all" };

function searchedFor({ cartridge }: ShelfPack): string {
  return cartridge.levels.some(({ password }) => password) ? "number, name or password" : "number or name";
}

/** Choosing a level that was found by its password opens it. */
export function unlockIfTyped(pack: ShelfPack, level: number, { text }: Search): void {
  const progress = progressIn(pack);
  if (progress.isPassword(level, text)) progress.open(level);
}

/** Escape empties the field before it leaves the page. */
export function SearchField(props: {
  label: string;
  text: string;
  set: (text: string) => void;
}): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !props.text) return;
    event.preventDefault();
    props.set("");
  }
  return (
    <Field label={props.label}>
      <input
        type="search"
        autocomplete="off"
        spellcheck={false}
        value={props.text}
        onInput={({ currentTarget }) => props.set(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </Field>
  );
}

interface BarProps {
  pack: ShelfPack;
  search: Search;
  set: (search: Search) => void;
  /** The button that takes the likeliest level, which Enter presses too. */
  action: string;
  take: () => void;
  children?: ComponentChildren;
}

export function SearchBar({ pack, search, set, action, take, children }: BarProps): JSX.Element {
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (search.text.trim()) take();
  }
  return (
    <div class="search-bar">
      <form role="search" onSubmit={onSubmit}>
        <SearchField
          label={`Level ${searchedFor(pack)}`}
          text={search.text}
          set={(text) => set({ ...search, text })}
        />
        <Button label={action} type="submit" />
      </form>
      <Choice<LevelFilter>
        label="Show"
        value={search.filter}
        set={(filter) => set({ ...search, filter })}
        options={[
          ["all", "All levels"],
          ["unsolved", "Unsolved"],
          ["solved", "Solved"],
        ]}
      />
      {children}
    </div>
  );
}

export function SearchStatus(props: { pack: ShelfPack; search: Search; count: number }): JSX.Element {
  const { pack, search, count } = props;
  const [hasText, which] = [search.text.trim() !== "", search.filter === "all" ? "" : `${search.filter} `];
  const none = hasText
    ? `No ${which}level of this pack has that ${searchedFor(pack)}.`
    : `No level is ${search.filter}.`;
  const some = `${count.toLocaleString("en")} of ${pack.keys.length.toLocaleString("en")} levels`;
  return (
    <p class="muted search-status" role="status">
      {(hasText || which) && (count > 0 ? some : none)}
    </p>
  );
}

/** The page of `levels` that has `level`, or else the first. Pages turn in a ring, so that neither button is ever dead. */
export function Paged(props: {
  levels: number[];
  level: number;
  turnTo: (level: number) => void;
  page: (levels: number[]) => JSX.Element;
}): JSX.Element {
  const { levels, level, turnTo, page } = props;
  const startOf = (index: number): number => index - (index % PAGE_SIZE);
  const [start, count] = [startOf(Math.max(0, levels.indexOf(level))), levels.length];
  const end = Math.min(count, start + PAGE_SIZE);
  const pager = (): JSX.Element | false =>
    count > PAGE_SIZE && (
      <div class="row pager" data-repeats>
        <Button
          label="Earlier levels"
          run={() => turnTo(levels[startOf((start || count) - 1)])}
          icon="left"
          kind="square"
        />
        {`${start + 1}–${end} of ${count}`}
        <Button label="Later levels" run={() => turnTo(levels[end % count])} icon="right" kind="square" />
      </div>
    );
  return (
    <>
      {pager()}
      {count > 0 && page(levels.slice(start, end))}
      {pager()}
    </>
  );
}

export function LevelGrid(props: {
  pack: ShelfPack;
  levels: number[];
  card: (level: number) => JSX.Element;
}): JSX.Element {
  return (
    <ul class="level-grid">
      {props.levels.map((level) => (
        <li key={`${props.pack.id}/${level}`}>{props.card(level)}</li>
      ))}
    </ul>
  );
}
