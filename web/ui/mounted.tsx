/** Shows an element that imperative code owns, such as a canvas that is drawn at 60 Hz. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export function Mounted({ element }: { element: Node }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const parent = holder.current as HTMLElement;
    parent.textContent = "";
    parent.append(element);
  }, [element]);
  return <span ref={holder} style="display: contents" />;
}
