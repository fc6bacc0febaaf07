/** Writes the player's bests in a pack as one file for other programs. */
import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { gameForRules } from "../../tools/games/index.ts";
import { runJob } from "../convert/job.tsx";
import { bestsToExport, type ExportedWin } from "../store/exported-wins.ts";
import { goalsUnder } from "../store/wins.ts";
import { closeDialogs, openDialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { ProblemList } from "../ui/problems.tsx";
import { toast } from "../ui/toast.ts";
import { Button, CheckField, Choice } from "../ui/widgets.tsx";
import { countOf, underRules } from "./set-list.tsx";
import { loadPack, packTitle, progressIn, rulesetChoice, type ShelfPack } from "./shelf.ts";

interface Choices {
  rules: string;
  format: string;
  goal: string;
  withAssisted: boolean;
}

function levelsOf(wins: ExportedWin[]): number {
  return new Set(wins.map(({ level }) => level)).size;
}

async function save(pack: ShelfPack, { rules, format, goal }: Choices, wins: ExportedWin[]): Promise<void> {
  const written = await runJob("Exporting solutions", "Nothing was exported.", ({ converter }) =>
    converter.exportWins(pack.id, rules, format, goal, wins),
  );
  if (!written) return;
  const { file, solved, warnings } = written;
  closeDialogs();
  download(
    rulesetChoice(pack).length > 0 ? file.name.replace(/\.\w+$/, `-${rules}$&`) : file.name,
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
  pack: ShelfPack;
  /** By ruleset. */
  bests: Record<string, ExportedWin[]>;
  choices: Signal<Choices>;
}

function ExportForm({ pack, bests, choices }: FormProps): JSX.Element {
  const { rules, format, goal, withAssisted } = choices.value;
  const set = (changes: Partial<Choices>): unknown => (choices.value = { ...choices.value, ...changes });
  const { solutionFormats: formats = [] } = gameForRules(rules);
  const wins = bests[rules].filter(({ assisted }) => withAssisted || !assisted);
  const assisted = levelsOf(bests[rules].filter((win) => win.assisted));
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
        {choice("rules", "Rules", rulesetChoice(pack))}
        {choice("format", "Format", formats)}
        {choice("goal", "Prefer", goalsUnder(rules))}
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
          run={() =>
            withErrorDialog(
              () => save(pack, { rules, format, goal, withAssisted }, wins),
              "Nothing was exported",
            )
          }
        />
      </div>
    </>
  );
}

export async function openExport(pack: ShelfPack): Promise<void> {
  const { rules } = pack.cartridge.rom;
  const { rulesets, solutionFormats = [] } = gameForRules(rules);
  const bests: FormProps["bests"] = {};
  for (const { id } of rulesets)
    bests[id] = bestsToExport(progressIn(await loadPack(pack.id, id)), pack.keys.length);
  const choices = signal({
    rules,
    format: solutionFormats[0].id,
    goal: goalsUnder(rules)[0].id,
    withAssisted: false,
  });
  openDialog({
    title: "Export my solutions",
    body: <ExportForm pack={pack} bests={bests} choices={choices} />,
  });
}
