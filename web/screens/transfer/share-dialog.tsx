/** The dialog that gives out a link to a level. The level is in the fragment, which no server sees. */
import { computed, signal } from "@preact/signals";
import { createRef, type JSX } from "preact";
import { encodeShare } from "../../../tools/packs/share.ts";
import type { Replay } from "../../../tools/replay/replay.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { levelAuthor } from "../../model/pack.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { problemsOf } from "../../ui/problems.tsx";
import { toast } from "../../ui/toast.ts";
import { CheckField, Field } from "../../ui/widgets.tsx";
import { app } from "../app.ts";

/** `level` counts from 1. Throws InputError for a game that is not built in, since a link has no ROM. */
function shareUrl(cartridge: Cartridge, level: number, replay?: Replay): string {
  const { rules } = cartridge.rom;
  const credited = { ...cartridge.levels[level - 1], author: levelAuthor({ cartridge }, level) };
  const payload = encodeShare(app.games, { rules, level: credited, replay });
  return `${location.href.split(/[?#]/)[0]}#/share/${payload}`;
}

/** `offer` is a replay that may go along, with its checkbox's label. */
export function showShareDialog(
  cartridge: Cartridge,
  level: number,
  offer?: { label: string; replay: Replay },
): void {
  const field = createRef<HTMLInputElement>();
  const hasReplay = signal(false);
  const link = computed(() => {
    try {
      const url = shareUrl(cartridge, level, hasReplay.value ? offer?.replay : undefined);
      return { url, note: `The level is inside these ${url.length} characters. Nothing is uploaded.` };
    } catch (error) {
      return { url: "", note: `Sorry, ${problemsOf(error)[0].message}.` };
    }
  });
  const Body = (): JSX.Element => (
    <>
      <Field label="Link">
        <input ref={field} readOnly value={link.value.url} onFocus={() => field.current?.select()} />
      </Field>
      <p class="muted">{link.value.note}</p>
      {offer && (
        <CheckField label={offer.label} value={hasReplay.value} set={(on) => (hasReplay.value = on)} />
      )}
    </>
  );
  function run(): boolean {
    const { url, note } = link.value;
    field.current?.focus();
    if (!url) toast(note, "error");
    else
      (async () => navigator.clipboard.writeText(url))().then(
        () => toast("Link copied."),
        () => toast("The browser refused. Copy the selected link yourself.", "error"),
      );
    return false;
  }
  openDialog({
    title: "Share this level",
    body: <Body />,
    actions: [{ label: "Copy link", kind: "primary", run }],
  });
}
