/** The editor's first page: begin a pack, open one, or carry on with a draft. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { decodeDraft } from "../../../tools/editor/draft.ts";
import { LevelRunner, type Roms } from "../../../tools/editor/level-runner.ts";
import { newPack } from "../../../tools/editor/levels.ts";
import type { Pack } from "../../../tools/game/pack.ts";
import { editModelOf, GAMES } from "../../../tools/games/index.ts";
import { counted } from "../../../tools/io/wording.ts";
import { unlessFaulty } from "../../../tools/replay/solutions.ts";
import { Machine } from "../../../vm/machine.ts";
import type { Cartridge } from "../../../vm/types.ts";
import type { Draft } from "../../model/drafts.ts";
import { confirmDialog } from "../../ui/dialog.tsx";
import { Mounted } from "../../ui/mounted.tsx";
import { screenPainter } from "../../ui/paint.ts";
import { problemsOf } from "../../ui/problems.tsx";
import { artFor, withShownArt } from "../../ui/shown-art.ts";
import { toast } from "../../ui/toast.ts";
import { Button } from "../../ui/widgets.tsx";
import { app } from "../app.ts";
import { choosePack } from "./files.tsx";
import type { GameEditor } from "./game-editor.ts";
import { servedFolderOf } from "./served-folder.ts";

/** What the editor loads before it starts. */
export interface Resources {
  /** Each built-in ROM with our own levels, by its rules. */
  cartridges: Record<string, Cartridge>;
  roms: Roms;
  /** By game. */
  editors: Record<string, GameEditor>;
}

interface StartProps {
  resources: Resources;
  open: (pack: Pack) => void;
  resume: (draft: Draft) => void;
  exit: () => void;
}

interface Summary {
  picture?: HTMLCanvasElement;
  name: string;
  about: string;
  /** What tells one draft of a pack from another. */
  lastEdit?: string;
}

const FAILURES = {
  late: "The browser is slow to open its storage. Your drafts will be listed here when it answers.",
  blocked: "This browser blocks storage, so drafts last only until this tab closes.",
};

function thumbnail(cartridge: Cartridge): HTMLCanvasElement {
  const machine = new Machine(withShownArt(cartridge));
  const canvas = document.createElement("canvas");
  canvas.setAttribute("aria-hidden", "true");
  machine.boot(1);
  screenPainter(canvas, machine.cartridge.rom.art.palette)(machine.draw({ overview: true }));
  return canvas;
}

function Card({ picture, name, about, lastEdit, run }: Summary & { run: () => void }): JSX.Element {
  return (
    <button type="button" class="editor-card" onClick={run}>
      {picture && <Mounted element={picture} />}
      <span>
        <b>{name}</b>
        {lastEdit && <span>{lastEdit}</span>}
        <span class="muted">{about}</span>
      </span>
    </button>
  );
}

export function describeTime({ updated }: Draft): string {
  const time = new Date(updated);
  const isToday = time.toDateString() === new Date().toDateString();
  const day = isToday ? "today" : `on ${time.toLocaleDateString([], { dateStyle: "medium" })}`;
  return `${day} at ${time.toLocaleTimeString()}`;
}

function summarise(draft: Draft, roms: Roms): Summary {
  try {
    const pack = decodeDraft(draft.bytes, roms);
    const runner = new LevelRunner(pack, roms);
    const index = draft.index in pack.levels ? draft.index : 0;
    const { title, width, height } = pack.levels[index];
    const solved = pack.levels.filter((level) => editModelOf(pack).solutions(level).length > 0).length;
    const facts = [
      runner.rom().name,
      counted(pack.levels.length, "level"),
      solved > 0 && `${solved} with a solution`,
      pack.author && `by ${pack.author}`,
      draft.shelfId && "on the shelf",
      draft.folder && (servedFolderOf(draft) ? "from the folder being served" : "from a game's folder"),
    ];
    return {
      picture: unlessFaulty(() => thumbnail(runner.cartridge(pack.levels[index]))),
      name: pack.title || "Untitled",
      about: facts.filter(Boolean).join(" · "),
      lastEdit: `Level ${index + 1}${title && `, "${title}"`}, ${width} × ${height}, changed ${describeTime(draft)}`,
    };
  } catch (error) {
    return { name: "A draft that cannot be opened", about: problemsOf(error)[0].message };
  }
}

function DraftItem({ draft, roms, run }: { draft: Draft; roms: Roms; run: () => void }): JSX.Element {
  const summary = useMemo(() => summarise(draft, roms), [draft.revision, artFor.value]);
  const remove = async (): Promise<void> => {
    const warning = `"${summary.name}" will be gone from this browser. Files that you saved and packs on the shelf stay.`;
    if (await confirmDialog("Delete this draft?", warning, "Delete"))
      await app.model.drafts
        .remove(draft.id)
        .catch(() => toast("The browser would not delete the draft.", "error"));
  };
  return (
    <li>
      <Card {...summary} run={run} />
      <Button label={`Delete ${summary.name}`} icon="trash" kind="quiet square danger" run={remove} />
    </li>
  );
}

export function StartPage({ resources, open, resume, exit }: StartProps): JSX.Element {
  const { drafts, failure } = app.model.drafts.listed.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    return app.model.drafts.listen(() => app.model.drafts.list());
  }, []);
  const starters = useMemo(
    () =>
      GAMES.map(
        ({ id, name, rulesets, edit }) =>
          edit?.emptyPack && (
            <Card
              key={id}
              picture={thumbnail(resources.cartridges[rulesets[0].id])}
              name={`New ${name} pack`}
              about={resources.editors[id].about ?? ""}
              run={() => open(newPack(edit.emptyPack!()))}
            />
          ),
      ),
    [artFor.value],
  );
  return (
    <main class="editor-start stack">
      <div class="row">
        <Button label="Back" icon="back" kind="quiet" run={exit} />
        <h1 ref={heading} tabindex={-1}>
          Level editor
        </h1>
      </div>
      <div class="editor-cards">{starters}</div>
      <div class="row">
        <Button label="Open files" icon="upload" run={() => choosePack("files", open)} />
        <Button label="Open a folder" icon="folder" run={() => choosePack("folder", open)} />
        <p class="muted">Or drop a pack here, or paste levels as text.</p>
      </div>
      {(failure || drafts.length > 0) && <h2>Drafts</h2>}
      {failure && (
        <p class="muted" role="status">
          {FAILURES[failure]}
        </p>
      )}
      {drafts.length > 0 && (
        <ul class="editor-drafts">
          {drafts.map((draft) => (
            <DraftItem key={draft.id} draft={draft} roms={resources.roms} run={() => resume(draft)} />
          ))}
        </ul>
      )}
    </main>
  );
}
