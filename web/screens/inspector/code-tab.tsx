/** One function's code, as `disasm` lists it. A call leads to its function. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { disassembleFunction } from "../../../tools/compiler/disassemble.ts";
import { counted } from "../../../tools/io/wording.ts";
import { MachineFault } from "../../../vm/fault.ts";
import { Op } from "../../../vm/opcodes.ts";
import { Entry, type Program } from "../../../vm/program.ts";
import { validate } from "../../../vm/validator.ts";
import { Button, Choice } from "../../ui/widgets.tsx";
import { labelsOf } from "./inspection.ts";
import type { TabProps } from "./parts.tsx";

const LINES_AT_ONCE = 2000;
/** A line of the listing: its place, its indent, the instruction's name, and the operand. */
const LINE = /^ *(\d+) {2}( *)(\S+)(.*)$/s;

interface ListingProps {
  program: Program;
  index: number;
  open: (index: number) => void;
}

function Listing({ program, index, open }: ListingProps): JSX.Element {
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const [[heading, ...lines], { instructions, name }] = useMemo(
    () => [disassembleFunction(program, index).split("\n"), validate(program)[index]] as const,
    [program, index],
  );
  function line(text: string, at: number): JSX.Element {
    const [, place, indent, word, operand] = LINE.exec(text)!;
    const { op, operand: callee } = instructions[at];
    return (
      <div>
        <small>{place}</small>
        {indent}
        <b class={op >= Op.Choose ? "flow" : ""}>{word}</b>
        {op === Op.Call ? (
          <button type="button" onClick={() => open(callee)}>
            {operand.trim()}
          </button>
        ) : (
          <span class={op === Op.Const ? "number" : ""}>{operand}</span>
        )}
      </div>
    );
  }
  return (
    <div class="inspector-code" role="group" aria-label={`Code of ${name}`} tabindex={0}>
      <p>{heading}</p>
      {lines.slice(0, shown).map(line)}
      {lines.length > shown && (
        <Button label="Show more" kind="small" run={() => setShown(shown + LINES_AT_ONCE)} />
      )}
    </div>
  );
}

export function CodeTab({ inspection }: TabProps): JSX.Element {
  const { player, choices } = inspection;
  const { program } = player.cartridge.rom;
  const labels = useMemo(() => labelsOf(program.functions), [program]);
  /** The functions whose calls have been followed. */
  const [callers, setCallers] = useState<number[]>([]);
  const fault = player.fault.value;
  const wanted = choices.value.function ?? (fault instanceof MachineFault ? fault.where : "");
  const index = labels.includes(wanted) ? labels.indexOf(wanted) : Entry.Frame;
  function open(next: number, from: number[]): void {
    setCallers(from);
    inspection.choose({ function: labels[next] });
  }
  const options = labels.map((label, at) => [at, label] as const);
  const others = options.splice(Entry.Draw + 1).sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <div class="inspector-function">
      <div class="inspector-bar">
        <Button
          label="Back to the caller"
          icon="back"
          kind="small square"
          disabled={callers.length === 0}
          run={() => open(callers[0], callers.slice(1))}
        />
        <Choice
          label="Function"
          isBare
          value={index}
          options={[...options, ...others]}
          set={(next) => open(next, [])}
        />
        <small>{counted(program.functions[index].code.length, "byte")}</small>
      </div>
      <Listing key={index} program={program} index={index} open={(next) => open(next, [index, ...callers])} />
    </div>
  );
}
