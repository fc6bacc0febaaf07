/** The part of gifenc that we use. The package has no types. */
declare module "gifenc" {
  /** Gives the red, green and blue of each colour. */
  export function quantize(
    rgba: Uint8Array,
    maxColours: number,
    options: { format: "rgb565" | "rgb444" },
  ): number[][];
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
