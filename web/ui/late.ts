/** A part of the page that is downloaded when it is first needed. web/entries/parts.ts lists them all. */

export class Late<Module> {
  /** Undefined until the part has loaded. */
  now: Module | undefined;

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<Module> {
    return (this.now ??= await this.fetch());
  }
}
