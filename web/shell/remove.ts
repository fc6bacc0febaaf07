/** Takes one of the player's packs off the shelf. */
import { store } from "../store/browser.ts";
import { confirmDialog } from "../ui/dialog.tsx";
import { HOME } from "./addresses.ts";
import { go } from "./router.ts";

export async function confirmRemoval(id: string): Promise<void> {
  const text = `"${store.read("pack", id)}" leaves the shelf. Your results stay, and return if you add it again.`;
  if (!(await confirmDialog("Remove this pack?", text, "Remove"))) return;
  await go(HOME);
  await store.removeCartridge(id);
  // If this fails to load, the sets only take up room.
  if (!SINGLE_FILE)
    await import("./solution-sets.tsx").then(
      ({ tidySets }) => tidySets(),
      () => {},
    );
}
