/** The play screen's view of the whole board: as large as its room, with zoom and pan. */
import "./whole-board.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isSamePoint } from "../../../tools/game/editing/shapes.ts";
import { type Turn, turnPoint, turnSize, undoing } from "../../../tools/game/editing/turning.ts";
import type { Point } from "../../../tools/game/pack.ts";
import { Register } from "../../../vm/registers.ts";
import type { Command } from "../../model/commands.ts";
import { topDialog } from "../../ui/dialog.tsx";
import { Button } from "../../ui/widgets.tsx";
import type { Play } from "../play/context.ts";
import { keyOf } from "../play/keyboard.ts";
import { DIRECTIONS } from "../play/pointer.ts";
import type { BoardView } from "../play/stage.ts";
import type { CellActions } from "../play/types.ts";
import { followGestures } from "./gestures.ts";
import { MapCanvas, type Patch } from "./map-canvas.ts";
import { PlayCamera } from "./play-camera.ts";

/** In cells of fewer CSS pixels than this the hero is hard to find, and gets a ring. */
const LEGIBLE_CELL = 14;
/** How much of the way the camera goes in each picture. */
const FOLLOW_SHARE = 0.15;
/** Of the view, for each press of a key. */
const PAN_SHARE = 0.2;
/** A board that has shown no idle animation for this many frames is looked at only in every tenth. */
const RESTING_FRAMES = 120;

export class WholeBoard implements BoardView {
  readonly element = document.createElement("div");
  private readonly sheet = document.createElement("div");
  private readonly ring = document.createElement("span");
  private readonly camera = new PlayCamera();
  private readonly cells = new MapCanvas();
  private readonly canZoomIn = signal(false);
  private readonly canZoomOut = signal(false);
  /** The camera knows only the turned map, so the cells below are as shown. */
  private turns: Turn[] = [];
  private hero: Point = { x: 0, y: 0 };
  private wanted?: Point;
  /** The cell that the camera is on its way to. */
  private followed?: Point;
  private drawnClock = 0;
  private changedClock = 0;
  /** What the elements were last placed for. */
  private placed = "";
  private laid: Patch[] = [];

  constructor(
    private readonly play: Play,
    actions: CellActions,
  ) {
    const { element, sheet, ring } = this;
    element.className = "play-canvas play-board";
    element.setAttribute("aria-hidden", "true");
    element.style.background = `rgb(${play.player.cartridge.rom.art.palette.slice(0, 3).join()})`;
    ring.className = "play-ring";
    element.append(sheet, ring);
    const onLevel = (cell: Point): Point => turnPoint(this.camera.map, cell, undoing(this.turns));
    followGestures(element, this.camera, play, { ...actions, onLevel }, () => (this.followed = undefined));
  }

  get heroDepth(): number {
    return this.camera.middleOf(this.heroNow).y / this.camera.screen.height;
  }

  measure(): void {
    const { camera, play } = this;
    const { width, height } = this.element.getBoundingClientRect();
    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    camera.frame({ width: across, height: down }, camera.map, devicePixelRatio);
    this.followed = this.wanted ?? this.hero;
    this.placed = "";
    // The next picture may be a frame away, and this one would be empty.
    if (!play.player.fault.peek()) play.player.guard(() => this.draw(play.player.clock, true, true));
  }

  draw(clock: number, hasRun: boolean, isStill: boolean): void {
    const { camera, cells } = this;
    const { machine, tuning, overview } = this.play.player;
    const { art } = machine.cartridge.rom;
    if (camera.screen.width === 0) return;
    const turns = overview.turns.peek();
    if (turns !== this.turns) {
      const map = turnSize(turnSize(camera.map, this.turns), turns);
      [this.turns, this.placed, camera.isFitted] = [turns, "", true];
      camera.frame(camera.screen, map, camera.density);
    }
    this.follow(isStill);
    const isResting = Math.abs(clock - this.changedClock) > RESTING_FRAMES;
    if (hasRun || cells.lags(camera) || Math.abs(clock - this.drawnClock) >= (isResting ? 10 : 1)) {
      const upright = machine.scene({ overview: true, clock, ahead: tuning.ahead });
      const scene = (turns.length > 0 && this.play.game.turnScene?.(upright, art, turns)) || upright;
      const map = { width: scene.mapWidth, height: scene.mapHeight };
      if (map.width !== camera.map.width || map.height !== camera.map.height)
        camera.frame(camera.screen, map, camera.density);
      if (cells.draw(scene, art, camera)) this.changedClock = clock;
      this.drawnClock = clock;
    }
    this.layPatches();
    this.place();
  }

  command(command: Command): void {
    const { realtime, watching } = this.play.player;
    // The keys for speed, + and −, have nothing else to do here.
    const hasSpeed = realtime || watching.value;
    const isCloser = command === "zoomIn" || (command === "faster" && !hasSpeed);
    if (!isCloser && command !== "zoomOut" && (command !== "slower" || hasSpeed)) return;
    const wasFitted = this.camera.isFitted;
    this.camera.step(isCloser, this.hero);
    if (wasFitted) this.followed = this.hero;
  }

