/** The level editor. It shows its first page or one open pack, and keeps a draft of each pack that is changed. */
import "./editor.css";
import "./panels.css";
import { type ComponentChild, render } from "preact";
import { decodeDraft, decodeSetAside, encodeDraft } from "../../../tools/editor/draft.ts";
import { LevelRunner } from "../../../tools/editor/level-runner.ts";
import { PackDocument } from "../../../tools/editor/pack-document.ts";
import type { Ruleset } from "../../../tools/game/game.ts";
import type { Pack } from "../../../tools/game/pack.ts";
import { link } from "../../../tools/packs/link.ts";
import { crc32 } from "../../../vm/cartridge/container.ts";
import type { Draft } from "../../model/drafts.ts";
import { describePack } from "../../model/pack.ts";
import { closeDialogs, confirmDialog, openDialog } from "../../ui/dialog.tsx";
import { ProblemList, problemsOf } from "../../ui/problems.tsx";
import { transferredFiles } from "../../ui/read-files.ts";
import { toast } from "../../ui/toast.ts";
import { Button } from "../../ui/widgets.tsx";
import { app } from "../app.ts";
import { EditorContext } from "./context.ts";
import { tabDraft } from "./draft-keeper.ts";
import { readPack, showProblems } from "./files.tsx";
import type { GameEditor } from "./game-editor.ts";
import { takeLatestBuild } from "./served-folder.ts";
import { describeTime, type Resources, StartPage } from "./start.tsx";
import { Workspace } from "./workspace.tsx";

export interface EditorOptions {
  /** By game. */
  editors: Record<string, GameEditor>;
  /** `level` counts from 1. `shelfId` is given for a pack that the player has added, and `folderId` for a served folder. */
  open?: { pack: Pack; level: number; shelfId?: string; folderId?: number };
  onExit: () => void;
}

const TRANSFERS = ["dragover", "drop", "paste"];

