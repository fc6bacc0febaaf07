import { afterEach, expect, it, vi } from "vitest";
import { bindKey, bindPad } from "../../web/model/commands.ts";
import { pushedControls, readGamepads } from "../../web/ui/gamepad.ts";
import { memoryModel, profile } from "./profile.ts";

afterEach(() => vi.unstubAllGlobals());

function connect(mapping, axes) {
  const pad = {
    id: "Old pad",
    mapping,
    axes,
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  vi.stubGlobal("navigator", { getGamepads: () => [null, pad] });
  return pad;
}

const DEFAULT_SETTINGS = memoryModel().settings.value;

it("leaves a command without a key if another takes its only one", () => {
  const { keys } = DEFAULT_SETTINGS;
  expect(bindKey(keys, "up", 0, "KeyI")).toEqual({
    keys: { ...keys, up: ["KeyI", "KeyW"], overlay: [] },
    loser: "overlay",
  });
  expect(bindKey(keys, "undo", 0, "")).toEqual({ keys: { ...keys, undo: ["KeyU"] } });
});

it("merges the settings of two tabs one by one, and keys by command", async () => {
  const withKeys = (changes) => ({ keys: { ...DEFAULT_SETTINGS.keys, ...changes } });
  const browser = profile();
  const [first, second] = [await browser.openTab(), await browser.openTab()];
  second.settings.change({ ...withKeys({ undo: ["F2"] }), pads: { "Pad 1.0/2": { up: "Button 3" } } });
  first.settings.change({ muted: true, ...withKeys({ redo: ["F4"] }) });
  first.settings.changeGameSetting("msPace", true);
  await browser.deliver();
  const all = {
    ...DEFAULT_SETTINGS,
    muted: true,
    games: { msPace: true },
    ...withKeys({ undo: ["F2"], redo: ["F4"] }),
  };
  for (const tab of [first, second, await browser.openTab()])
    expect(tab.settings.value).toEqual({ ...all, pads: { "Pad 1.0/2": { up: "Button 3" } } });
  first.settings.change({ pads: {} });
  expect(first.settings.value).toEqual(all);
});

it("reads one direction from a standard pad's stick, and holds it with less tilt", () => {
  const pad = connect("standard", [0.7, -0.9]);
  expect([...readGamepads(DEFAULT_SETTINGS)]).toEqual(["up"]);
  pad.axes = [0, -0.5];
  expect([new Set(), new Set(["up"])].map((held) => readGamepads(DEFAULT_SETTINGS, held).size)).toEqual([
    0, 1,
  ]);
});

it("takes from any other pad only what is bound: buttons, axes and a hat", () => {
  const pad = connect("", [-1, -1, 9 / 7]);
  pad.buttons[12].pressed = true;
  expect(readGamepads(DEFAULT_SETTINGS).size).toBe(0);
  pad.axes = [1, -1, -3 / 7];
  expect(pushedControls(pad)).toEqual(["Button 12", "Axis 0+", "Axis 1−", "Hat 2/2"]);
  const { bindings, loser } = bindPad(
    { up: "Hat 2/2", undo: "Axis 0+", menu: "Button 12" },
    "right",
    "Hat 2/2",
  );
  expect(loser).toBe("up");
  expect([...readGamepads({ pads: { [pad.id]: bindings } })]).toEqual(["right", "undo", "menu"]);
});
