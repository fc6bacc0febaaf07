/** Copying for Sokoban: the board as text, and moves as LURD. */
import { openDialog } from "../../ui/dialog.tsx";
import { toast } from "../../ui/toast.ts";

export async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied the ${what}.`);
  } catch {
    // The page is not secure, or the browser said no.
    const body = (
      <textarea class="play-paste" rows={8} aria-label={`The ${what}`} spellcheck={false} value={text} />
    );
    const { element } = openDialog({ title: `Copy the ${what}`, body });
    element.querySelector("textarea")?.select();
  }
}
