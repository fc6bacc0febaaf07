/** What the inspector's tabs share. */
import type { ComponentChildren, JSX } from "preact";
import type { Inspection } from "./inspection.ts";

export interface TabProps {
  inspection: Inspection;
}

export function Heading({ children, note }: { children: ComponentChildren; note?: string }): JSX.Element {
  return (
    <h3 class="inspector-heading">
      {children} {note && <small>{note}</small>}
    </h3>
  );
}

interface ValueProps {
  name: string;
  value: number;
  /** What it was, if it has just changed. */
  former?: number;
  meaning?: string;
}

/** One entry of a `<dl class="inspector-values">`. */
export function Value({ name, value, former, meaning }: ValueProps): JSX.Element {
  return (
    <div class={former === undefined ? "" : "changed"}>
      <dt title={name}>{name}</dt>
      <dd>
        {meaning ? <i title={meaning}>{meaning}</i> : former !== undefined && <del>{former}</del>}
        <b class={value === 0 ? "zero" : ""}>{value}</b>
      </dd>
    </div>
  );
}
