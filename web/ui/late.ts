/** A part of the page that is downloaded when it is first needed. web/entries/parts.ts lists them all. */

export class Late<Module> {
  /** Undefined until the part has loaded. */
  now: Module | undefined;
  private loading: Promise<Module> | undefined;

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** Callers share one download, so they go on in the order that they asked. Two `import()`s can end in either order. */
  load(): Promise<Module> {
    return (this.loading ??= this.fetch().then(
      (module) => (this.now = module),
      (error) => {
        this.loading = undefined;
        throw error;
      },
    ));
  }
}
