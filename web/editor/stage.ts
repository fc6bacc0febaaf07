/** The middle of the editor: the tools, the options of the one in hand, the map, and what is under the cursor. */
import { cellName, isOnMap } from "../../tools/core/cells.ts";
import type { Layer } from "../../tools/editor/brush.ts";
import { isChips } from "../../tools/editor/level.ts";
import type { Hand, Tool } from "../../tools/editor/tool-controller.ts";
import { h } from "../dom.ts";
import { describeCell, LINK_TARGETS, TRAVELS } from "../games/chips/names.ts";
import { toast } from "../ui/toast.ts";
import { selectionCommands, toolCommands, viewCommands } from "./commands.ts";
import type { Desk } from "./context.ts";
import { checkField, choice, commandButton, liveText, shownWhen } from "./controls.ts";
import { listenToPointer } from "./pointer.ts";

const LAYERS: [Layer, string][] = [
  ["both", "Both layers"],
  ["upper", "Upper layer"],
  ["lower", "Lower layer"],
];

const ADVICE: Partial<Record<Tool, string>> = {
  pencil: "Draw with the chosen tile.",
  line: "Drag from one end to the other.",
  fill: "Fills the cells that are joined and alike.",
  eraser: "Takes the top thing off a cell.",
  pick: "Point at a cell to draw with its tile.",
  link: "Point at a button, a clone machine or a teleport.",
  pan: "Drag the map, or point at a cell to look at it.",
};

function advice({ tool, linking }: Hand): string {
  if (!linking) return ADVICE[tool] ?? "";
  if (linking.kind === "teleportLinks") return `Where does travel ${TRAVELS[linking.slot]} lead?`;
  return `Now point at ${LINK_TARGETS[linking.kind]}.`;
}

function layerChoice(desk: Desk): HTMLElement {
  const { hand } = desk;
  const set = (layer: Layer): void => {
    hand.layer = layer;
    hand.cancelStroke();
  };
  const layers = choice(desk, LAYERS, { get: () => hand.layer, set });
  layers.setAttribute("aria-label", "Layer");
  return shownWhen(
    desk,
    () => hand.layer !== "both" || (hand.tool !== "select" && hand.tool !== "link"),
    layers,
  );
}

function toolOptions(desk: Desk): HTMLElement {
  const { hand } = desk;
  const during = (test: () => boolean, ...children: HTMLElement[]): HTMLElement =>
    shownWhen(desk, test, h("div", { class: "editor-group" }, ...children));
  const travels = TRAVELS.map((travel, slot) => {
    const run = (): void => {
      if (hand.linking) hand.linking.slot = slot;
      desk.refresh();
    };
    const pressed = (): boolean => hand.linking?.slot === slot;
    return commandButton(desk, { label: `Travel ${travel}`, icon: travel, run, pressed }, "small square");
  });
  const filled = { get: () => hand.filled, set: (value: boolean) => void (hand.filled = value) };
  return h(
    "div",
    { class: "editor-options" },
    during(() => hand.linking?.kind === "teleportLinks", ...travels),
    during(() => hand.tool === "rectangle", checkField(desk, "Filled", filled)),
    during(
      () => hand.tool === "select",
      ...selectionCommands(desk).map((command) => commandButton(desk, command, "small square")),
    ),
    liveText(desk, () => advice(hand), h("p", { class: "muted", role: "status" })),
    isChips(hand.shown) && layerChoice(desk),
  );
}

function statusBar(desk: Desk): HTMLElement {
  const { hand, view } = desk;
  const place = h("p", { class: "editor-place" });
  const spoken = h("p", { class: "visually-hidden", role: "status" });
  desk.watch(
    () => [view.focus.x, view.focus.y, hand.shown, hand.selection.area],
    () => {
      const cell = isOnMap(hand.shown, view.focus) ? view.focus : hand.cursor;
      const { area } = hand.selection;
      const size = area ? ` · ${area.width} × ${area.height} selected` : "";
      place.replaceChildren(h("b", {}, cellName(cell)), ` ${describeCell(hand.shown, cell)}${size}`);
      if (!view.hover) spoken.textContent = place.textContent;
    },
  );
  const zoom = viewCommands(desk).map((command) => commandButton(desk, command, "quiet small square"));
  return h("div", { class: "editor-status" }, place, spoken, ...zoom);
}

export function stage(desk: Desk): HTMLElement {
  const { hand, view } = desk;
  listenToPointer(desk);
  const observer = new ResizeObserver(() => view.refresh());
  observer.observe(view.canvas);
  desk.onClose(() => observer.disconnect());
  desk.watch(
    () => [hand.tool],
    () => (view.canvas.dataset.tool = hand.tool),
  );
  // A shape begun with the keyboard would otherwise undo what is typed into a field meanwhile.
  view.canvas.addEventListener("blur", () => hand.cancelStroke());
  hand.onMiss = () =>
    toast(
      hand.linking
        ? advice(hand)
        : "Links start at red, brown and blue buttons, clone machines and teleports.",
    );
  const tools = toolCommands(desk).map((command) => commandButton(desk, command, "small square"));
  return h(
    "section",
    { class: "editor-stage", "aria-label": "Map and tools" },
    h("div", { class: "editor-tools", role: "group", "aria-label": "Tools" }, ...tools),
    toolOptions(desk),
    h("div", { class: "editor-frame" }, view.canvas),
    statusBar(desk),
  );
}
