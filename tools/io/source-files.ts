/** Rule code and JSON. Unlike level files they are always UTF-8, so no encoding is guessed. */
import { type BaseIssue, type GenericSchema, safeParse } from "valibot";
import type { NamedFile } from "./files.ts";
import { InputError } from "./problem.ts";

/** Drops a byte order mark, and makes every line end "\n". */
export function readSource({ name: file, bytes }: NamedFile): string {
  // No UTF-8 has these bytes, and UTF-16 starts with one of them.
  if (bytes[0] >= 0xfe) throw new InputError({ file, message: "the file is UTF-16; save it as UTF-8" });
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}

function parseJson(file: NamedFile): unknown {
  const text = readSource(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message);
    const line = position ? text.slice(0, Number(position[1])).split("\n").length : undefined;
    throw new InputError({ file: file.name, line, message: `not valid JSON: ${message}` });
  }
}

/** Throws InputError for the first thing that the schema refuses, in the words of `describe`. */
export function readJson<Value>(
  file: NamedFile,
  schema: GenericSchema<unknown, Value>,
  describe: (issue: BaseIssue<unknown>) => string,
): Value {
  const result = safeParse(schema, parseJson(file), { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError({ file: file.name, message: describe(result.issues[0]) });
}
