/** The list of a level's snapshots: named ones, attempts that were set aside, and the saved games of its file. */
import "./snapshots.css";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { playReplay, type Replay } from "../../../../tools/replay/replay.ts";
import { unlessFaulty } from "../../../../tools/replay/solutions.ts";
import { Machine } from "../../../../vm/machine.ts";
import { MAX_NAME_LENGTH } from "../../../model/level-recordings.ts";
import type { Player } from "../../../model/player/player.ts";
import type { Recording } from "../../../model/recording.ts";
import { confirmDialog, openDialog } from "../../../ui/dialog.tsx";
import { toast } from "../../../ui/toast.ts";
import { Button, Field } from "../../../ui/widgets.tsx";
import { Camera } from "../../board/camera.ts";
import { MapCanvas, PATCH_SIZE } from "../../board/map-canvas.ts";
import { describeWin, originOf } from "../cards.ts";
import type { Play } from "../context.ts";

/** One patch then holds the whole map. */
const PICTURE_SIZE = { width: PATCH_SIZE, height: PATCH_SIZE };

interface ListProps {
  player: Player;
  onLoad: (snapshot: Recording) => void;
}

export function saveAtOnce(player: Player): void {
  const name = player.saveSnapshot();
  toast(name ? `Saved “${name}”.` : player.snapshotObstacle!);
}

function NameField({
  label,
  text,
  placeholder,
}: {
  label: string;
  text: { value: string };
  placeholder?: string;
}): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="text"
        autocomplete="off"
        maxLength={MAX_NAME_LENGTH}
        placeholder={placeholder}
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
    </Field>
  );
}

function askName({ recordings }: Player, snapshot: Recording): void {
  const text = signal(snapshot.name ?? "");
  const { element } = openDialog({
    title: "Rename the snapshot",
    body: <NameField label="Name" text={text} />,
    actions: [
      { label: "Cancel" },
      { label: "Rename", kind: "primary", run: () => recordings.rename(snapshot, text.value) },
    ],
  });
  element.querySelector("input")?.select();
}

/** A long list would hold up the page, so a picture is drawn when it scrolls into view. */
function Picture({
  machine,
  level,
  replay,
}: {
  machine: Machine;
  level: number;
  replay: Replay;
}): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  function draw(): void {
    playReplay(machine, level, replay);
    const [scene, camera, cells] = [machine.scene({ overview: true }), new Camera(), new MapCanvas()];
    camera.frame(PICTURE_SIZE, { width: scene.mapWidth, height: scene.mapHeight }, 1);
    cells.draw(scene, machine.cartridge.rom.art, camera);
    frame.current?.append(...cells.patches.map(({ canvas }) => canvas));
  }
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      unlessFaulty(draw);
    });
    watcher.observe(frame.current!);
    return () => watcher.disconnect();
  }, []);
  return <span ref={frame} class="snapshot-picture" />;
}

function describeOrigin(snapshot: Recording): string {
  const { id, saved } = snapshot;
  if (!id) return "From the level's file";
  const time = new Date(saved).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return [time, originOf(snapshot)].filter(Boolean).join(", ");
}

function Row({
  player,
  onLoad,
  snapshot,
  machine,
}: ListProps & { snapshot: Recording; machine: Machine }): JSX.Element {
  const { id, name = "Earlier attempt", replay, history } = snapshot;
  const { level, recordings } = player;
  async function remove(): Promise<void> {
    if (await confirmDialog("Delete the snapshot?", `“${name}” will be gone for good.`, "Delete"))
      recordings.remove(snapshot);
  }
  return (
    <li>
      <button type="button" class="snapshot" onClick={() => onLoad(snapshot)}>
        <span class="visually-hidden">Load </span>
        {/* A timed game's board is hidden while it stands still, and a picture would give it away. */}
        {!player.realtime && <Picture machine={machine} level={level} replay={replay} />}
        <span>
          <b>{name}</b>
          <span>{describeWin(snapshot, recordings.pack) + (history ? ", with moves to redo" : "")}</span>
          <span class="muted">{describeOrigin(snapshot)}</span>
        </span>
      </button>
      {id && (
        <span class="snapshot-tools">
          <Button
            label={`Rename ${name}`}
            icon="pencil"
            kind="quiet square"
            run={() => askName(player, snapshot)}
          />
          <Button label={`Delete ${name}`} icon="trash" kind="quiet square" run={remove} />
        </span>
      )}
    </li>
  );
}

function SaveForm({ player }: { player: Player }): JSX.Element {
  const name = useSignal("");
  function save(event: Event): void {
    event.preventDefault();
    if (player.saveSnapshot(name.value)) name.value = "";
  }
  if (player.snapshotObstacle) return <p>{player.snapshotObstacle}</p>;
  return (
    <form class="snapshot-form" onSubmit={save}>
      <NameField label="Save this position as" text={name} placeholder={player.recordings.nextSnapshotName} />
      <Button label="Save" type="submit" kind="primary" />
    </form>
  );
}

function List(props: ListProps): JSX.Element {
  const { player } = props;
  const machine = useMemo(() => new Machine(player.cartridge), []);
  const savedGames = useMemo(() => player.recordings.savedGames(), []);
  const listed = [...player.recordings.snapshots.value, ...savedGames];
  if (listed.length === 0) return <p class="muted">This level has no snapshots yet.</p>;
  return (
    <>
      <ul class="snapshots">
        {listed.map((snapshot, at) => (
          <Row key={snapshot.id || listed.length - at} {...props} snapshot={snapshot} machine={machine} />
        ))}
      </ul>
      <p class="muted snapshot-note">
        Choose one to go on from there. Your game under way is set aside, not lost.
        {player.realtime && " A win from a snapshot is marked as assisted."}
      </p>
    </>
  );
}

export function openSnapshots({ player, focus, options }: Play): void {
  function onLoad(snapshot: Recording): void {
    dialog.close();
    focus();
    player.load(snapshot);
  }
  const dialog = openDialog({
    title: "Snapshots",
    body: [!options.isTrial && <SaveForm player={player} />, <List player={player} onLoad={onLoad} />],
  });
  // A field with the focus would raise a phone's keyboard over the list.
  if (matchMedia("(pointer: coarse)").matches)
    dialog.element.querySelector<HTMLElement>(".snapshot")?.focus();
}
