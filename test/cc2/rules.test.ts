/** The rules that no public replay reaches. The traces in conformance.test.ts hold the others. */
import { describe, expect, test } from "vitest";
import { Gate } from "../../roms/cc2/layout.ts";
import { Key } from "../../vm/registers.ts";
import { Sketch } from "./sketch.ts";

const CRASH = "the original game would crash here";
// Side masks of wires.
const [N, E, S, W] = [1, 2, 4, 8];

describe("losing", () => {
  test.each([
    ["Water", "drowned"],
    ["Slime", "slimed"],
    ["Fire", "burnt"],
    ["JetOn", "burnt"],
    ["RedBomb", "bomb"],
    ["GreenBomb", "bomb"],
    ["BlueTank:N", "caught"],
    ["MirrorMelinda", "caught"],
  ])("a step into %s is %s", (tile, reason) => {
    expect(new Sketch(`@ ${tile}`).play("r").outcome).toBe(reason);
  });

  test("a monster or a sliding block kills, unless the player has a helmet", () => {
    expect(new Sketch("@ . Ball:W").wait(20).outcome).toBe("caught");
    expect(new Sketch("@ ForceWest ForceWest+DirtBlock").wait(20).outcome).toBe("crushed");
    expect(new Sketch("@ Helmet . . Ball:W").play("r....").outcome).toBe("playing");
  });

  test("the death of a player who is not active loses too, and the view goes to her", () => {
    const game = new Sketch("@ # Melinda . Ball:W").wait(20);
    expect([game.outcome, game.machine.panel().player.x]).toEqual(["caught", 2]);
  });

  test("the last exit wins even if a player dies in that sub-tick", () => {
    // Three clones exit for the three players, while force floors carry one of those into water.
    const race = (floors) =>
      new Sketch([
        "@ RedButton RedButton RedButton",
        "Cloner+@ Exit",
        `ForceEast+@ ${"ForceEast ".repeat(floors)}Water`,
      ]).play("rrr..");
    expect(race(5).outcome).toBe("drowned");
    expect([race(6).outcome, race(6).actors]).toEqual(["won", expect.arrayContaining(["splash 7,2"])]);
  });

  test("the clock runs out in the sub-tick that would leave it at 1", () => {
    const game = new Sketch("@ .", { time: 1 }).wait(58);
    expect([game.outcome, game.counter("Time")]).toEqual(["playing", 1]);
    expect([game.wait(1).outcome, game.counter("Time")]).toEqual(["out of time", 0]);
  });

  test("a time penalty ends an untimed level, unless the clock is paused", () => {
    expect(new Sketch("@ TimePenalty").play("r").outcome).toBe("out of time");
    expect(new Sketch("@ Stopwatch TimePenalty").play("rr...").outcome).toBe("playing");
  });

  test("a search from an unwired blue teleport hangs on a later circuit once it has wrapped", () => {
    expect(new Sketch(["@ BlueTeleport .", `BlueTeleport . BlueTeleport:${S}`]).play("r").outcome).toBe(
      CRASH,
    );
    const game = new Sketch(["@ BlueTeleport . .", `BlueTeleport:${S} . BlueTeleport .`]).play("r.");
    expect([game.outcome, game.actors]).toEqual(["playing", ["chip 3,1"]]);
    const earlier = new Sketch([`@ . Floor:${S} BlueTeleport .`, `. . BlueTeleport:${N}`]);
    expect(earlier.play("rrr.").outcome).toBe("playing");
  });

  test("a level with no player cannot be played", () => {
    expect(new Sketch("Exit").machine.panel()).toMatchObject({ outcome: "unplayable" });
  });
});

