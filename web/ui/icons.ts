/** Line icons on a 24 × 24 grid. They are decoration: a control still needs its own name. */

const PATHS = {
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