/** Shows the first screen. The result stops the listening for files and builds. */
function begin(
  show: (screen: ComponentChild) => void,
  options: EditorOptions,
  resources: Resources,
  drafts: Draft[],
): () => void {
  const { roms, editors } = resources;
  let current: EditorContext | undefined;

  function showStart(): void {
    current = undefined;
    tabDraft("");
    // Another tab may have changed the draft since it was listed.
    const resumeLatest = async (draft: Draft): Promise<void> =>
      resume((await app.model.drafts.list()).find(({ id }) => id === draft.id) ?? draft);
    show(
      <StartPage
        resources={resources}
        open={(pack) => edit(new PackDocument(pack, roms))}
        resume={resumeLatest}
        exit={options.onExit}
      />,
    );
  }

  function edit(doc: PackDocument, from?: Draft | EditorContext): void {
    current = new EditorContext(doc, editors[doc.pack.game], from);
    show(<Workspace key={current} editor={current} leave={() => app.model.drafts.list().then(showStart)} />);
  }

  function followBuild(): void {
    if (current && takeLatestBuild(current.doc, current.keeper, roms)) edit(current.doc, current);
  }

  function tryToOpen(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!current) showStart();
      showProblems("Nothing was opened", problemsOf(error));
    }
  }

  function resume(draft: Draft, openedFrom?: string): void {
    const { bytes, index, setAside = [] } = draft;
    tryToOpen(() => {
      edit(new PackDocument(decodeDraft(bytes, roms), roms, index, decodeSetAside(setAside, roms)), draft);
      current!.keeper.openedFrom = openedFrom;
      followBuild();
    });
  }

  /** Whether the draft would put just that pack on the shelf. */
  function isShelved({ bytes, shelfId }: Draft): boolean {
    const pack = decodeDraft(bytes, roms);
    return describePack(app.games, link(pack, new LevelRunner(pack, roms).rom())).id === shelfId;
  }

  function openFromShelf({ pack, level, shelfId, folderId }: NonNullable<EditorOptions["open"]>): void {
    const index = level - 1;
    const checksum = folderId ?? crc32(encodeDraft(pack));
    const linked = shelfId && drafts.find((draft) => draft.shelfId === shelfId);
    if (linked && isShelved(linked)) return resume({ ...linked, index });
    const earlier = linked || drafts.find(({ source }) => source === checksum);
    edit(new PackDocument(pack, roms, index));
    current!.keeper.openedFrom = shelfId;
    if (folderId !== undefined) current!.keeper.comeFrom(folderId);
    followBuild();
    if (!earlier) return;
    openDialog({
      title: "You have a draft of this pack",
      body: (
        <p>{`It was last changed ${describeTime(earlier)}. If you start afresh, that draft is kept as well.`}</p>
      ),
      actions: [
        { label: "Start afresh" },
        {
          label: "Carry on with the draft",
          kind: "primary",
          run: () => resume({ ...earlier, index }, shelfId),
        },
      ],
    });
  }

  async function openDropped(pack: Pack): Promise<void> {
    const doc = new PackDocument(pack, roms);
    const name = `"${current?.doc.pack.title || "Untitled"}"`;
    const risk = current?.keeper.isAtRisk
      ? `${name} is not stored. It stays among the drafts only until this tab closes.`
      : current?.testPlay.value && "That ends the test play.";
    if (risk && !(await confirmDialog("Open the dropped pack?", risk, "Open"))) return;
    const isKept = current && !risk && current.keeper.state.value !== "untouched";
    edit(doc);
    if (isKept) toast(`${name} is among your drafts, under Packs.`);
  }

  /** Dropped files open at any time. Pasted ones do on the first page only: in a pack, pasting is for cells. */
  function onTransfer(event: Event): void {
    const { dataTransfer, clipboardData } = event as DragEvent & ClipboardEvent;
    if (!(dataTransfer ? dataTransfer.types.includes("Files") : !current && clipboardData?.types.length))
      return;
    event.preventDefault();
    if (event.type !== "dragover")
      void readPack(transferredFiles((dataTransfer ?? clipboardData) as DataTransfer), openDropped);
  }

  const { open } = options;
  const own = drafts.find(({ id }) => id === tabDraft());
  const stopFollowing = app.model.shelf.liveBuild.subscribe(() => tryToOpen(followBuild));
  if (open) tryToOpen(() => openFromShelf(open));
  else if (own) resume(own);
  else showStart();
  for (const type of TRANSFERS) addEventListener(type, onTransfer);
  return () => {
    stopFollowing();
    for (const type of TRANSFERS) removeEventListener(type, onTransfer);
  };
}

async function loadResources(editors: Resources["editors"]): Promise<Resources> {
  const resources: Resources = { cartridges: {}, roms: {}, editors };
  async function loadRules({ id }: Ruleset): Promise<void> {
    resources.cartridges[id] = await app.model.shelf.loadGame(id);
    resources.roms[id] = resources.cartridges[id].rom;
  }
  await Promise.all(app.games.flatMap(({ id, rulesets }) => (id in editors ? rulesets : [])).map(loadRules));
  return resources;
}

/** Fills `root`, which is as large as the viewport. */
export function mountEditor(root: HTMLElement, options: EditorOptions): { close: () => void } {
  const host = root.appendChild(Object.assign(document.createElement("div"), { className: "editor-host" }));
  let stop: (() => void) | undefined;
  function show(screen: ComponentChild): void {
    if (!host.parentNode) return;
    closeDialogs();
    render(screen, host);
  }
  async function load(): Promise<void> {
    const [resources, drafts] = await Promise.all([loadResources(options.editors), app.model.drafts.list()]);
    if (host.parentNode) stop = begin(show, options, resources, drafts);
  }
  load().catch((error) =>
    show(
      <main class="editor-start stack">
        <h1>The editor could not be loaded</h1>
        <ProblemList problems={problemsOf(error)} />
        <Button label="Back" run={options.onExit} />
      </main>,
    ),
  );
  return {
    close(): void {
      stop?.();
      show(null);
      host.remove();
    },
  };
}
