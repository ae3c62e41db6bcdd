/** Strokes on a 16 px grid, as in the console. */
const PATHS = {
  chat: "M4.5 2.5h7A2.5 2.5 0 0 1 14 5v4a2.5 2.5 0 0 1-2.5 2.5H8L4.8 14v-2.5h-.3A2.5 2.5 0 0 1 2 9V5a2.5 2.5 0 0 1 2.5-2.5zM5.5 7.2c1.3 1.4 3.7 1.4 5 0",
  close: "M4 4l8 8M12 4l-8 8",
  down: "M4 6l4 4 4-4",
  up: "M4 10l4-4 4 4",
  right: "M6 4l4 4-4 4",
  send: "M8 13V3M3.5 7.5L8 3l4.5 4.5",
  latest: "M8 3v10M3.5 8.5L8 13l4.5-4.5",
  go: "M3 8h10M9 4l4 4-4 4",
  outside: "M5 11l6-6M6 5h5v5",
  stop: "M4.5 4.5h7v7h-7z",
  fresh:
    "M7.5 2.5H4A1.5 1.5 0 0 0 2.5 4v8A1.5 1.5 0 0 0 4 13.5h8a1.5 1.5 0 0 0 1.5-1.5V8.5M6.5 9.5L7 7.3l5-5a1.2 1.2 0 0 1 1.7 1.7l-5 5z",
  sound: "M2 6h2.5L8 3v10l-3.5-3H2zM10.5 6a2.8 2.8 0 0 1 0 4M12.5 4a5.6 5.6 0 0 1 0 8",
  silent: "M2 6h2.5L8 3v10l-3.5-3H2zM10.8 6.3l3.4 3.4M14.2 6.3l-3.4 3.4",
  microphone: "M6 4a2 2 0 0 1 4 0v3.5a2 2 0 0 1-4 0zM3.5 7.5a4.5 4.5 0 0 0 9 0M8 12v2",
  check: "M3.5 8.5l3 3 6-7",
  running: "M8 3a5 5 0 1 1-5 5",
  pointer: "M4 2.5l8.5 5.2-3.7 1.1-1.6 3.7z",
  info: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 7.5V11M8 5.2v.1",
  warning: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5v3.5M8 10.8v.1",
};

export type IconName = keyof typeof PATHS;

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: IconName): SVGElement {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", PATHS[name]);
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 16 16");
  picture.setAttribute("aria-hidden", "true");
  picture.setAttribute("class", `icon icon-${name}`);
  picture.append(path);
  return picture;
}