describe("absent actors", () => {
  // The ball leaves a splash on the turtle, and the player replaces that as the occupant.
  const absent = () => new Sketch("@ BowlingBall Flippers Turtle . . . . . . . .").play("rrre.");

  test("a player is absent once the splash that he replaced has gone, and until he sets off", () => {
    const game = absent();
    expect(game.actors[0]).toBe("chip 3,0 absent");
    expect(game.play("l").actors[0]).toBe("chip 2,0");
  });

  test("an absent player who drops a tool loses", () => {
    expect(absent().play("e").outcome).toBe(CRASH);
  });

  test("no monster finds an absent player", () => {
    const game = new Sketch([
      "@ BowlingBall Flippers Turtle .",
      ...Array(6).fill("# # # . #"),
      "# # # Glider:N #",
    ]);
    expect(game.play("rrre....").outcome).toBe("playing");
  });
});

describe("wired blue teleports", () => {
  const through = (gate) => [`@ BlueTeleport:${S} .`, `. Gate:${gate} .`, `. BlueTeleport:${N} .`];

  test("an actor passes through a gate whose output is live, and that takes a sub-tick", () => {
    const game = new Sketch(through(Gate.Inverter + 2)).hold(Key.Right, 14);
    expect(game.actors).toEqual(["chip 1,1 absent"]);
    expect(game.wait(1).actors).toEqual(["chip 1,2"]);
  });

  test("a gate whose output is dead does not accept it", () => {
    expect(new Sketch(through(Gate.And)).play("r.").actors).toEqual(["chip 2,0"]);
  });

  test("it stays inside while it has no way on, and another is not accepted", () => {
    const game = new Sketch([
      `Ball . @ BlueTeleport:${S} . . . . .`,
      `. . . Gate:${Gate.Inverter + 2}`,
      `. . . BlueTeleport:${N} #`,
    ]);
    expect(game.play("r...").actors).toEqual(["ball 5,0", "chip 3,1 absent"]);
  });
});

describe("lone and banned teleports", () => {
  test.each(["Red", "Green", "Yellow"])("a lone %s one is slid across", (colour) => {
    const game = new Sketch(`@ ${colour}Teleport . .`).play("r..");
    expect([game.actors, game.at(1), game.ram.generatorB[0]]).toEqual([["chip 2,0"], `${colour}Teleport`, 0]);
  });

  test("a yellow one that leads nowhere is taken, but not from under a ban sign", () => {
    expect(new Sketch("@ YellowTeleport . YellowTeleport #").play("r.").tools).toEqual(["Yellow teleport"]);
    const banned = "@ YellowTeleport+Ban . YellowTeleport #";
    expect(new Sketch(banned).play("r.").tools).toEqual([]);
    expect(new Sketch(banned, { hasCc1Boots: true }).play("r.").at(1)).toBe("Floor");
  });

  test("a red one whose wire leads nowhere is off", () => {
    expect(new Sketch(`@ RedTeleport:${N} . RedTeleport .`).play("r..").actors).toEqual(["chip 2,0"]);
  });

  test("a bowling ball that is stuck on one breaks", () => {
    const game = new Sketch("@ BowlingBall . BlueTeleport #").play("re..");
    expect(game.actors).toEqual(["chip 1,0", "explosion 3,0"]);
  });
});

describe("CC1 boots", () => {
  const options = { hasCc1Boots: true };

  test("boots are owned once and never dropped, and other tools are left lying", () => {
    const game = new Sketch("@ Skates Skates Helmet Flippers .", options).play("rrrrre");
    expect(game.tools).toEqual(["Skates", "Flippers"]);
    expect([2, 3, 5].map((x) => game.at(x))).toEqual(["Floor", "Floor+Helmet", "Floor"]);
  });

  test("a yellow teleport takes no boot's place", () => {
    const game = new Sketch(
      "@ Skates YellowTeleport FireBoots Flippers SuctionBoots YellowTeleport #",
      options,
    );
    expect([game.play("rr.rrr").at(2), game.tools.length]).toEqual(["Floor", 4]);
  });

  test("a ban sign still refuses, but makes nothing inert", () => {
    const game = new Sketch("@ Skates+Ban Skates+Ban", options).play("rr");
    expect([game.actors, game.tools]).toEqual([["chip 1,0"], ["Skates"]]);
  });
});

