/** Buttons, and links that look like them. */
import { h } from "../dom.ts";
import { icon, type IconName } from "./icons.ts";

export interface ButtonOptions {
  icon?: IconName;
  /** More classes: primary, quiet, danger, small. With "square" only the icon shows. */
  kind?: string;
}

/** `action` is what to do, or an address to go to. */
export function button(
  label: string,
  action: string | (() => unknown),
  options: ButtonOptions = {},
): HTMLElement {
  const { kind = "" } = options;
  const name = kind.includes("square") ? label : undefined;
  const attributes = { class: `button ${kind}`.trim(), "aria-label": name, title: name };
  const content = [options.icon && icon(options.icon), !name && h("span", {}, label)];
  return typeof action === "string"
    ? h("a", { ...attributes, href: action }, ...content)
    : h("button", { ...attributes, type: "button", onclick: () => action() }, ...content);
}
