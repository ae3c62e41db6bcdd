// Sections, dialogs and scroll areas: the elements that hold others.

import { builtIn } from "../dom/builtin";
import { isPrivate } from "../dom/privacy";
import { findAll, referencedBy } from "../dom/tree";
import { tidy, wordsIn } from "../dom/words";
import type { Kind } from "../wire";

export const HEADINGS = "h1,h2,h3,h4,h5,h6,[role=heading]";

const SECTION_TAGS = new Set(["section", "article", "form", "fieldset", "nav", "aside"]);
const SECTION_ROLES = new Set(["region", "form", "group", "navigation", "complementary", "search", "tabpanel"]);

export function containerKindOf(element: Element, role: string, mayScroll: boolean): Kind | undefined {
  const tag = builtIn(element).localName;
  if (tag === "dialog" || role === "dialog" || role === "alertdialog") return "dialog";
  if (mayScroll && scrolls(element)) return "scroll";
  return SECTION_TAGS.has(tag) || SECTION_ROLES.has(role) ? "section" : undefined;
}

export function scrolls(element: Element): boolean {
  return (
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    builtIn(element).scrollHeight > builtIn(element).clientHeight + 1
  );
}

/** The name that the page gives a container, a group or a list. */
export function givenTitleOf(element: Element): string {
  if (isPrivate(element)) return "";
  const caption = builtIn(element).querySelector(":scope > legend, :scope > caption");
  const labels = referencedBy(element, "aria-labelledby");
  return readable(labels) || tidy(builtIn(element).getAttribute("aria-label")) || readable(caption ? [caption] : []);
}

/** A container's given name, else its first heading. */
export function titleOf(element: Element, kind: Kind): string {
  const given = givenTitleOf(element);
  if (given || kind === "scroll") return given;
  const heading = kind === "dialog" ? findAll(element, HEADINGS)[0] : builtIn(element).querySelector(HEADINGS);
  return heading && builtIn(heading).getClientRects().length > 0 ? readable([heading]) : "";
}

function readable(elements: Element[]): string {
  const open = elements.filter((element) => !isPrivate(element));
  return tidy(open.map((element) => wordsIn(element)).join(" "));
}
