import { afterEach, expect, it, vi } from "vitest";
import { bindKey, bindPad, DEFAULT_SETTINGS, readSettings } from "../../web/store/settings.ts";
import { pushedControls, readGamepads } from "../../web/ui/gamepad.ts";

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

it("gives a command that loses its only key the one that came free, unless that is Esc", () => {
  const { keys } = DEFAULT_SETTINGS;
  expect(bindKey(keys, "undo", 0, "KeyR")).toEqual({
    keys: { ...keys, undo: ["KeyR", "KeyU"], restart: ["KeyZ"] },
    loser: "restart",
  });
  expect(bindKey(keys, "menu", 0, "KeyR")).toEqual({
    keys: { ...keys, menu: ["KeyR"], restart: [] },
    loser: "restart",
  });
  expect(bindKey(keys, "undo", 0, "")).toEqual({ keys: { ...keys, undo: ["KeyU"] } });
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
  expect([...readGamepads(readSettings({ pads: { [pad.id]: bindings } }))]).toEqual([
    "right",
    "undo",
    "menu",
  ]);
});
