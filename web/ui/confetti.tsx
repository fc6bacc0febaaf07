/** Scraps in the colours of the plastics, which burst from the foot of their parent. */
import type { JSX } from "preact";
import { PLASTICS } from "../../tools/packs/listing.ts";

const SCRAPS = 28;

function scrap(_: unknown, index: number): JSX.Element {
  const style = { "--x": `${((index * 37) % 100) - 50}`, "--y": `${((index * index * 13) % 41) - 20}` };
  return <i key={index} class={`colour-${index % PLASTICS.length}`} style={style} />;
}

export function Confetti(): JSX.Element {
  return <span class="confetti">{Array.from({ length: SCRAPS }, scrap)}</span>;
}
