/** The part of gifenc that we use. The package has no types. */
declare module "gifenc" {
  /** Gives the red, green and blue of each colour. */
  export function quantize(rgba: Uint8Array, maxColours: number): number[][];
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
