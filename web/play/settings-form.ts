/** The settings for playing, as a form, and the controls, as a table. */
import { h } from "../dom.ts";
import { COMMAND_NAMES, COMMANDS, type Settings } from "./settings.ts";

export function settingsForm(settings: Settings, onChange: (settings: Settings) => void): HTMLElement {
  const onchange = (): void => onChange((settings = { ...settings, muted: !settings.muted }));
  return h("label", {}, h("input", { type: "checkbox", checked: settings.muted, onchange }), "Mute");
}

export function controlsTable({ keys }: Settings): HTMLElement {
  const rows = COMMAND_NAMES.map((name) =>
    h("tr", {}, h("th", {}, COMMANDS[name].label), h("td", {}, keys[name].join(" "))),
  );
  return h("table", {}, ...rows);
}
