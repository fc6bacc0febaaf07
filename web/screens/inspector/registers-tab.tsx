/** The keypad as a row of lamps, and every register by its name. */
import type { JSX } from "preact";
import { Key } from "../../../vm/registers.ts";
import type { IconName } from "../../ui/icons.ts";
import { Icon } from "../../ui/widgets.tsx";
import { Heading, type TabProps, Value } from "./parts.tsx";
import { KEYS, registerGroups } from "./registers.ts";

const ICONS: Record<Key, IconName> = {
  [Key.Up]: "up",
  [Key.Right]: "right",
  [Key.Down]: "down",
  [Key.Left]: "left",
  [Key.Wait]: "step",
  [Key.Action]: "plus",
  [Key.Action2]: "plus",
  [Key.Action3]: "plus",
  [Key.Click]: "select",
};

function Keypad({ inspection }: TabProps): JSX.Element {
  const down = inspection.keypad.value;
  const { buttons = [] } = inspection.player.cartridge.rom;
  const lacking = [Key.Action2, Key.Action3].filter((_, at) => !buttons[at + 1]);
  return (
    <ul class={`inspector-keypad ${buttons.length > 1 ? "two-rows" : ""}`} aria-label="Keypad">
      {KEYS.filter((key) => !lacking.includes(key)).map((key) => (
        <li class={down & key ? "down" : ""}>
          <span>
            <Icon name={ICONS[key]} />
          </span>
          {Key[key]}
          <small>{key}</small>
        </li>
      ))}
    </ul>
  );
}

export function RegistersTab({ inspection }: TabProps): JSX.Element {
  const { ram, copies, player } = inspection;
  void copies.value;
  return (
    <>
      <Keypad inspection={inspection} />
      {registerGroups(ram, player.cartridge.rom).map(([title, rows]) => (
        <section key={title}>
          <Heading>{title}</Heading>
          <dl class="inspector-values">
            {rows.map((row) => (
              <Value key={row.name} {...row} />
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
