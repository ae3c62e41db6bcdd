// A report may hold a million rows, so nothing is drawn until it is asked for.

import { type Child, element } from "../widget/view/dom";
import { head } from "./data";

const pageSize = 200;

/** Shows the first items, and a button that adds the next. */
export function pagedList<Item>(items: Item[], draw: (item: Item) => Node): HTMLElement {
  const more = element("button", { type: "button", class: "more" });
  const list = element("div", {}, [more]);
  let shown = 0;
  const showMore = () => {
    more.before(...items.slice(shown, shown + pageSize).map(draw));
    shown += pageSize;
    more.textContent = `${head.labels.show_more} (${items.length - shown})`;
    more.hidden = shown >= items.length;
  };
  more.addEventListener("click", showMore);
  showMore();
  return list;
}

/** A line that unfolds. What is inside is made when it first does. */
export function folder(className: string, line: Child[], inside: () => Child[], isOpen = false): HTMLElement {
  const details = element("details", { class: className }, [element("summary", {}, line)]);
  const fill = () => details.append(element("div", { class: "inside" }, inside()));
  if (isOpen) fill();
  else details.addEventListener("toggle", fill, { once: true });
  details.open = isOpen;
  return details;
}

export function cell(className: string, text = ""): HTMLElement {
  return element("span", { class: className }, [text]);
}
