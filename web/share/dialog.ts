/** The dialog that gives out a link to a level. */
import type { Replay } from "../../tools/replay/replay.ts";
import type { Cartridge } from "../../vm/types.ts";
import { h } from "../dom.ts";
import { openDialog } from "../ui/dialog.tsx";
import { problemsOf } from "../ui/problems.tsx";
import { toast } from "../ui/toast.ts";
import { shareUrl } from "./url.ts";

/** `offer` is a replay that may go along, with its checkbox's label. */
export function showShareDialog(
  cartridge: Cartridge,
  level: number,
  offer?: { label: string; replay: Replay },
): void {
  const field = h("input", { readonly: true, onfocus: () => field.select() });
  const size = h("p", { class: "muted" });
  const box = h("input", { type: "checkbox", onchange: makeUrl });
  function makeUrl(): void {
    try {
      field.value = shareUrl(cartridge, level, box.checked ? offer?.replay : undefined);
      size.textContent = `The level is inside these ${field.value.length} characters. Nothing is uploaded.`;
    } catch (error) {
      field.value = "";
      size.textContent = `Sorry, ${problemsOf(error)[0].message}.`;
    }
  }
  const copy = async (): Promise<void> => navigator.clipboard.writeText(field.value);
  const run = (): boolean => {
    field.focus();
    copy().then(
      () => toast("Link copied."),
      () => toast("The browser refused. Copy the selected link yourself.", "error"),
    );
    return false;
  };
  makeUrl();
  openDialog({
    title: "Share this level",
    body: [
      h("label", { class: "field" }, h("span", {}, "Link"), field),
      size,
      offer && h("label", { class: "check" }, box, offer.label),
    ],
    actions: [{ label: "Copy link", kind: "primary", run }],
  });
}
