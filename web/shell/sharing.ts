/** Giving out a link to a level, and playing one that has been received. */
import { h } from "../dom.ts";
import { readShareLink, shareLink } from "../share/link.ts";
import { button } from "../ui/button.ts";
import { openDialog } from "../ui/dialog.ts";
import { toast } from "../ui/toast.ts";
import { HOME, packAddress } from "./addresses.ts";
import { gameScreen, leadsTo } from "./game.ts";
import { failureScreen } from "./page.ts";
import { bestWin } from "./progress.ts";
import { go, type Screen } from "./router.ts";
import { addToShelf, describePack, type ShelfPack } from "./shelf.ts";

export function openShareDialog(pack: ShelfPack, level: number): void {
  const best = bestWin(pack, level);
  const link = h("input", { readonly: true, onfocus: () => link.select() });
  const withReplay = h("input", { type: "checkbox", onchange: update });
  function update(): void {
    link.value = shareLink(pack.cartridge, level, withReplay.checked ? best?.replay : undefined);
  }
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link.value);
      toast("Link copied.");
    } catch {
      link.focus();
      toast("The browser refused. Copy the selected link yourself.", "error");
    }
  }
  update();
  openDialog({
    title: "Share this level",
    body: [
      h("p", { class: "muted" }, "The level is inside the link, so whoever opens it can play at once."),
      h("label", { class: "field" }, h("span", {}, "Link"), link),
      best && h("label", { class: "check" }, withReplay, "With my best replay"),
      button("Copy link", copy, { icon: "copy", kind: "primary" }),
    ],
  });
}

export async function sharedScreen(payload: string): Promise<Screen> {
  try {
    const { cartridge, replay } = await readShareLink(payload);
    const keep = async (): Promise<void> => go(packAddress(await addToShelf(cartridge)));
    const screen = gameScreen(describePack(cartridge), 1, {
      caption: "Shared level",
      watch: replay,
      back: leadsTo("Shelf", HOME),
      next: { label: "Keep on my shelf", run: keep },
      actions: [{ label: "Keep on my shelf", run: keep }],
    });
    return { ...screen, pack: undefined };
  } catch (error) {
    return failureScreen(error, "This link cannot be opened");
  }
}
