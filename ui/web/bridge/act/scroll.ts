// Answers `page_scroll` and `page_scroll_by`.

import { builtIn } from "../dom/builtin";
import { area, boxOf, intersection, viewport } from "../dom/geometry";
import { ancestry } from "../dom/tree";
import { tidy } from "../dom/words";
import { HEADINGS, scrolls } from "../read/containers";
import type { Entry } from "../read/found";
import { findEntry, type Scan } from "../read/scan";
import type { PageScrolled } from "../wire";
import { whyMissing } from "./refusals";

export type Scrolled = Omit<PageScrolled, "type" | "req_id">;

/** In viewports. Going down or up leaves a part of what was read in sight. */
const STRIDES = new Map<unknown, number>([
  ["down", 0.8],
  ["up", -0.8],
  ["top", -Infinity],
  ["bottom", Infinity],
]);

export function scrollToTarget(scan: Scan, target: string): Scrolled {
  const entry = findEntry(scan, target) ?? findByLabel(scan, target);
  if (!entry) return { ok: false, reason: whyMissing(target, scan) };

  const { face, kind, inView } = entry.found;
  const before = boxOf(face);
  const startsPart = kind === "section" || kind === "list" || builtIn(face).matches(HEADINGS);
  // The middle of the viewport is clear of a site's sticky bars.
  const block = startsPart ? "start" : inView ? "nearest" : "center";
  builtIn(face).scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  const after = boxOf(face);
  return { ok: true, moved: after.x !== before.x || after.y !== before.y, ...positionOf(scan) };
}

export function scrollInDirection(scan: Scan, direction: unknown): Scrolled {
  const stride = STRIDES.get(direction);
  if (stride === undefined) return { ok: false, reason: "bad_request" };

  const scroller = mainScrollerOf(scan);
  const from = builtIn(scroller).scrollTop;
  const { scrollHeight, clientHeight } = builtIn(scroller);
  const top = Math.max(-scrollHeight, Math.min(stride * clientHeight, scrollHeight));
  builtIn(scroller).scrollBy({ top, behavior: "instant" });
  return { ok: true, moved: builtIn(scroller).scrollTop !== from, ...positionOf(scan) };
}

function findByLabel({ entries }: Scan, label: string): Entry | undefined {
  const wanted = tidy(label).toLowerCase();
  const named = entries.filter(({ listed }) => wanted && listed.label.toLowerCase() === wanted);
  // A table of contents has a link with the words of each heading, and the heading is the place that is meant.
  return named.find(({ listed }) => listed.kind !== "link") ?? named[0];
}

/** What the wheel would move: the document, or the largest panel of an application or a dialog that scrolls itself. */
function mainScrollerOf({ entries, dialog }: Scan): Element {
  const page = document.scrollingElement ?? document.documentElement;
  if (!dialog && page.scrollHeight > page.clientHeight + 1) return page;

  const panels = entries.filter(({ listed }) => listed.kind === "scroll").map(({ found }) => found.element);
  panels.push(...[...ancestry(dialog ?? null)].filter((element) => element !== page && scrolls(element)));
  const visibleArea = (panel: Element) => area(intersection(boxOf(panel), viewport()));
  return panels.sort((a, b) => visibleArea(b) - visibleArea(a))[0] ?? page;
}

function positionOf(scan: Scan): Partial<Scrolled> {
  const scroller = mainScrollerOf(scan);
  const { scrollTop, scrollHeight, clientHeight } = builtIn(scroller);
  const edge = scroller === document.scrollingElement ? 0 : boxOf(scroller).y;

  // A page with no sections is divided by its headings.
  const sections = scan.entries.filter(({ listed }) => listed.kind === "section");
  const headings = scan.entries.filter(
    ({ found }) => found.kind === "text" && builtIn(found.element).matches(HEADINGS),
  );
  const parts = (sections.length > 0 ? sections : headings).map(({ found, listed }) => ({
    id: listed.id,
    ...boxOf(found.face),
  }));
  const hasStarted = (part: { y: number }) => part.y <= edge + 1;
  const atEdge = parts.findLastIndex(
    (part) => hasStarted(part) && (sections.length === 0 || part.y + part.height > edge + 1),
  );
  const index = atEdge >= 0 ? atEdge : parts.findIndex((part) => !hasStarted(part));
  return {
    at_top: scrollTop <= 0,
    at_bottom: scrollTop + clientHeight >= scrollHeight - 1,
    section: parts[index]?.id,
    next: index >= 0 ? parts[index + 1]?.id : undefined,
  };
}
