/** The list of a level's snapshots. It loads on demand. */
import "./snapshots.css";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { playReplay, type Replay } from "../../tools/replay/replay.ts";
import { type MoveCodec, unlessFaulty } from "../../tools/replay/solutions.ts";
import { Machine } from "../../vm/machine.ts";
import { Camera } from "../board/camera.ts";
import { MapCanvas, PATCH_SIZE } from "../board/map-canvas.ts";
import { describeWin } from "../play/cards.ts";
import type { Play } from "../play/context.ts";
import type { Player } from "../play/player.ts";
import { confirmDialog, openDialog } from "../ui/dialog.tsx";
import { toast } from "../ui/toast.ts";
import { Button, Field } from "../ui/widgets.tsx";
import { type Listed, MAX_NAME_LENGTH, Snapshots } from "./snapshots.ts";

/** One patch then holds the whole map. */
const PICTURE_SIZE = { width: PATCH_SIZE, height: PATCH_SIZE };

interface ListProps {
  player: Player;
  snapshots: Snapshots;
  onLoad: (snapshot: Listed) => void;
}

export function saveAtOnce(player: Player): void {
  const snapshots = new Snapshots(player, player.options.snapshots!);
  const name = snapshots.save();
  toast(name ? `Saved “${name}”.` : (snapshots.obstacle as string));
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

function askName(snapshots: Snapshots, id: string, name: string): void {
  const text = signal(name);
  const { element } = openDialog({
    title: "Rename the snapshot",
    body: <NameField label="Name" text={text} />,
    actions: [
      { label: "Cancel" },
      { label: "Rename", kind: "primary", run: () => snapshots.rename(id, text.value) },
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

function originOf({ id, saved, assisted, borrowed }: Listed): string {
  if (!id) return "From the level's file";
  const time = new Date(saved).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return borrowed ? `${time}, from a solution` : assisted ? `${time}, assisted` : time;
}

function Row({
  player,
  snapshots,
  onLoad,
  snapshot,
  machine,
}: ListProps & { snapshot: Listed; machine: Machine }): JSX.Element {
  const { id, name, replay } = snapshot;
  const { cartridge, level } = player.options;
  async function remove(): Promise<void> {
    if (await confirmDialog("Delete the snapshot?", `“${name}” will be gone for good.`, "Delete"))
      snapshots.remove(id!);
  }
  return (
    <li>
      <button type="button" class="snapshot" onClick={() => onLoad(snapshot)}>
        <span class="visually-hidden">Load </span>
        {/* A timed game's board is hidden while it stands still, and a picture would give it away. */}
        {!player.realtime && <Picture machine={machine} level={level} replay={replay} />}
        <span>
          <b>{name}</b>
          <span>{describeWin(snapshot, cartridge.rom)}</span>
          <span class="muted">{originOf(snapshot)}</span>
        </span>
      </button>
      {id && (
        <span class="snapshot-tools">
          <Button
            label={`Rename ${name}`}
            icon="pencil"
            kind="quiet square"
            run={() => askName(snapshots, id, name)}
          />
          <Button label={`Delete ${name}`} icon="trash" kind="quiet square" run={remove} />
        </span>
      )}
    </li>
  );
}

function SaveForm({ snapshots }: { snapshots: Snapshots }): JSX.Element {
  const name = useSignal("");
  function save(event: Event): void {
    event.preventDefault();
    if (snapshots.save(name.value)) name.value = "";
  }
  if (snapshots.obstacle) return <p>{snapshots.obstacle}</p>;
  return (
    <form class="snapshot-form" onSubmit={save}>
      <NameField label="Save this position as" text={name} placeholder={snapshots.nextName} />
      <Button label="Save" type="submit" kind="primary" />
    </form>
  );
}

function List(props: ListProps): JSX.Element {
  const { player, snapshots } = props;
  const machine = useMemo(() => new Machine(player.options.cartridge), []);
  const listed = [...snapshots.own, ...snapshots.fromFile];
  if (listed.length === 0) return <p class="muted">This level has no snapshots yet.</p>;
  return (
    <>
      <ul class="snapshots">
        {listed.map((snapshot, at) => (
          <Row key={snapshot.id ?? listed.length - at} {...props} snapshot={snapshot} machine={machine} />
        ))}
      </ul>
      <p class="muted snapshot-note">
        Choose one to go on from there. Your game under way is set aside, not lost.
        {player.realtime && " A win from a snapshot is marked as assisted."}
      </p>
    </>
  );
}

export function openSnapshots({ player, focus }: Play, moves: MoveCodec): void {
  const snapshots = new Snapshots(player, player.options.snapshots!, moves);
  function onLoad(snapshot: Listed): void {
    dialog.close();
    focus();
    snapshots.load(snapshot);
  }
  const dialog = openDialog({
    title: "Snapshots",
    body: [
      <SaveForm snapshots={snapshots} />,
      <List player={player} snapshots={snapshots} onLoad={onLoad} />,
    ],
  });
  // A field with the focus would raise a phone's keyboard over the list.
  if (matchMedia("(pointer: coarse)").matches)
    dialog.element.querySelector<HTMLElement>(".snapshot")?.focus();
}
