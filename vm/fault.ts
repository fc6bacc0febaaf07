/** The two ways a cartridge can be bad: refused at load, or stopped while it runs. */

export class CartridgeError extends Error {
  override readonly name = "CartridgeError";
}

const FAULTS = {
  budget: "the program ran too long without finishing",
  stack: "the program's calls are nested too deeply",
  index: "the program used an index outside an array",
  division: "the program divided by zero",
} as const;

export type FaultKind = keyof typeof FAULTS;

export class MachineFault extends Error {
  override readonly name = "MachineFault";
  readonly kind: FaultKind;
  /** The function that was running. */
  readonly where: string;

  constructor(kind: FaultKind, where: string) {
    super(`${kind} fault in ${where}: ${FAULTS[kind]}`);
    this.kind = kind;
    this.where = where;
  }
}
