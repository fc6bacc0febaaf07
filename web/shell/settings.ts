/** The settings page, which is also where progress is exported and imported. */
import { h } from "../dom.ts";
import { createElement, render } from "preact";
import { SettingsForm } from "../play/settings-form.tsx";
import { exportStore } from "../store/backup.ts";
import { store } from "../store/browser.ts";
import { button } from "../ui/button.ts";
import { download } from "../ui/download.ts";
import { withErrorDialog } from "../ui/error-dialog.ts";
import { lettering } from "../ui/lettering.ts";
import { pickFiles } from "../ui/read-files.ts";
import { HOME } from "./addresses.ts";
import { importProgress } from "./import-progress.ts";
import { backLink, heading, menu } from "./page.ts";
import { saveSettings } from "./progress.ts";
import type { Screen } from "./router.ts";

function levelsSection(): HTMLElement {
  const box = h("input", { type: "checkbox", checked: store.read("unlockAll") === true });
  box.addEventListener("change", () => store.write("unlockAll", "", box.checked));
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Levels"),
    h("label", { class: "check" }, box, "Unlock all levels"),
    h("p", { class: "muted" }, "No pack or run will ask for a password."),
  );
}

function progressSection(): HTMLElement {
  const save = async (): Promise<void> => download("tilecart-progress.json", await exportStore());
  const load = (): void =>
    pickFiles("file", (files) => withErrorDialog(async () => importProgress((await files)[0])));
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Your progress"),
    h(
      "p",
      { class: "muted" },
      "One file holds your wins, replays, passwords, settings, packs and drafts. Importing adds to what is here, and keeps the better of two results.",
    ),
    h(
      "div",
      { class: "row" },
      button("Export", () => withErrorDialog(save), { icon: "download" }),
      button("Import", load, { icon: "upload" }),
    ),
  );
}

export function settingsScreen(): Screen {
  const form = h("div");
  render(createElement(SettingsForm, { settings: store.settings, onSettings: saveSettings }), form);
  return menu("Settings", "stack", () => [
    backLink("Shelf", HOME),
    heading(lettering("Settings")),
    h(
      "div",
      { class: "columns" },
      h("section", { class: "card stack" }, h("h2", {}, "Playing"), form),
      h("div", { class: "stack" }, levelsSection(), progressSection()),
    ),
  ]);
}
