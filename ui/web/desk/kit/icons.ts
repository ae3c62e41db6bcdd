import icons from "resources:icons";
import { element } from "../../common/element";

export function pictureAddress(name: string): string {
  return `data:image/svg+xml,${encodeURIComponent(icons[name] ?? "")}`;
}

/** `name` is that of a file in resources/icons. It is drawn in the colour of the text. */
export function icon(name: string, className = ""): HTMLElement {
  const node = element("span", { class: `icon ${className}`, "aria-hidden": "true" });
  node.style.setProperty("--picture", `url("${pictureAddress(name)}")`);
  return node;
}
