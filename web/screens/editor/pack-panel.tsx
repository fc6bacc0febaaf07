/** The pack: its levels in order, and its own texts and settings. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { copyOfLevel, newLevel } from "../../../tools/editor/levels.ts";
import type { Pack } from "../../../tools/game/pack.ts";
import { gameOf, rulesOf } from "../../../tools/games/index.ts";
import { InputError } from "../../../tools/io/problem.ts";
import { Button, Choice, TextField } from "../../ui/widgets.tsx";
import type { EditorContext, EditorProps } from "./context.ts";
import { bindPack, type Command, CommandButtons, Panel, type PanelProps } from "./controls.tsx";
import { choosePack } from "./files.tsx";
import { overviewCommand } from "./overview.tsx";

/** Of a longer pack, those round the open level are listed. */
const MOST_LISTED = 1000;
/** A tick needs a replay, so the ticks come a few at a time, between the designer's actions. */
const SLICE_MS = 12;

function LevelList({ editor: { doc } }: EditorProps): JSX.Element {
  const first = Math.max(0, Math.min(doc.index - MOST_LISTED / 2, doc.pack.levels.length - MOST_LISTED));
  const levels = doc.pack.levels.slice(first, first + MOST_LISTED);
  const waiting = levels.filter((level) => !doc.isVerified(level));
  const [slices, setSlices] = useState(0);
  useEffect(() => {
    if (waiting.length === 0) return;
    const end = performance.now() + SLICE_MS;
    for (const level of waiting) if (performance.now() < end) doc.solutionOf(level);
    setSlices(slices + 1);
  });
  const options = useMemo(
    () =>
      levels.map((level, row) => (
        <option key={first + row} value={first + row}>
          {`${first + row + 1}. ${level.title}${doc.isVerified(level) && doc.solutionOf(level) ? " ✓" : ""}`}
        </option>
      )),
    [doc.pack, first, waiting.length],
  );
  return (
    <select
      size={9}
      aria-label="Levels"
      aria-busy={waiting.length > 0}
      value={doc.index}
      onChange={({ currentTarget }) => doc.open(Number(currentTarget.value))}
    >
      {options}
    </select>
  );
}

function listCommands({ doc }: EditorContext): Command[] {
  const move = (label: string, icon: Command["icon"], by: number): Command => ({
    label,
    icon,
    run: () => doc.moveLevel(doc.index + by),
    enabled: () => doc.index + by in doc.pack.levels,
  });
  const join = (other: Pack): void => {
    if (other.game !== doc.pack.game || other.cartridge?.rom.rules !== doc.pack.cartridge?.rom.rules)
      throw new InputError({ message: "those levels are for another game" });
    doc.insertLevels(other.levels);
  };
  return [
    { label: "Add a level", icon: "plus", run: () => doc.insertLevels([newLevel(doc.pack)]) },
    {
      label: "Copy the level",
      icon: "copy",
      run: () => doc.insertLevels([copyOfLevel(doc.pack, doc.level)]),
    },
    { label: "Add levels from files", icon: "upload", run: () => choosePack("files", join) },
    move("Move the level up", "up", -1),
    move("Move the level down", "down", 1),
    {
      label: "Remove the level",
      icon: "trash",
      run: () => doc.removeLevel(),
      enabled: () => doc.pack.levels.length > 1,
    },
  ];
}

export function PackPanel({ editor, hidden }: PanelProps): JSX.Element {
  const { pack } = editor.doc;
  const [heading, details] = editor.parts.slots?.packDetails ?? ["Credits"];
  const rulesets = gameOf(pack).rulesets.map(({ id, name }) => [id, name] as const);
  return (
    <Panel label="Pack" hidden={hidden}>
      <TextField label="Pack title" {...bindPack(editor, "title")} />
      <div class="editor-group spread">
        <CommandButtons commands={listCommands(editor)} />
      </div>
      {!hidden && <LevelList editor={editor} />}
      <Button label="See all levels" icon="grid" kind="small" run={overviewCommand(editor).run} />
      {rulesets.length > 1 && (
        <Choice label="Rules" options={rulesets} value={rulesOf(pack)} set={bindPack(editor, "rules").set} />
      )}
      <details>
        <summary>{heading}</summary>
        <TextField label="Pack author" {...bindPack(editor, "author")} />
        <TextField label="Pack notes" rows={3} {...bindPack(editor, "notes")} />
        {details}
      </details>
    </Panel>
  );
}
