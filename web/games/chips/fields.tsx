/** The fields that only Chip's Challenge levels and packs have. */
import type { JSX } from "preact";
import { chipsOnMap } from "../../../tools/games/chips/editing/brush.ts";
import { settleOrder } from "../../../tools/games/chips/editing/places.ts";
import type { ChipsLevel, ChipsPack } from "../../../tools/games/chips/level.ts";
import { MAX_COUNT } from "../../../tools/io/limits.ts";
import type { EditorContext, EditorProps } from "../../screens/editor/context.ts";
import { bindLevel, bindPack } from "../../screens/editor/controls.tsx";
import { Button, CheckField, NumberField, TextField } from "../../ui/widgets.tsx";

export type ChipsEditorContext = EditorContext<ChipsLevel, ChipsPack>;
export type ChipsProps = EditorProps<ChipsLevel, ChipsPack>;

export function LevelFields({ editor }: ChipsProps): JSX.Element {
  const chips = bindLevel(editor, "chips");
  const onMap = chipsOnMap(editor.doc.level);
  return (
    <>
      <div class="pair">
        <NumberField label="Chips needed" most={MAX_COUNT} {...chips} />
        <Button label={`Need all ${onMap}`} kind="small" run={() => chips.set(onMap)} />
        <NumberField label="Seconds, or 0" most={MAX_COUNT} {...bindLevel(editor, "time")} />
        <TextField label="Password" {...bindLevel(editor, "password")} />
      </div>
      <TextField label="Hint" rows={2} {...bindLevel(editor, "hint")} />
    </>
  );
}

export function RuleFields({ editor }: ChipsProps): JSX.Element {
  const { doc } = editor;
  const set = (textRules: boolean): void => doc.setLevel(settleOrder({ ...doc.level, textRules }));
  return (
    <>
      <CheckField label="Frogs take a shortest path" {...bindLevel(editor, "pathFrogs")} />
      <CheckField label="Chip text's rules" value={doc.level.textRules} set={set} />
      <p class="muted">
        Every link of a button acts, monsters move in reading order, and with no socket the exit waits for the
        chips.
      </p>
    </>
  );
}

export function PasswordFields({ editor }: ChipsProps): JSX.Element {
  return (
    <>
      <CheckField label="Levels are locked by passwords" {...bindPack(editor, "usePasswords")} />
      <NumberField
        label="Finished after level (0: the last)"
        most={MAX_COUNT}
        {...bindPack(editor, "lastLevel")}
      />
    </>
  );
}
