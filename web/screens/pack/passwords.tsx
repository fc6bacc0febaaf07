/** Asking for a password. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { levelTitle, type ShelfPack } from "../../model/pack.ts";
import { Button, Field, Icon } from "../../ui/widgets.tsx";
import { progressIn } from "../app.ts";
import { BackLink, menu } from "../frame.tsx";
import { reopen, type Screen } from "../router.ts";
import { LevelPicture } from "./pictures.tsx";

interface FormProps {
  label: string;
  action: string;
  /** Gives what is wrong with the text, or nothing if it has acted on it. */
  submit: (typed: string) => string | void;
}

export function PasswordForm({ label, action, submit, ...attributes }: FormProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [complaint, complain] = useState("");
  function onSubmit(event: Event): void {
    event.preventDefault();
    complain(submit(input.current?.value ?? "") ?? "");
    input.current?.select();
  }
  return (
    <form class="password-form" onSubmit={onSubmit}>
      <Field label={label}>
        <input
          ref={input}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
          aria-invalid={!!complaint}
          {...attributes}
        />
      </Field>
      <Button label={action} icon="key" type="submit" />
      <p class="complaint" role="alert">
        {complaint}
      </p>
    </form>
  );
}

/** Stands in for a locked level, at that level's address. */
export function gateScreen(
  pack: ShelfPack,
  level: number,
  back: [string, string],
  onOpen?: () => void,
): Screen {
  const [title, progress] = [levelTitle(pack, level), progressIn(pack)];
  function unlock(typed: string): string | void {
    if (!progress.isPassword(level, typed)) return "That is not this level's password.";
    progress.open(level);
    onOpen?.();
    void reopen(location.hash);
  }
  return menu(
    title,
    <div class="narrow stack">
      <BackLink label={back[0]} to={back[1]} />
      <div class="card gate">
        <span class="level-picture locked">
          <LevelPicture pack={pack} level={level} part="map" />
          <Icon name="lock" />
        </span>
        <div class="stack">
          <h1 tabIndex={-1}>{title}</h1>
          <p class="muted">This level is locked. Give its password, or reach it by playing.</p>
          <PasswordForm label="Password" action="Unlock" submit={unlock} data-start />
        </div>
      </div>
    </div>,
  );
}
