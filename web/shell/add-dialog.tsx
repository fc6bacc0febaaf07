/** "Add a pack": the dialog for picking files and pasting text. */
import { createRef } from "preact";
import { PAGE_GAMES } from "../games/index.ts";
import { openDialog } from "../ui/dialog.tsx";
import { pickFiles } from "../ui/read-files.ts";
import { Button, Field } from "../ui/widgets.tsx";
import { HELP } from "./addresses.ts";
import { importFiles, importText } from "./import-files.tsx";

export function showAddDialog(): void {
  const text = createRef<HTMLTextAreaElement>();
  const kinds = PAGE_GAMES.flatMap(({ name, extensions }) => (extensions ? `${name} (${extensions})` : []));
  function addText(): boolean {
    if (text.current?.value.trim()) importText(text.current.value);
    else text.current?.focus();
    return false;
  }
  const body = (
    <>
      <p class="muted">
        {kinds.join(", ")}, a cartridge or a zip. Choose as many as you like, with any .tws, .lurd, .ccx or
        .dac. You can also drop files on the page. Nothing leaves this device. <a href={HELP}>Help</a> names
        some free packs.
      </p>
      <div class="row">
        <Button
          label="Choose files"
          run={() => pickFiles("files", importFiles)}
          icon="upload"
          kind="primary"
        />
        <Button label="Choose a folder" run={() => pickFiles("folder", importFiles)} icon="folder" />
      </div>
      <Field label="Or paste levels as text">
        <textarea
          ref={text}
          class="board-text"
          rows={6}
          spellcheck={false}
          wrap="off"
          placeholder={"#####\n#@$.#\n#####"}
        />
      </Field>
    </>
  );
  openDialog({ title: "Add a pack", body, actions: [{ label: "Add this text", run: addText }] });
}
