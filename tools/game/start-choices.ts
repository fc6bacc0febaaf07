/** What a player may choose before the first move. The choices are bits of the machine's options register. */
import { InputError } from "../io/problem.ts";
import { anyOf } from "../io/wording.ts";
import type { GameInfo, StartChoice, StartValue } from "./game.ts";

/** The choices that matter under these rules, each with only the values that the rules tell apart. */
export function startChoicesOf({ startChoices = [] }: GameInfo, rules: string): StartChoice[] {
  return startChoices
    .filter(({ masks }) => masks[rules])
    .map((choice) => ({
      ...choice,
      values: choice.values.filter(({ bits }) => !(bits & ~choice.masks[rules])),
    }));
}

/** The value that `options`, such as a replay's, has for a choice. */
export function chosenValue({ values, masks }: StartChoice, rules: string, options: number): StartValue {
  return values.filter(({ bits }) => bits === (options & masks[rules]))[0];
}

/** The options register for values given by their ids, such as `{ step: 4 }`. Other keys are passed over. */
export function startOptions({ startChoices = [] }: GameInfo, given: object): number {
  let options = 0;
  for (const { name, values } of startChoices) {
    const id = (given as Record<string, unknown>)[name];
    if (id === undefined) continue;
    const value = values.find((one) => one.id === String(id).toUpperCase());
    if (!value) throw new InputError({ message: `${name} must be ${anyOf(values.map((one) => one.id))}` });
    options |= value.bits;
  }
  return options;
}

/** `options` with each value of each choice in turn. */
export function everyStart(choices: StartChoice[], rules: string, options: number): number[] {
  return choices.reduce(
    (starts, { masks, values }) =>
      starts.flatMap((start) => values.map(({ bits }) => (start & ~masks[rules]) | bits)),
    [options],
  );
}
