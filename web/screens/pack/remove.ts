/** Takes one of the player's packs off the shelf. */
import { removePack } from "../../model/shelving.ts";
import { confirmDialog } from "../../ui/dialog.tsx";
import { HOME } from "../addresses.ts";
import { app } from "../app.ts";
import { go } from "../router.ts";

export async function confirmRemoval(id: string): Promise<void> {
  const text = `"${app.model.shelf.titleOf(id)}" leaves the shelf. Your results stay, and return if you add it again.`;
  if (!(await confirmDialog("Remove this pack?", text, "Remove"))) return;
  await go(HOME);
  await removePack(app.model, id);
}
