/** Compile errors. They are collected, so that one compile reports them all. */
import { InputError } from "../io/problem.ts";
import { placeIn } from "../io/source-place.ts";

/** More would scroll the first ones out of sight. */
const MAX_SHOWN = 50;

interface File {
  path: string;
  text: string;
}

export class CompileError extends Error {
  readonly file: File;
  readonly offset: number;
  /** Of the errors with one topic, only the first is reported. By default it is the place. */
  readonly topic: string;

  constructor(file: File, offset: number, message: string, topic: string = String(offset)) {
    super(message);
    this.file = file;
    this.offset = offset;
    this.topic = `${file.path}:${topic}`;
  }
}

/** A limit was passed, and going on would only pass it again. */
export class FatalError extends CompileError {}

/** Gives up on something that depends on what is unknown: nothing true could be said about it. */
export class Abandoned extends Error {}

export class Errors {
  private readonly byTopic = new Map<string, CompileError>();

  get isEmpty(): boolean {
    return this.byTopic.size === 0;
  }

  add(error: CompileError): void {
    if (error.offset < (this.byTopic.get(error.topic)?.offset ?? Infinity))
      this.byTopic.set(error.topic, error);
  }

  /** Notes the error if the work fails, and gives `undefined`. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof CompileError && !(error instanceof FatalError)) this.add(error);
      else if (!(error instanceof Abandoned)) throw error;
      return undefined;
    }
  }

  /** Gives what has been noted, and forgets it. */
  take(): CompileError[] {
    const all = [...this.byTopic.values()];
    this.byTopic.clear();
    return all;
  }

  /** Throws an InputError with all that was noted, if the work leaves or throws any error. */
  reporting<T>(work: () => T): T {
    try {
      const result = work();
      if (this.isEmpty) return result;
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.add(error);
    }
    throw this.asInputError();
  }

  private asInputError(): InputError {
    const all = this.take().sort(
      (a, b) => a.file.path.localeCompare(b.file.path, "en") || a.offset - b.offset,
    );
    const shown = all.slice(0, MAX_SHOWN).map(({ file, offset, message }) => {
      const { line, column, quotation } = placeIn(file.text, offset);
      return { problem: { file: file.path, line, column, message }, quotation };
    });
    const error = new InputError(...shown.map(({ problem }) => problem));
    const lines = error.message.split("\n").map((heading, at) => `${heading}\n${shown[at].quotation}`);
    if (all.length > MAX_SHOWN) lines.push(`and ${all.length - MAX_SHOWN} more`);
    error.message = lines.join("\n");
    return error;
  }
}
