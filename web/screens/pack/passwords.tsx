/** The screen that stands in for a locked level, at that level's address. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { levelTitle, type ShelfPack } from "../../model/pack.ts";
import { Button, Field, Icon } from "../../ui/widgets.tsx";
import { progressIn } from "../app.ts";
import { BackLink, menu } from "../frame.tsx";
import { reopen, type Screen } from "../router.ts";
import { LevelPicture } from "./pictures.tsx";

function PasswordForm({
  isRight,
  open,
}: {
  isRight: (typed: string) => boolean;
  open: () => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (isRight(input.current!.value)) return open();
    setWrong(true);
    input.current!.select();
  }
  return (
    <form class="password-form" onSubmit={onSubmit}>
      <Field label="Password">
        <input
          ref={input}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          required
          aria-invalid={isWrong}
          data-start
        />
      </Field>
      <Button label="Unlock" icon="key" type="submit" />
      <p class="complaint" role="alert">
        {isWrong && "That is not this level's password."}
      </p>
    </form>
  );
}

/** A pack's level opens for the asking. A run's takes its password, and then calls `onPassword`. */
export function gateScreen(
  pack: ShelfPack,
  level: number,
  back: [string, string],
  onPassword?: () => void,
): Screen {
  const title = levelTitle(pack, level);
  const progress = progressIn(pack);
  function open(): void {
    progress.open(level);
    onPassword?.();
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
          {onPassword ? (
            <>
              <p class="muted">
                In a run, this level opens when you win the one before, or give its password.
              </p>
              <PasswordForm isRight={(typed) => progress.isPassword(level, typed)} open={open} />
            </>
          ) : (
            <>
              <p class="muted">This level usually opens when you win the one before.</p>
              <Button label="Play it anyway" icon="play" kind="primary" run={open} data-start />
            </>
          )}
        </div>
      </div>
    </div>,
  );
}
