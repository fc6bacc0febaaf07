import { expect, it } from "vitest";
import { Header, Square } from "../../roms/sokoban/layout.ts";
import { playReplay } from "../../tools/replay/replay.ts";
import { stepsReplay } from "../../tools/replay/steps.ts";
import { Machine } from "../../vm/machine.ts";
import { chips, coloursOf, field, lamps, sokoban } from "../replay/games.ts";
import { stopClock } from "./clock.ts";
import { axeViolations, describeBrowser } from "./harness.ts";
import { play } from "./play-helpers.ts";
import { setHidden, soon } from "./shell-steps.ts";

const ANIMATED = { reducedMotion: "no-preference" };
const ROOM = ["#######", "#     #", "#@ $ .#", "#######"];

async function timedLamps() {
  const cartridge = await lamps();
  return { ...cartridge, rom: { ...cartridge.rom, realtime: true } };
}

describeBrowser("the play screen", () => {
  it.each(["modern", "legacy"])(
    "wins with real keys and shows the headless picture, in the %s bundle",
    async (bundle) => {
      const cartridge = sokoban(...ROOM);
      const game = await play(cartridge, { legacy: bundle === "legacy", context: ANIMATED });
      await game.type("wsrrr");
      await game.card.getByText("Moves 5 · Pushes 2").waitFor();
      const machine = new Machine(cartridge);
      playReplay(machine, 1, stepsReplay("udrrr"));
      expect((await game.pixels()).equals(coloursOf(machine))).toBe(true);
      expect((await game.page.locator(".play-canvas").boundingBox()).width).toBe(576);
    },
  );

  it("undoes, redoes, rewinds and restarts, keeps the best, and goes on with Enter", async () => {
    const game = await play(sokoban(...ROOM, "", "Second", ...ROOM));
    const { keyboard } = game.page;
    await game.type("udrzzy");
    await game.counts("Moves", 2);
    await keyboard.down("Backspace");
    await game.advance(3);
    await game.counts("Moves", 0);
    await keyboard.up("Backspace");
    await game.type("udrrr");
    await game.card.waitFor();
    await keyboard.press("KeyR");
    await game.type("rrr");
    await game.card.getByText("New best").waitFor();
    expect(await game.card.textContent()).toContain("Before: Moves 5");
    expect(await axeViolations(game.page)).toEqual([]);
    await keyboard.press("Enter");
    await game.page.getByRole("heading", { name: "Second" }).waitFor();
  });

  it("runs 60 frames a second on any display, and none while the tab is hidden", async () => {
    const game = await play(await timedLamps(), { init: stopClock });
    const framesIn = async (hertz) => {
      const before = await game.counter("Frames");
      await game.advance(2, hertz);
      return (await game.counter("Frames")) - before;
    };
    expect(await framesIn(60)).toBe(0);
    await game.type("r");
    await framesIn(60);
    for (const hertz of [30, 60, 120, 144]) expect(await framesIn(hertz)).toBe(120);
    await game.type("--");
    expect(await framesIn(60)).toBe(60);
    await setHidden(game.page, true);
    expect(await framesIn(60)).toBe(0);
    await setHidden(game.page, false);
    expect([await framesIn(60), await game.card.getByRole("heading").textContent()]).toEqual([0, "Paused"]);
    expect(await game.page.locator(".play-canvas").isVisible()).toBe(false);
    await game.page.keyboard.press("Enter");
    expect(await framesIn(60)).toBe(60);
  });

  it("repeats a held key, ignores the browser's repeats, and lets go when the focus is lost", async () => {
    const game = await play(field("sokoban", 60), { init: stopClock });
    const movesAfter = async (seconds) => {
      await game.advance(seconds);
      return game.counter("Moves");
    };
    await movesAfter(0.1);
    for (let repeat = 0; repeat < 5; repeat++) await game.page.keyboard.down("ArrowRight");
    expect([await movesAfter(0.2), await movesAfter(1)]).toEqual([1, 11]);
    await game.page.evaluate(() => dispatchEvent(new Event("blur")));
    expect(await movesAfter(2)).toBe(11);
  });

  it("shows and speaks the panel, says why a level is lost, and marks an undo as assisted", async () => {
    const rows = ["FOPL FO0/0/0/1 HE CP WT", "## ## ## TA ##"];
    const game = await play(chips("ms", rows, { time: 300, chips: 1, hint: "Mind the <b>water</b>" }));
    const speech = game.page.locator(".play-speech");
    await game.type("r");
    await soon(() => speech.textContent()).toBe("Took yellow key.");
    await game.type("r");
    await soon(() => speech.textContent()).toBe("Right. Hint: Mind the <b>water</b>.");
    expect(await game.page.locator(".play-hint p").textContent()).toBe("Mind the <b>water</b>");
    await game.type("rr");
    await game.card.getByText("You drowned").waitFor();
    expect([await game.counter("Chips"), await speech.textContent()]).toEqual([
      0,
      "You drowned. Enter: Try again.",
    ]);
    expect(await axeViolations(game.page)).toEqual([]);
    await game.type("zd");
    await game.card.getByText("Assisted").waitFor();
  });

  it("says one thing at a time, keeps long notes for the menu, and credits its pack's author, also in a link", async () => {
    const cartridge = { ...sokoban(...ROOM), author: "Someone" };
    cartridge.levels[0].notes = `Push it right. ${"And on. ".repeat(50)}The end.`;
    const game = await play(cartridge);
    const note = () => game.page.locator(".play-note").innerText();
    expect(await note()).toBe("Move with ←↑↓→");
    await game.type("u");
    await soon(note).toBe("Push a box onto every goal.");
    await game.page.getByText("by Someone").waitFor();
    await game.menu("How to play");
    await game.page.getByRole("dialog").getByText("The end.").waitFor();
    await game.button("Close").click();
    await game.menu("Share this level");
    await game.page.goto(await game.page.getByLabel("Link", { exact: true }).inputValue());
    await game.page.locator(".play-title", { hasText: /Shared level.*by Someone/ }).waitFor();
  });

  it("says why a level cannot be played", async () => {
    const cartridge = sokoban(...ROOM);
    cartridge.levels[0].data[Header.Size] = Square.Player;
    const game = await play(cartridge);
    await game.card.getByText("The board has more than one player.").waitFor();
  });

  it("animates a waiting game, unless motion is to be reduced", async () => {
    const game = await play(chips("ms", ["FOPL .. WT TA"]), { context: ANIMATED });
    const first = await game.pixels();
    await soon(async () => first.equals(await game.pixels())).toBe(false);
    await game.page.emulateMedia({ reducedMotion: "reduce" });
    const machine = new Machine(chips("ms", ["FOPL .. WT TA"]));
    machine.boot(1);
    for (let look = 0; look < 3; look++) {
      await game.advance(0.1);
      expect((await game.pixels()).equals(coloursOf(machine, { clock: 0 }))).toBe(true);
    }
  });

  it("plays a game that it has never seen, and shows its fault", async () => {
    const game = await play(await lamps());
    await game.type("l");
    await game.card.getByText("Index fault in frame").waitFor();
    await game.page.keyboard.press("Enter");
    await game.type("erez");
    await game.counts("Lit", 1);
    await game.type("e");
    await game.page.mouse.click(...(await game.place(5, 4)));
    await game.counts("Place", 2);
    await game.type("e");
    await game.card.getByText("Solved!").waitFor();
  });

  it("starts sound at the first gesture, drops effects while it is suspended, and obeys mute", async () => {
    const init = () => {
      const { start } = AudioBufferSourceNode.prototype;
      window.effects = 0;
      AudioBufferSourceNode.prototype.start = function (...rest) {
        if (this.buffer.length > 1 && !this.loop) window.effects++;
        window.output = this.context;
        return start.apply(this, rest);
      };
    };
    const game = await play(field("sokoban"), { init, context: { sound: true } });
    const effects = () => game.page.evaluate(() => window.effects);
    await soon(() => game.type("u").then(effects)).toBeGreaterThan(0);
    await game.page.evaluate(async () => {
      await window.output.suspend();
      window.output.resume = async () => {};
      window.effects = 0;
    });
    await game.type("rl");
    await game.counts("Moves", 3);
    await game.page.evaluate(() => AudioContext.prototype.resume.call(window.output));
    expect(await effects()).toBe(0);
    await game.type("m");
    await game.advance(0.5);
    const before = await effects();
    await game.type("rrr");
    await game.counts("Moves", 6);
    expect([await effects(), await game.button("Mute").getAttribute("aria-pressed")]).toEqual([
      before,
      "true",
    ]);
  });
});
