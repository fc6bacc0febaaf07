import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { mergeRecords, recordsToFile } from "../../web/store/merge-file.ts";
import { DEFAULT_SETTINGS } from "../../web/store/settings.ts";
import { profile } from "./tabs.ts";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const withKeys = (changes) => ({ keys: { ...DEFAULT_SETTINGS.keys, ...changes } });

it("merges the settings of two tabs one by one, and keys by command", async () => {
  const browser = profile();
  const [first, second] = [await browser.openTab(), await browser.openTab()];
  second.changeSettings({ ...withKeys({ undo: ["KeyJ"] }), pads: { "Pad 1.0": { up: "Button 3" } } });
  first.changeSettings({ muted: true, ...withKeys({ redo: ["KeyK"] }) });
  await browser.deliver();
  const all = { ...DEFAULT_SETTINGS, muted: true, ...withKeys({ undo: ["KeyJ"], redo: ["KeyK"] }) };
  for (const tab of [first, second, await browser.openTab()])
    expect(tab.settings.value).toEqual({ ...all, pads: { "Pad 1.0": { up: "Button 3" } } });
  first.changeSettings({ pads: {} });
  expect(first.settings.value).toEqual(all);
});

it("takes from an open tab of release 0.1 just what it changes", async () => {
  const old = fixture("progress-1").records["settings/"];
  const browser = profile([["settings/", old]]);
  const tab = await browser.openTab();
  expect(tab.settings.value).toMatchObject(old.value);
  tab.changeSettings({ overview: false, volume: 10 });
  const oldTabWrites = (changes) =>
    browser.records.set("settings/", { time: browser.now(), value: { ...old.value, ...changes } });
  oldTabWrites({ muted: true });
  tab.receive("settings/", browser.records.get("settings/"));
  expect(tab.settings.value).toMatchObject({ overview: false, volume: 10, muted: true });
  oldTabWrites({ muted: false });
  expect((await browser.openTab()).settings.value).toMatchObject({
    overview: false,
    volume: 10,
    muted: false,
  });
  expect(browser.records.get("version")).toBe(1);
});

it.each([
  ["progress-1", { overview: true }],
  ["progress-1-settings", { muted: true, ...withKeys({ undo: ["KeyJ"] }) }],
])("adds the settings of %s to those chosen before it was written", async (name, expected) => {
  const tab = await profile([["setting/volume", { time: 1, value: 10 }]]).openTab();
  expect((await mergeRecords(tab, fixture(name))).damaged).toEqual([]);
  expect(tab.settings.value).toEqual({ ...DEFAULT_SETTINGS, volume: 10, ...expected });
});

it("exports the settings in parts, and whole for release 0.1", async () => {
  const tab = await profile().openTab();
  tab.changeSettings({ muted: true });
  tab.changeSettings(withKeys({ undo: ["KeyJ"] }));
  const { records, settings } = fixture("progress-1-settings");
  expect(recordsToFile(tab)).toMatchObject({ records, settings });
});
