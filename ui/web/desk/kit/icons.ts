import icons from "resources:icons";
import { element } from "../../common/element";

export function pictureAddress(name: string): string {
  return `data:image/svg+xml,${encodeURIComponent(icons[name] ?? "")}`;
}

/** `name` is that of a file in resources/icons. It is drawn in the colour of the text. */
export function icon(name: string, className = ""): HTMLElement {
  return element("span", { class: `icon icon-${name} ${className}`, "aria-hidden": "true" });
}

/** Gives each icon's class its picture. */
export function adoptIcons(): void {
  const sheet = new CSSStyleSheet();
  for (const name of Object.keys(icons))
    sheet.insertRule(`.icon-${name} { mask-image: url("${pictureAddress(name)}") }`);
  document.adoptedStyleSheets = [sheet];
}
