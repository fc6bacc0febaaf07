/** "Add a pack": the dialog for picking files and pasting text. */
import { signal } from "@preact/signals";
import { createRef, type JSX } from "preact";
import { ENCODING_CHOICES } from "../../../tools/io/encoding-choices.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { pickFiles } from "../../ui/read-files.ts";
import { Button, Choice, Field } from "../../ui/widgets.tsx";
import { HELP } from "../addresses.ts";
import { app } from "../app.ts";
import { importFiles, importText } from "../drop.ts";

export function showAddDialog(): void {
  const text = createRef<HTMLTextAreaElement>();
  const kinds = app.games.flatMap(({ name, extensions }) => (extensions ? `${name} (${extensions})` : []));
  const encoding = signal("");
  const pick = (what: "files" | "folder"): void =>
    pickFiles(what, (files) => importFiles(files, encoding.value || undefined));
  const EncodingChoice = (): JSX.Element => (
    <Choice
      label="Text encoding of the files that you choose"
      value={encoding.value}
      set={(label) => (encoding.value = label)}
      options={[["", "Detect it"], ...ENCODING_CHOICES.map(({ label, name }) => [label, name] as const)]}
    />
  );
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
        <Button label="Choose files" run={() => pick("files")} icon="upload" kind="primary" />
        <Button label="Choose a folder" run={() => pick("folder")} icon="folder" />
      </div>
      <details>
        <summary>Do titles come out garbled?</summary>
        <EncodingChoice />
      </details>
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
