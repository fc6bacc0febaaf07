/** The frame around every menu: the name, the ways to the other menus, and any trouble with storage. */
import { type Child, h } from "../dom.ts";
import { store } from "../store/browser.ts";
import { button } from "../ui/button.ts";
import { lettering } from "../ui/lettering.ts";
import { problemList, problemsOf } from "../ui/problems.tsx";
import { HELP, HOME, SETTINGS } from "./addresses.ts";
import type { Screen } from "./router.ts";

function topBar(): HTMLElement {
  return h(
    "header",
    { class: "top-bar" },
    h(
      "a",
      { class: "brand", href: HOME, title: "Home" },
      h("span", { class: "brand-mark" }),
      lettering("Tilecart"),
    ),
    h(
      "nav",
      { class: "row" },
      button("Help", HELP, { icon: "help", kind: "quiet" }),
      button("Settings", SETTINGS, { icon: "settings", kind: "quiet" }),
    ),
  );
}

function storageNotice(): Child {
  const warning = store.warning.value;
  const advice = h("a", { href: SETTINGS }, "Export it to a file");
  return warning && h("p", { class: "notice" }, `${warning} `, advice, ".");
}

export function menu(title: string, className: string, content: () => Child[]): Screen {
  const mount = (root: HTMLElement): void =>
    root.append(
      h(
        "div",
        { class: "shell" },
        topBar(),
        h("main", {}, storageNotice(), h("div", { class: className }, ...content())),
      ),
    );
  return { title, kind: "menu", mount };
}

/** It takes the focus when its screen opens, so that a screen reader starts there. */
export function heading(content: Child): HTMLElement {
  return h("h1", { tabindex: -1 }, content);
}

/** Gives an element the focus when its screen opens, and if `centred` scrolls to it. */
export function startAt<Control extends HTMLElement>(control: Control, centred: boolean = false): Control {
  control.dataset.start = centred ? "centred" : "";
  return control;
}

export function backLink(label: string, address: string): HTMLElement {
  return button(label, address, { icon: "back", kind: "quiet small back-link" });
}

export function failureScreen(error: unknown, title: string = "This cannot be opened"): Screen {
  // A part of the site that fails to arrive is a TypeError, and browsers remember the failure until a reload.
  const retry = error instanceof TypeError && button("Reload", () => location.reload(), { icon: "restart" });
  return menu(title, "narrow card stack", () => [
    heading(title),
    problemList(problemsOf(error)),
    h("div", { class: "row" }, button("Back to the shelf", HOME, { icon: "back", kind: "primary" }), retry),
  ]);
}