test("flame jets play the game of life once in each period, with fires as neighbours and edges that wrap", () => {
  const game = new Sketch(
    ["JetOn JetOn . . JetOn", "JetOff . . . .", ". . @ . .", "Fire . . . .", "JetOff . . . ."],
    { jetPeriod: 10 },
  );
  const jets = () => [game.at(0, 0), game.at(1, 0), game.at(4, 0), game.at(0, 1), game.at(0, 4)];
  game.wait(10);
  expect(jets()).toEqual(["JetOn", "JetOff", "JetOff", "JetOn", "JetOff"]);
  game.wait(1);
  expect(jets()).toEqual(["JetOff", "JetOff", "JetOff", "JetOff", "JetOff"]);
});

describe("transmogrifiers", () => {
  test("a blob becomes what the main generator says", () => {
    // Its first two moves are refused. It draws 1, 3 and 7 to move, and then 15 for its form.
    const game = new Sketch([
      "# Transmogrifier #",
      "Transmogrifier Blob Transmogrifier",
      "# Transmogrifier #",
      "# # @",
    ]);
    expect(game.wait(26).actors[0]).toMatch(/^bug /);
  });

  test("a ghost is unchanged", () => {
    expect(new Sketch(["Ghost Transmogrifier .", "@"]).wait(14).actors[0]).toBe("ghost 1,0");
  });

  test("a blue tank's reversal sends the yellow tank that it becomes straight on, once", () => {
    const game = new Sketch(["BlueTank Transmogrifier . .", "ForceEast+@ BlueButton"], {});
    expect(game.wait(60).actors[0]).toBe("yellow-tank 2,0");
  });

  test("a yellow tank's order turns the blue tank that it becomes round", () => {
    const game = new Sketch([
      ". YellowTank Transmogrifier . .",
      "@ YellowButton #",
      "BlueTank ForceEast YellowButton #",
    ]).play("r....");
    expect(game.actors[0]).toBe("blue-tank 0,0");
  });
});

describe("canopies", () => {
  test("a blast takes the panel and spares what is under it", () => {
    const game = new Sketch([". Canopy+Thin:1+RedKey+Gravel", "@ Dynamite . . . . ."])
      .play("rerrrr")
      .wait(240);
    expect([game.at(1), game.ram.cover[1], game.at(1, 1)]).toEqual(["Gravel+RedKey", 0, "Fire"]);
  });

  test("a blob goes under one, but not from one to the next", () => {
    expect(new Sketch(["Blob Canopy", "# #", "@"]).wait(15).actors[0]).toBe("blob 1,0");
    expect(new Sketch(["Blob+Canopy Canopy", "# #", "@"]).wait(15).actors[0]).toBe("blob 0,0");
  });
});

test("a ghost goes through a swivel's walls and does not turn it", () => {
  const game = new Sketch(["Ghost SwivelNorthWest SwivelNorthEast . .", "@"]).wait(30);
  expect([game.actors[0], game.at(1), game.at(2)]).toEqual([
    "ghost 3,0",
    "SwivelNorthWest",
    "SwivelNorthEast",
  ]);
});

test("a glider does not sink a turtle", () => {
  expect(new Sketch(["Glider Turtle . .", "@"]).wait(20).at(1)).toBe("Turtle");
  expect(new Sketch(["Ball Turtle . .", "@"]).wait(20).at(1)).toBe("Water");
});

