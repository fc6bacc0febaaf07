/** Every level of the pack at a glance, and the way on to releasing it. */
import "./overview.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type LevelReview, needsWork, reviewedRules, reviewLevels } from "../../../tools/editor/review.ts";
import { releaseType } from "../../../tools/editor/saving.ts";
import { printable } from "../../../tools/io/problem.ts";
import { counted } from "../../../tools/io/wording.ts";
import { link } from "../../../tools/packs/link.ts";
import type { Cartridge } from "../../../vm/types.ts";
import { closeDialogs, openDialog } from "../../ui/dialog.tsx";
import { Button, CheckField, Icon } from "../../ui/widgets.tsx";
import { LevelPicture } from "../pack/pictures.tsx";
import type { EditorContext, EditorProps } from "./context.ts";
import type { Command } from "./controls.tsx";
import { release } from "./saving.tsx";

const PAGE = 200;
const MOST_PROBLEMS = 3;
/** How long checking may keep the page from answering. */
const SLICE_MS = 40;

/** The list grows until it has every level. */
function useReviews({ doc, format }: EditorContext): LevelReview[] {
  const [reviews, setReviews] = useState<LevelReview[]>([]);
  useEffect(() => {
    const coming = reviewLevels(doc, releaseType(doc.pack) ?? format.value);
    const done: LevelReview[] = [];
    let timer: number;
    function reviewSome(): void {
      const end = performance.now() + SLICE_MS;
      while (done.length < doc.pack.levels.length && performance.now() < end) done.push(coming.next().value);
      setReviews([...done]);
      if (done.length < doc.pack.levels.length) timer = window.setTimeout(reviewSome);
    }
    reviewSome();
    return () => clearTimeout(timer);
  }, []);
  return reviews;
}

function LevelCard({
  editor: { doc },
  review,
  cartridge,
}: EditorProps & { review: LevelReview; cartridge: Cartridge }): JSX.Element {
  const { index, time, password, problems, won } = review;
  const facts = [time !== undefined && (time ? `${time} s` : "No time limit"), password];
  function open(): void {
    closeDialogs();
    doc.open(index);
  }
  return (
    <button type="button" class="overview-level" aria-current={index === doc.index} onClick={open}>
      <LevelPicture pack={{ cartridge }} level={index + 1} part="map" />
      <span>
        <b>{`${index + 1}. ${doc.pack.levels[index].title}`}</b>
        <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        <span class="overview-wins">
          {reviewedRules(doc).map(({ id, name }, at) => (
            <span key={id} class={won[at] ? "editor-good" : "editor-bad"}>
              <Icon name={won[at] ? "check" : "close"} />
              {name ? `${name} ${won[at] ? "won" : "not won"}` : won[at] ? "Won" : "Not won"}
            </span>
          ))}
        </span>
        {problems.slice(0, MOST_PROBLEMS).map(({ severity, message }) => (
          <small key={message} class={severity}>
            {`${severity === "error" ? "Error" : "Warning"}: ${printable(message)}`}
          </small>
        ))}
        {problems.length > MOST_PROBLEMS && <small>and {problems.length - MOST_PROBLEMS} more</small>}
      </span>
    </button>
  );
}

function summary({ doc }: EditorContext, reviews: LevelReview[]): string {
  const { length } = doc.pack.levels;
  if (reviews.length < length) return `Checking level ${reviews.length + 1} of ${length}…`;
  const wins = reviewedRules(doc).map(
    ({ name }, at) => `${reviews.filter(({ won }) => won[at]).length} won${name && ` under ${name}`}`,
  );
  const troubled = reviews.filter(({ problems }) => problems.length > 0).length;
  return [counted(length, "level"), ...wins, `${troubled || "none"} with problems`].join(" · ");
}

function Overview({ editor }: EditorProps): JSX.Element {
  const { doc } = editor;
  const reviews = useReviews(editor);
  const [isFiltered, filter] = useState(false);
  const [most, setMost] = useState(PAGE);
  const cartridge = useMemo(() => link(doc.pack, doc.runner.rom()), []);
  const shown = isFiltered ? reviews.filter(needsWork) : reviews;
  // A card that has been made is not made again while the rest are checked.
  const cards = useMemo(() => new Map<LevelReview, JSX.Element>(), []);
  function card(review: LevelReview): JSX.Element {
    const made = cards.get(review) ?? (
      <li key={review.index}>
        <LevelCard editor={editor} review={review} cartridge={cartridge} />
      </li>
    );
    cards.set(review, made);
    return made;
  }
  return (
    <>
      <div class="row overview-bar">
        <p role="status" aria-busy={reviews.length < doc.pack.levels.length}>
          {summary(editor, reviews)}
        </p>
        <CheckField label="Only those that need work" value={isFiltered} set={filter} />
        {releaseType(doc.pack) && (
          <Button label="Release the set" icon="download" kind="primary small" run={() => release(editor)} />
        )}
      </div>
      <ul class="overview-levels">{shown.slice(0, most).map(card)}</ul>
      {shown.length > most && <Button label="Show more" run={() => setMost(most + PAGE)} />}
    </>
  );
}

export function overviewCommand(editor: EditorContext): Command {
  const run = (): void =>
    openDialog({ title: "All levels", body: <Overview editor={editor} /> }).element.classList.add("overview");
  return { label: "All levels", icon: "grid", keys: ["O"], run };
}
