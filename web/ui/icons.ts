/** Line icons on a 24 × 24 grid. They are decoration: a control still needs its own name. */

export const PATHS = {
  back: "M19 12H5m6-7-7 7 7 7",
  next: "M5 12h14m-6-7 7 7-7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 5 5L20 7",
  plus: "M12 5v14M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4",
  restart: "M4 4v6h6m-6 0a8.3 8.3 0 1 1 1 6",
  grid: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z",
  help: "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0m7.3-2.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.6m0 3.5v.01",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  key: "M3 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m8 0h10v4m-4-4v3",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  download: "M12 4v11m-5-5 5 5 5-5M4 20h16",
  upload: "M12 15V4M7 9l5-5 5 5M4 20h16",
  folder: "M3 19V5h6l2 3h10v11z",
  copy: "M9 9h11v11H9zM4 15V4h11",
  rewind: "M11 6v12l-8-6zm10 0v12l-8-6z",
  step: "M5 5v14l10-7zm14 0v14",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zm13 0 6 6m0-6-6 6",
  line: "M5 19 19 5",
  rectangle: "M4 5h16v14H4z",
  fill: "m9 3 8 8-7 7-7-7 6-6M4 12h12m4 3c2 3 1 5 0 5s-2-2 0-5",
  eraser: "m9 20-5-5L15 4l6 6-10 10zm0 0h11M9 10l6 6",
  pick: "m12 6 6 6M14 8l4-4 2 2-4 4M13 9l-8 8-1 3 3-1 8-8",
  select: "M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4M12 4h.01M20 12h.01M12 20h.01M4 12h.01",
  wire: "M3 18a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0m5-2L20 4m-8 0h8v8",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  cut: "M3 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0m12 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0M8 15.5 18 3m-2 12.5L6 3",
  paste: "M9 3h6v4H9zm0 2H5v16h14V5h-4",
  turn: "M20 4v6h-6m6 0a8.3 8.3 0 1 0-1 6",
  mirror: "M12 3v18M8 8v10H2zm8 0v10h6z",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  share: "M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1",
};

export type IconName = keyof typeof PATHS;

export function svgPath(className: string, viewBox: string, path: string): SVGSVGElement {
  const SVG = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}

/** For an icon that only one screen needs, so that it loads with that screen. */
export function pathIcon(path: string): SVGSVGElement {
  return svgPath("icon", "0 0 24 24", path);
}

export function icon(name: IconName): SVGSVGElement {
  return pathIcon(PATHS[name]);
}
