/** What can be wrong with a layout. These functions run in the page. */

/** Resizes the page's frame to each size, and lists what is clipped, covered or too small in it. */
export async function sweep({ sizes, isTouch, within }) {
  const frame = document.querySelector("iframe");
  const { contentDocument: page, contentWindow: view } = frame;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden");
  const isInside = (box, { left, top, right, bottom }, spare = 1) =>
    box.left >= left - spare &&
    box.top >= top - spare &&
    box.right <= right + spare &&
    box.bottom <= bottom + spare;
  const isOnTop = (element, x, y) => {
    const top = page.elementFromPoint(x, y);
    return element.contains(top) || top?.contains(element);
  };

  /** The dock may scroll up and down, so each thing in it is judged where it shows best. */
  function revealed(element, measure) {
    for (let box = element.parentElement; box.closest(".play-dock"); box = box.parentElement) {
      if (view.getComputedStyle(box).overflowY !== "auto") continue;
      const [inner, outer] = [measure(), box.getBoundingClientRect()];
      box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
    return measure();
  }

  function* faultsOfText(node, window) {
    const parent = node.parentElement;
    const range = page.createRange();
    range.selectNodeContents(node);
    if (parseFloat(view.getComputedStyle(parent).fontSize) < 11) yield "tiny text";
    const lines = () => [...range.getClientRects()].filter(({ width }) => width > 0);
    for (const index of lines().keys()) {
      const line = revealed(parent, () => lines()[index]);
      // A line's box is taller than its letters.
      const spare = line.height / 5;
      const box = { left: line.left, right: line.right, top: line.top + spare, bottom: line.bottom - spare };
      if (!isInside(box, window)) yield "text off the screen";
      for (let outer = parent; outer !== page.body; outer = outer.parentElement) {
        const clips = view.getComputedStyle(outer).overflow !== "visible" || outer.matches("button");
        if (clips && !isInside(box, outer.getBoundingClientRect())) yield "clipped text";
      }
      if (!isOnTop(parent, (box.left + box.right) / 2, (box.top + box.bottom) / 2)) yield "covered text";
    }
  }

  function* faultsOfControl(control) {
    const { left, top, right, bottom, width, height } = revealed(control, () =>
      control.getBoundingClientRect(),
    );
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [
      [x, y],
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
    if (!control.disabled && !points.every((point) => control.contains(page.elementFromPoint(...point))))
      yield "covered control";
    if (isTouch && Math.min(width, height) < 43.9) yield "small target";
  }

  const found = new Map();
  for (const [width, height] of sizes) {
    Object.assign(frame, { width, height });
    void frame.offsetWidth;
    view.dispatchEvent(new Event("resize"));
    // The page renders, sizes its screen and fits its boxes in microtasks.
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    const note = (fault) => found.set(fault, [...new Set(found.get(fault)).add(`${width}×${height}`)]);
    for (const root of page.querySelectorAll(within)) {
      const texts = page.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      for (let node; (node = texts.nextNode());)
        if (node.data.trim() && isShown(node.parentElement))
          for (const fault of faultsOfText(node, { left: 0, top: 0, right: width, bottom: height }))
            note(`${fault} "${node.data.slice(0, 20)}"`);
      for (const control of [...root.querySelectorAll("button, a, select, input")].filter(isShown))
        for (const fault of faultsOfControl(control.closest(".check") ?? control))
          note(`${fault} "${control.ariaLabel ?? control.textContent}"`);
    }
    if (within === ".play" && page.querySelector(".play-screen")?.clientHeight < 144) note("small screen");
  }
  return [...found].map(([fault, where]) => `${fault} at ${where.join(" ")}`);
}
