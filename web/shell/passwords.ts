/** Asking for a password. */
import { h } from "../dom.ts";
import { levelTitle } from "../play/naming.ts";
import { button } from "../ui/button.ts";
import { icon } from "../ui/icons.ts";
import { backLink, heading, menu, startAt } from "./page.ts";
import { levelPicture } from "./pictures.ts";
import { isPassword } from "./progress.ts";
import { go, type Screen } from "./router.ts";
import type { ShelfPack } from "./shelf.ts";

/** `submit` gives what is wrong with the text, or nothing if it has acted on it. */
export function passwordForm(
  label: string,
  action: string,
  submit: (typed: string) => string | void,
): HTMLFormElement {
  const input = h("input", {
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    required: true,
  });
  const complaint = h("p", { class: "complaint", role: "alert" });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    complaint.textContent = submit(input.value) ?? "";
    input.setAttribute("aria-invalid", String(complaint.textContent !== ""));
    input.select();
  };
  const send = button(action, () => {}, { icon: "key" });
  send.setAttribute("type", "submit");
  return h(
    "form",
    { class: "password-form", onsubmit },
    h("label", { class: "field" }, h("span", {}, label), input),
    send,
    complaint,
  );
}

/** Stands in for a locked level, at that level's address. */
export function gateScreen(
  pack: ShelfPack,
  level: number,
  back: [string, string],
  unlock: () => void,
): Screen {
  const title = levelTitle(pack, level);
  const form = passwordForm("Password", "Unlock", (typed) => {
    if (!isPassword(pack, level, typed)) return "That is not this level's password.";
    unlock();
    return void go(location.hash);
  });
  startAt(form.elements[0] as HTMLElement);
  return menu(title, "narrow stack", () => [
    backLink(...back),
    h(
      "div",
      { class: "card gate" },
      h("span", { class: "level-picture locked" }, levelPicture(pack.cartridge, level, "map"), icon("lock")),
      h(
        "div",
        { class: "stack" },
        heading(title),
        h("p", { class: "muted" }, "This level is locked. Give its password, or reach it by playing."),
        form,
      ),
    ),
  ]);
}
