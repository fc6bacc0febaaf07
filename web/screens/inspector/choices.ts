/** What the inspector has been asked to show. It goes by names, so that it fits the game's next build too. */
import type { Signal } from "@preact/signals";

export const TABS = ["Registers", "Memory", "Art", "Code", "Cartridge"] as const;

export interface Choices {
  tab: (typeof TABS)[number];
  search: string;
  onlyChanged: boolean;
  /** These two are labels, as `labelsOf` gives them. */
  array?: string;
  function?: string;
}

export interface KeptInspector {
  isOpen?: boolean;
  choices?: Signal<Choices>;
}
