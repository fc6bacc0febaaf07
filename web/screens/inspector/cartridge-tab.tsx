/** Where the cartridge's bytes go, and what the machine needs to run it. */
import type { JSX } from "preact";
import { counted } from "../../../tools/io/wording.ts";
import { cartridgeLayout, type SectionInfo } from "../../../tools/packs/cartridge-layout.ts";
import { encodeCartridge } from "../../../vm/cartridge/encode.ts";
import { ramSize } from "../../../vm/memory.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { Heading, type TabProps } from "./parts.tsx";

interface FileLayout {
  bytes: number;
  sections: SectionInfo[];
}

/** The page keeps no file, so it packs one. That takes a moment for a huge pack, and is done once. */
const layouts = new WeakMap<Cartridge, FileLayout>();

function layoutOf(cartridge: Cartridge): FileLayout {
  if (!layouts.has(cartridge)) {
    const file = encodeCartridge(cartridge);
    layouts.set(cartridge, { bytes: file.length, sections: cartridgeLayout(file) });
  }
  return layouts.get(cartridge)!;
}

const grouped = (count: number): string => count.toLocaleString("en");

export function CartridgeTab({ inspection, cartridge }: TabProps & { cartridge: Cartridge }): JSX.Element {
  const { rom, levels, title } = cartridge;
  const { bytes, sections } = layoutOf(cartridge);
  const colour = (at: number): string => `background:hsl(${(45 + at * 108) % 360},70%,68%)`;
  const framing = sections.reduce((left, { packed }) => left - packed, bytes);
  const code = rom.program.functions.reduce((sum, one) => sum + one.code.length, 0);
  const facts = {
    Rules: `${rom.rules}, ${rom.realtime ? "timed" : "not timed"}`,
    Code: `${grouped(code)} bytes in ${counted(rom.program.functions.length, "function")}`,
    RAM: `${grouped(ramSize(rom.program))} bytes`,
    Sounds: rom.sounds.map(({ name }) => name).join(", ") || "none",
    Music: rom.music?.map(({ name, isJingle }) => (isJingle ? `${name} jingle` : name)).join(", ") || "none",
    Engine: inspection.player.machine.engine,
  };
  return (
    <>
      <div class="inspector-cartridge">
        <div>
          <h3>{title || rom.name}</h3>
          <p>{`${counted(levels.length, "level")} · ${grouped(bytes)} bytes`}</p>
          <div class="inspector-shares" aria-hidden="true">
            {sections.map(({ tag, packed }, at) => (
              <span title={tag} style={`flex-grow:${packed};${colour(at)}`} />
            ))}
          </div>
        </div>
      </div>
      <table class="inspector-sections">
        <thead>
          <tr>
            <th>Section</th>
            <th>Holds</th>
            <th>Bytes</th>
            <th>Unpacked</th>
          </tr>
        </thead>
        <tbody>
          {sections.map(({ tag, holds, packed, unpacked }, at) => (
            <tr>
              <td>
                <i style={colour(at)} />
                {tag}
              </td>
              <td>{holds}</td>
              <td>{grouped(packed)}</td>
              <td>{grouped(unpacked)}</td>
            </tr>
          ))}
          <tr>
            <td />
            <td>header, tags and sizes</td>
            <td>{framing}</td>
            <td />
          </tr>
        </tbody>
      </table>
      <Heading>In the machine</Heading>
      <dl class="inspector-facts">
        {Object.entries(facts).map(([name, text]) => [<dt>{name}</dt>, <dd>{text}</dd>])}
      </dl>
    </>
  );
}
