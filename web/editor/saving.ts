/** The Save dialog: a file in any format that Tilecart writes, or a place on the shelf. */
import { MAX_PROBLEMS } from "../../tools/core/limits.ts";
import { link } from "../../tools/core/link.ts";
import { packErrors, SAVE_FORMATS, type SaveFormat, savePack } from "../../tools/editor/saving.ts";
import type { Cartridge } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { openDialog } from "../ui/dialog.ts";
import { download } from "../ui/download.ts";
import { problemList, problemsOf } from "../ui/problems.ts";
import { toast } from "../ui/toast.ts";
import type { Desk } from "./context.ts";

export const FORMATS: Record<SaveFormat, { name: string; about: string }> = {
  cart: { name: "Cartridge", about: "The whole game in one file, solutions too." },
  sok: { name: "SOK", about: "Text with titles, notes and solutions." },
  xsb: { name: "XSB", about: "The text that every Sokoban program reads." },
  slc: { name: "SLC", about: "XML. No solutions." },
  lvl: { name: "Chip text", about: "A .lvl file a level, zipped if several. No solutions." },
  dat: { name: "DAT", about: "For Tile World and the original game. No solutions." },
  tws: { name: "TWS", about: "Only the solutions, to go beside a DAT or chip text." },
};

async function shelve({ bench }: Desk, addToShelf: (cartridge: Cartridge) => Promise<void>): Promise<void> {
  try {
    await addToShelf(link(bench.pack, bench.referee.roms[bench.rules]));
    toast(`"${bench.pack.title || "Untitled"}" is on the shelf.`);
  } catch (error) {
    toast(problemsOf(error)[0].message, "error");
  }
}

export function openSaveDialog(desk: Desk, addToShelf: (cartridge: Cartridge) => Promise<void>): void {
  const { pack, referee } = desk.bench;
  const errors = packErrors(pack);
  const notes = h("div", {
    class: "stack editor-losses",
    role: "group",
    "aria-label": "Problems",
    tabindex: 0,
  });
  let saved: ReturnType<typeof savePack>;
  const option = (format: SaveFormat): HTMLElement => {
    const { name, about } = FORMATS[format];
    const radio = h("input", {
      type: "radio",
      name: "format",
      checked: format === desk.format,
      onchange: () => choose(format),
    });
    return h(
      "label",
      { class: "check" },
      radio,
      h("span", {}, h("b", {}, name), h("span", { class: "muted" }, about)),
    );
  };
  const options = SAVE_FORMATS[pack.game].map(option);
  const dialog = openDialog({
    title: "Save the pack",
    body: [
      h("div", { class: "editor-formats", role: "radiogroup", "aria-label": "Format" }, ...options),
      notes,
    ],
    actions: [
      { label: "Put on the shelf", run: () => void shelve(desk, addToShelf) },
      { label: "Save", kind: "primary", run: () => download(saved.file.name, saved.file.bytes) },
    ],
  });
  function choose(format: SaveFormat): void {
    desk.format = format;
    desk.refresh();
    saved = savePack(pack, format, referee.roms);
    const sections = {
      "What keeps levels from being played": errors,
      "What this file would lose": saved.losses,
    };
    const shown = Object.entries(sections).filter(([, problems]) => problems.length > 0);
    notes.replaceChildren(
      ...shown.flatMap(([title, problems]) => [
        h("h3", {}, `${title} (${problems.length})`),
        problemList(problems.slice(0, MAX_PROBLEMS)),
      ]),
    );
    notes.hidden = shown.length === 0;
    (dialog.element.querySelector(".primary") as HTMLElement).textContent =
      shown.length > 0 ? "Save anyway" : "Save";
  }
  choose(desk.format);
}
