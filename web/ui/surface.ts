/** Where dialogs and toasts go: the page's body, or on someone else's page the player that was last used. */
let embedded: HTMLElement | undefined;

export function surface(): HTMLElement {
  return embedded ?? document.body;
}

export function setSurface(element: HTMLElement): void {
  embedded = element;
}

/** Unlike `document.activeElement`, it sees into an embedded player's shadow tree. */
export function focusedElement(): HTMLElement | null {
  return (surface().getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
}
