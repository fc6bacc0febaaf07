/** An embedded player's element. It keeps styles, keys and the focus of the player and its host page apart. */
import { signal } from "@preact/signals";
import { measureDisplay } from "../../screens/play/devices.ts";
import { topDialog } from "../../ui/dialog.tsx";
import { ignoreSecondClicks } from "../../ui/double-click.ts";
import { addLettering } from "../../ui/lettering.ts";
import { setSurface } from "../../ui/surface.ts";
import { clearToasts, placeToasts } from "../../ui/toast.ts";
import OWN_STYLES from "./frame.css?inline";

/** Every style sheet that the player imports. tools/build/player.config.ts fills it in. */
declare const PLAYER_STYLES: string;

const frames = new Set<Frame>();
/** The frame that has the dialogs and toasts. */
let current: Frame | undefined;
let sheet: CSSStyleSheet | undefined;

/** Unlike a style element, it needs no leave from a content security policy. */
function styleSheet(): CSSStyleSheet {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(PLAYER_STYLES + OWN_STYLES);
  return sheet;
}

function box(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}

export class Frame {
  private readonly host = document.createElement("tilecart-player");
  readonly root = this.host.attachShadow({ mode: "open" });
  /** It is to the player what the body and the viewport are to the site. */
  readonly body = box("embedded");
  /** It has had the focus. */
  readonly isUsed = signal(false);
  /** Idle animation rests while it is not, which spares a page of many players. */
  isInView = true;
  private readonly observers = [
    new ResizeObserver(measureDisplay),
    new IntersectionObserver((changes) => (this.isInView = changes[changes.length - 1].isIntersecting)),
  ];

  /** `focusGame` is called at a click or a tap, and `onLastRemoved` when the page has no frame left. */
  constructor(
    parent: Element,
    focusGame: () => void,
    private readonly onLastRemoved: () => void,
  ) {
    const { host, root, body } = this;
    // A click on the case must not drop the focus.
    Object.assign(body, { lang: "en", tabIndex: -1 });
    addLettering();
    root.adoptedStyleSheets = [styleSheet()];
    root.append(box("default-size"), body);
    body.addEventListener("focusin", () => {
      this.takeSurface();
      this.isUsed.value = true;
    });
    // A screen reader clicks without pressing, and a finger that only scrolls past does neither.
    for (const type of ["mousedown", "click"])
      body.addEventListener(type, () => this.hasFocus || this.hasDialog || focusGame(), true);
    ignoreSecondClicks(body);
    // The host's own shortcuts must not fire for a move, or for what is typed in a dialog.
    host.addEventListener("keydown", (event) => {
      if (event.defaultPrevented || this.hasDialog) event.stopPropagation();
    });
    parent.append(host);
    for (const observer of this.observers) observer.observe(body);
    frames.add(this);
    if (!current) this.takeSurface();
  }

  get hasFocus(): boolean {
    return this.root.activeElement !== null;
  }

  get hasDialog(): boolean {
    return this.body.contains(topDialog()?.element ?? null);
  }

  closeDialogs(): void {
    while (this.hasDialog) topDialog()?.close();
  }

  remove(): void {
    if (!frames.delete(this)) return;
    for (const observer of this.observers) observer.disconnect();
    this.host.remove();
    if (frames.size === 0) this.onLastRemoved();
    if (current !== this) return;
    clearToasts();
    current = undefined;
    [...frames][0]?.takeSurface();
  }

  private takeSurface(): void {
    if (current === this) return;
    clearToasts();
    // oxlint-disable-next-line typescript/no-this-alias
    current = this;
    setSurface(this.body);
    placeToasts();
  }
}