describe("tracks", () => {
  const [SOUTH_WEST, NORTH_WEST] = [4, 8];

  test("one with no way out keeps the actor in", () => {
    expect(new Sketch([". . .", `@ Track:${SOUTH_WEST} .`]).play("rlurd").actors).toEqual(["chip 1,1"]);
  });

  test("a way out with a thin wall is passed over for the next", () => {
    const fork = (more) =>
      new Sketch([". . .", `@ Track:${SOUTH_WEST | NORTH_WEST}${more} .`, ". . ."]).play("rr");
    expect(fork("").actors).toEqual(["chip 1,2"]);
    expect(fork(`+Thin:${S}`).actors).toEqual(["chip 1,0"]);
  });
});

describe("bowling balls", () => {
  test("a black button takes no notice of one that is dropped on it", () => {
    const game = new Sketch([`@ BowlingBall BlackButton:${S} . . . .`, `. . Floor:${N}`]).play("rre.");
    expect(game.isLive(2, 1)).toBe(false);
    expect(game.play("l").isLive(2, 1)).toBe(true);
  });

  test("one that cannot roll is lost when a fifth tool is met, and the tool is not taken", () => {
    const game = new Sketch("@ BowlingBall Skates Eye Foil Helmet SteelWall").play("rrrrr");
    expect([game.tools, game.at(5), game.actors]).toEqual([
      ["Skates", "Eye", "Foil"],
      "Floor+Helmet",
      ["chip 5,0"],
    ]);
  });
});

describe("wires", () => {
  test("a counter is unchanged when both its inputs rise together", () => {
    const counter = (sides) =>
      new Sketch([`Gate:${Gate.Counter + 5} Floor:${sides}`, `Floor:${N | E} SwitchOn:${N | W} @`]);
    expect(
      counter(W | S)
        .wait(5)
        .modifierAt(0),
    ).toBe(Gate.Counter + 5);
    expect(counter(0).wait(5).modifierAt(0)).toBe(Gate.Counter + 4);
  });

  test("a tunnel with no partner leads nowhere", () => {
    const game = new Sketch(`SwitchOn:${E} Floor:${W | E | (E << 4)} Floor:${W} @`).wait(3);
    expect([game.isLive(1), game.isLive(2)]).toEqual([true, false]);
  });

  test("they join from the end of a row to the start of the next", () => {
    expect(new Sketch([`@ SwitchOn:${E}`, `Floor:${W} .`]).wait(3).isLive(0, 1)).toBe(true);
  });
});

describe("buttons with nothing to work", () => {
  test("an empty cloner does nothing", () => {
    expect(new Sketch("@ RedButton Cloner .").play("r.").actors).toEqual(["chip 1,0"]);
  });

  test("a cloner does nothing while its occupant is arriving", () => {
    const game = new Sketch(["Rover:E Cloner . #", "# # # #", "@ RedButton"]);
    expect(game.play("r").actors).toHaveLength(2);
  });

  test("a button whose trap has been blown up does nothing", () => {
    const game = new Sketch("ClosedTrap @ Dynamite . . . . BrownButton").play("rerrrr").wait(240).play("r");
    expect([game.outcome, game.at(0)]).toEqual(["playing", "Floor"]);
  });
});

test("an action that a replay holds acts on every beat", () => {
  const game = new Sketch("@ Skates Eye Foil").play("rrr");
  expect(game.hold(Key.Action2, 6).tools).toEqual(["Foil", "Skates", "Eye"]);
});

test("a row of 100 ice blocks is pushed, and a longer one is not", () => {
  const row = (length) => new Sketch(`@ ${"IceBlock ".repeat(length)}.`).play("r").actors[0];
  expect([row(100), row(101)]).toEqual(["chip 1,0", "chip 0,0"]);
});

test("hundreds of actors can teleport at once on the largest map", () => {
  const row = (y) => (y % 10 === 5 ? "Ball GreenTeleport . . . " : ". . . . . ").repeat(20);
  const game = new Sketch(["@+Thin:15", ...Array.from({ length: 99 }, (_, y) => row(y))]).wait(30);
  expect([game.outcome, game.actors.length]).toEqual(["playing", 201]);
});
