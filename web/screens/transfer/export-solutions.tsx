/** Writes the player's bests in a pack as one file for other programs. */
import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { SolutionFormat } from "../../../tools/game/game.ts";
import { goalsOf } from "../../../tools/game/ranking.ts";
import { packTitle, type ShelfPack } from "../../model/pack.ts";
import type { Recording } from "../../model/recording.ts";
import { closeDialogs, openDialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { withErrorDialog } from "../../ui/error-dialog.ts";
import { ProblemList } from "../../ui/problems.tsx";
import { toast } from "../../ui/toast.ts";
import { Button, CheckField, Choice } from "../../ui/widgets.tsx";
import { app, progressIn } from "../app.ts";
import { runConverter } from "./converter.ts";
import { countOf, underRules } from "./file-list.tsx";

interface Choices {
  rules: string;
  format: string;
  goal: string;
  withAssisted: boolean;
}

/** Each level's best for each goal. As an unassisted win beats any other, a level's are all assisted or none. */
interface Bests {
  pack: ShelfPack;
  wins: { level: number; win: Recording }[];
}

function levelsOf(wins: Bests["wins"]): number {
  return new Set(wins.map(({ level }) => level)).size;
}

async function save({ pack, wins }: Bests, { rules, format, goal }: Choices): Promise<void> {
  const reached = progressIn(pack).reachedLevels;
  const games = wins.map(({ level, win }) => ({ level, moves: win.moves }));
  const written = await runConverter("Exporting solutions", "Nothing was exported.", ({ converter }) =>
    converter.exportWins(app.model.imports.joinTo(pack), games, format, { goal, reached }),
  );
  if (!written) return;
  const { file, solved, warnings } = written;
  closeDialogs();
  download(
    app.model.shelf.rulesetChoice(pack).length > 0 ? file.name.replace(/\.\w+$/, `-${rules}$&`) : file.name,
    file.bytes,
  );
  const summary = `Exported solutions for ${countOf(solved, "level")} of "${packTitle(pack)}"${underRules(rules)}.`;
  if (warnings.length === 0) return toast(summary);
  openDialog({
    title: "Exported, with problems",
    body: [<p>{summary}</p>, <ProblemList problems={warnings} />],
    actions: [{ label: "OK", kind: "primary" }],
  });
}

interface FormProps {
  /** By ruleset. */
  bests: Record<string, Bests>;
  formats: Pick<SolutionFormat, "id" | "name" | "about">[];
  choices: Signal<Choices>;
}

function ExportForm({ bests, formats, choices }: FormProps): JSX.Element {
  const { rules, format, withAssisted } = choices.value;
  const set = (changes: Partial<Choices>): unknown => (choices.value = { ...choices.value, ...changes });
  const { pack } = bests[rules];
  const wins = bests[rules].wins.filter(({ win }) => withAssisted || win.help === "none");
  const assisted = levelsOf(bests[rules].wins.filter(({ win }) => win.help !== "none"));
  const choice = (
    name: "rules" | "format" | "goal",
    label: string,
    all: { id: string; name: string }[],
  ): JSX.Element | false =>
    all.length > 1 && (
      <Choice
        label={label}
        value={choices.value[name]}
        set={(value) => set({ [name]: value })}
        options={all.map((one) => [one.id, one.name] as const)}
      />
    );
  const { name, about } = formats.find(({ id }) => id === format) ?? formats[0];
  return (
    <>
      <div class="row">
        {choice("rules", "Rules", app.model.shelf.rulesetChoice(pack))}
        {choice("format", "Format", formats)}
        {choice("goal", "Prefer", goalsOf(pack.game))}
      </div>
      <p class="muted">{`${name}: ${about[0].toLowerCase()}${about.slice(1)}`}</p>
      {assisted > 0 && (
        <CheckField
          label={`Include ${countOf(assisted, "level")} won only with assistance`}
          value={withAssisted}
          set={(on) => set({ withAssisted: on })}
        />
      )}
      <p role="status">
        {wins.length > 0
          ? `The file will have your best for ${levelsOf(wins).toLocaleString("en")} of ${countOf(pack.keys.length, "level")}.`
          : `You have no ${assisted > 0 ? "unassisted " : ""}win in this pack${underRules(rules)} yet.`}
      </p>
      <div class="row dialog-actions">
        <Button
          label="Export"
          icon="download"
          kind="primary"
          disabled={wins.length === 0}
          run={() => withErrorDialog(() => save({ pack, wins }, choices.value), "Nothing was exported")}
        />
      </div>
    </>
  );
}

export async function openExport(pack: ShelfPack): Promise<void> {
  const { rules } = pack.cartridge.rom;
  const formats = await runConverter("Exporting solutions", "Nothing was exported.", ({ converter }) =>
    converter.solutionFormats(rules),
  );
  if (!formats) return;
  const bests: FormProps["bests"] = {};
  for (const { id } of pack.game.rulesets) {
    const under = await app.model.shelf.load(pack.id, id);
    const wins = pack.keys.flatMap((_, at) =>
      [...new Set(progressIn(under).bests(at + 1))].map((win) => ({ level: at + 1, win })),
    );
    bests[id] = { pack: under, wins };
  }
  const choices = signal({
    rules,
    format: formats[0].id,
    goal: goalsOf(pack.game)[0].id,
    withAssisted: false,
  });
  openDialog({
    title: "Export my solutions",
    body: <ExportForm bests={bests} formats={formats} choices={choices} />,
  });
}
