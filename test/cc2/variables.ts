/** Live views of the Chip's Challenge 2 ROM's variables. */

/** As the traces name them, by the ROM's numbers. */
// prettier-ignore
export const KINDS = [
  "", "chip", "melinda", "mirror-chip", "mirror-melinda", "dirt-block", "ice-block", "arrow-block", "bug", "paramecium",
  "glider", "fireball", "ball", "walker", "blob", "red-teeth", "blue-teeth", "mimic", "blue-tank", "yellow-tank", "rover",
  "ghost", "bowling-ball", "dynamite", "splash", "explosion",
];
// Two bits of an actor's state, and one that it does not have.
export const HELD = 1 << 1;
export const OVERRIDE = 1 << 6;
export const ABSENT = 1 << 16;

const GLOBALS =
  "active chipsRequired bonus clock isPaused generatorA generatorB blobValue forceDirection slotsUsed";
const ARRAYS = "terrain modifier item cover occupant presses memory arms circuitOf power liveHalf";
const FIELDS = "kind state cell facing cooldown slide queued arrows timer keys tools serial";

export function variablesOf(machine) {
  const views = (names, prefix = "") => names.split(" ").map((name) => [name, machine.symbol(prefix + name)]);
  const ram = Object.fromEntries([...views(GLOBALS), ...views(ARRAYS), ...views(FIELDS, "actors[].")]);
  return {
    ...ram,
    /** In a trace's terms. Of remains it keeps no facing or slide, and gives their life as their count. */
    actor(slot) {
      const [kind, cell] = [ram.kind[slot], ram.cell[slot]];
      const absent = ram.occupant[cell] === slot ? 0 : ABSENT;
      if (kind >= KINDS.indexOf("splash"))
        return {
          kind,
          cell,
          facing: 0,
          count: ram.timer[slot],
          slide: 0,
          state: absent,
          queued: 4,
          arrows: 0,
        };
      return {
        kind,
        cell,
        facing: ram.facing[slot],
        count: ram.cooldown[slot],
        slide: ram.slide[slot],
        state: (ram.state[slot] & (HELD | OVERRIDE)) | absent,
        queued: ram.queued[slot],
        arrows: ram.arrows[slot],
      };
    },
    liveSides(cell) {
      let sides = 0;
      for (let side = 0; side < 4; side++)
        sides |= ram.power[ram.liveHalf[0] + ram.circuitOf[4 * cell + side]] << side;
      return sides;
    },
  };
}
