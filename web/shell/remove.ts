/** Takes one of the player's packs off the shelf. */
import { read, removeCartridge } from "../store/store.ts";
import { confirmDialog } from "../ui/dialog.tsx";
import { HOME } from "./addresses.ts";
import { go } from "./router.ts";
import { forgetOwnPacks } from "./shelf.ts";

export async function confirmRemoval(id: string): Promise<void> {
  const text = `"${read("pack", id)}" leaves the shelf. Your results stay, and return if you add it again.`;
  if (!(await confirmDialog("Remove this pack?", text, "Remove"))) return;
  await removeCartridge(id);
  forgetOwnPacks();
  await go(HOME);
}
