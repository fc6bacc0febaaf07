/** The editor's first page: begin a pack, open one, or carry on with a draft. */
import type { Pack } from "../../tools/core/pack.ts";
import { counted } from "../../tools/core/wording.ts";
import { decodeDraft } from "../../tools/editor/draft.ts";
import { LevelRunner, type Roms } from "../../tools/editor/level-runner.ts";
import { newPack } from "../../tools/editor/levels.ts";
import { GAMES } from "../../tools/games/index.ts";
import { unlessFaulty } from "../../tools/replay/solutions.ts";
import { Machine } from "../../vm/machine.ts";
import type { Cartridge } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { deleteDraft, type Draft } from "../store/drafts.ts";
import { button } from "../ui/button.ts";
import { confirmDialog } from "../ui/dialog.tsx";
import { screenPainter } from "../ui/paint.ts";
import { problemsOf } from "../ui/problems.tsx";
import { toast } from "../ui/toast.ts";
import { choosePack } from "./files.ts";
import type { GameEditor } from "./game-editor.ts";

/** What the editor loads before it starts. */
export interface Resources {
  /** Each built-in ROM with our own levels, by its rules. */
  cartridges: Record<string, Cartridge>;
  roms: Roms;
  /** By game. */
  editors: Record<string, GameEditor>;
}

export interface StartOptions {
  resources: Resources;
  drafts: Draft[];
  open: (pack: Pack) => void;
  resume: (draft: Draft) => void;
  exit: () => void;
}

function thumbnail(machine: Machine): HTMLCanvasElement {
  const canvas = h("canvas", { "aria-hidden": "true" });
  machine.boot(1);
  screenPainter(canvas, machine.cartridge.rom.art.palette)(machine.draw({ overview: true }));
  return canvas;
}

function card(picture: HTMLElement | false, name: string, about: string, run: () => void): HTMLElement {
  const words = h("span", {}, h("b", {}, name), h("span", { class: "muted" }, about));
  return h("button", { type: "button", class: "editor-card", onclick: run }, picture, words);
}

function draftCard(draft: Draft, { resources: { roms }, resume }: StartOptions): HTMLElement {
  try {
    const pack = decodeDraft(draft.bytes, roms);
    const runner = new LevelRunner(pack, roms);
    const when = new Date(draft.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const about = `${runner.rom().name} · ${counted(pack.levels.length, "level")} · ${when}`;
    const picture =
      unlessFaulty(() => thumbnail(runner.machine(pack.levels[draft.index] ?? pack.levels[0]))) ?? false;
    return card(picture, pack.title || "Untitled", about, () => resume(draft));
  } catch (error) {
    const [{ message }] = problemsOf(error);
    return card(false, "A draft that cannot be opened", message, () => toast(message, "error"));
  }
}

function draftItem(draft: Draft, options: StartOptions): HTMLElement {
  const opener = draftCard(draft, options);
  const name = opener.querySelector("b")?.textContent;
  const remove = async (): Promise<void> => {
    const warning = `"${name}" will be gone from this browser. Files that you saved and packs on the shelf stay.`;
    if (!(await confirmDialog("Delete this draft?", warning, "Delete"))) return;
    await deleteDraft(draft.id).then(
      () => item.remove(),
      () => toast("The browser would not delete the draft.", "error"),
    );
  };
  const item = h(
    "li",
    {},
    opener,
    button(`Delete ${name}`, remove, { icon: "trash", kind: "quiet square danger" }),
  );
  return item;
}

export function startPage(options: StartOptions): HTMLElement {
  const { resources, drafts, open, exit } = options;
  const starters = GAMES.flatMap(({ id, name, rulesets, edit: { emptyPack } }) => {
    if (!emptyPack) return [];
    const picture = thumbnail(new Machine(resources.cartridges[rulesets[0].id]));
    return card(picture, `New ${name} pack`, resources.editors[id].about ?? "", () =>
      open(newPack(emptyPack())),
    );
  });
  return h(
    "main",
    { class: "editor-start stack" },
    h(
      "div",
      { class: "row" },
      button("Back", exit, { icon: "back", kind: "quiet" }),
      h("h1", { tabindex: -1 }, "Level editor"),
    ),
    h("div", { class: "editor-cards" }, ...starters),
    h(
      "div",
      { class: "row" },
      button("Open files", () => choosePack("files", open), { icon: "upload" }),
      button("Open a folder", () => choosePack("folder", open), { icon: "folder" }),
      h("p", { class: "muted" }, "Or drop a pack here, or paste levels as text."),
    ),
    drafts.length > 0 && h("h2", {}, "Drafts"),
    drafts.length > 0 &&
      h("ul", { class: "editor-drafts" }, ...drafts.map((draft) => draftItem(draft, options))),
  );
}
