/** What the page shows over a game that is being made: its traces, compile errors, and a server that is gone. */
import "./live.css";
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { Trace } from "../../../tools/debug/debugger.ts";
import { type Dialog, openDialog } from "../../ui/dialog.tsx";

const SHOWN_TRACES = 6;
/** Undo and a new build play many frames at once. Only the last of their traces go to the browser's console. */
const LOGGED_AT_ONCE = 1001;

export const isConnected = signal(true);
const traces = signal<Trace[]>([]);
const failure = signal<{ error: string; hasGame: boolean }>();
let pending: Trace[] = [];
let errorDialog: Dialog | undefined;

function flushTraces(): void {
  const fresh = pending.slice(-LOGGED_AT_ONCE);
  pending = [];
  for (const { line } of fresh) console.log(line);
  // After an undo, what was traced later has not happened.
  const [{ level, frame }] = fresh;
  const earlier = traces.value.filter((trace) => trace.level === level && trace.frame < frame);
  traces.value = [...earlier, ...fresh].slice(-SHOWN_TRACES);
}

export function showTrace(trace: Trace): void {
  if (pending.push(trace) === 1) queueMicrotask(flushTraces);
  if (pending.length > 2 * LOGGED_AT_ONCE) pending.splice(0, LOGGED_AT_ONCE);
}

export function clearTraces(): void {
  traces.value = [];
}

/** With nothing, it takes the last one away. `hasGame` says that an earlier build is still shown. */
export function showError(error: string | undefined, hasGame: boolean): void {
  errorDialog?.close();
  failure.value = error === undefined ? undefined : { error, hasGame };
  if (error === undefined) return;
  const body = [
    <pre class="live-error">{error}</pre>,
    <p class="muted">Mend it and save, and the game goes on from where it was.</p>,
  ];
  errorDialog = openDialog({ title: "The game does not compile", body, wide: true });
}

function Notices(): JSX.Element {
  const { error, hasGame = false } = failure.value ?? {};
  return (
    <div class="live-notices">
      {traces.value.length > 0 && (
        <pre class="live-traces" aria-label="Traces">
          {traces.value.map(({ line }) => line).join("\n")}
        </pre>
      )}
      {error !== undefined && (
        <button type="button" class="live-stale" onClick={() => showError(error, hasGame)}>
          {hasGame ? "Out of date: this is the last build that compiled." : "Nothing has compiled yet."}{" "}
          <u>Show the error</u>
        </button>
      )}
      <p role="status">
        {!isConnected.value && "The folder is no longer being served. Waiting for tilecart serve…"}
      </p>
    </div>
  );
}

export function mountNotices(): void {
  render(<Notices />, document.body.appendChild(document.createElement("div")));
}