  readonly ZoomButtons = (): JSX.Element => {
    useLayoutEffect(() => {
      addEventListener("keydown", this.panByKey, true);
      return () => removeEventListener("keydown", this.panByKey, true);
    }, []);
    // A dimmed button can still have the focus, which a disabled one would drop.
    const usable = (isUsable: boolean): object => ({ kind: "small square", "aria-disabled": !isUsable });
    const [canZoomIn, canZoomOut] = [this.canZoomIn.value, this.canZoomOut.value];
    return (
      <>
        <Button label="Zoom out" icon="minus" {...usable(canZoomOut)} run={() => this.command("zoomOut")} />
        <Button label="Fit the board" icon="fit" {...usable(canZoomOut)} run={() => this.camera.fit()} />
        <Button label="Zoom in" icon="plus" {...usable(canZoomIn)} run={() => this.command("zoomIn")} />
      </>
    );
  };

  /** Shift and a direction's key move a zoomed view. */
  private readonly panByKey = (event: KeyboardEvent): void => {
    const { camera } = this;
    const { keys } = this.play.player.settings.value;
    const direction = DIRECTIONS.findIndex((name) => keys[name].includes(keyOf(event)));
    if (!event.shiftKey || direction < 0 || camera.isFitted || topDialog() || !this.play.hasFocus()) return;
    event.preventDefault();
    const stride = Math.min(camera.screen.width, camera.screen.height) * PAN_SHARE;
    camera.pan([0, -stride, 0, stride][direction], [stride, 0, -stride, 0][direction]);
    this.followed = undefined;
  };

  /** The camera sets off when the hero moves or an aid points to a cell, and else stays where it was put. */
  private follow(isStill: boolean): void {
    const { overview } = this.play.player;
    const hero = this.heroNow;
    const wanted = overview.wanted.peek() && this.shown(overview.wanted.peek()!);
    if (!isSamePoint(hero, this.hero)) this.followed = hero;
    if (wanted && !isSamePoint(wanted, this.wanted ?? null)) this.followed = wanted;
    [this.hero, this.wanted] = [hero, wanted];
    if (this.followed && !this.camera.approach(this.followed, isStill ? 1 : FOLLOW_SHARE))
      this.followed = undefined;
  }

  private get heroNow(): Point {
    const { machine } = this.play.player;
    return this.shown({ x: machine.read(Register.PlayerX), y: machine.read(Register.PlayerY) });
  }

  private shown(cell: Point): Point {
    return turnPoint(turnSize(this.camera.map, this.turns), cell, this.turns);
  }

  /** The marks are laid out as the level is, and the layer as a whole is turned. */
  private get marksTransform(): string {
    const [first, ...axes] = [
      [0, 0],
      [1, 0],
      [0, 1],
    ].map(([x, y]) => this.shown({ x, y }));
    const matrix = axes.flatMap(({ x, y }) => [x - first.x, y - first.y]);
    return `translate(${100 * first.x}%, ${100 * first.y}%) matrix(${matrix}, 0, 0)`;
  }

  private layPatches(): void {
    const { patches } = this.cells;
    if (patches === this.laid) return;
    for (const patch of this.laid) if (!patches.includes(patch)) patch.canvas.remove();
    for (const { canvas, x, y } of patches.filter((patch) => !this.laid.includes(patch))) {
      Object.assign(canvas.style, { left: `${x}px`, top: `${y}px` });
      this.sheet.append(canvas);
    }
    this.laid = patches;
  }

  /** The compositor moves and enlarges the patches, by whole device pixels. */
  private place(): void {
    const { camera, ring, hero } = this;
    const { left, top, cell, density } = camera;
    const needsRing = cell < LEGIBLE_CELL * density;
    const placed = [
      left,
      top,
      cell,
      camera.map.width,
      camera.map.height,
      needsRing && [hero.x, hero.y],
    ].join();
    if (placed === this.placed) return;
    this.placed = placed;
    const css = (pixels: number): string => `${pixels / density}px`;
    const moveTo = ({ x, y }: Point): string => `translate(${css(left + x * cell)}, ${css(top + y * cell)})`;
    this.sheet.style.transform = `${moveTo({ x: 0, y: 0 })} scale(${cell / this.cells.cellSize / density})`;
    const firstCell = { left: css(left), top: css(top), width: css(cell), height: css(cell) };
    Object.assign(this.play.stage.marks.current?.style ?? {}, firstCell, { transform: this.marksTransform });
    ring.hidden = !needsRing;
    Object.assign(ring.style, { transform: moveTo(hero), width: css(cell), height: css(cell) });
    this.canZoomIn.value = camera.closerCell !== undefined;
    this.canZoomOut.value = !camera.isFitted;
  }
}
