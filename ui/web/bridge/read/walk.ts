// One pass over the drawn page, which finds its controls, containers and text in reading order.

import { builtIn } from "../dom/builtin";
import { area, type Box, boxOf, isShown, overlaps } from "../dom/geometry";
import { isInSensitivePart, SENSITIVE, startsIgnoredPart } from "../dom/privacy";
import { childrenOf, closest, isElement, isTag, isText, isTrue, windowOf } from "../dom/tree";
import { isInline, tidy } from "../dom/words";
import { MAX_DEPTH, MAX_VISITED_ELEMENTS } from "../limits";
import type { Kind } from "../wire";
import { containerKindOf } from "./containers";
import { hasAriaTwin, standInFor } from "./faces";
import type { Found, Survey } from "./found";
import { CONTROLS, isControl, kindOf, roleOf, takesPress } from "./kinds";
import { isRow, LIST } from "./lists";
import { canBeSeen, type Place, placeInside, placeOf, topPlace } from "./place";
import { SUBMIT } from "./submits";

/** What an element's content takes over from it. */
interface Context {
  place: Place;
  depth: number;
  block: Element;
  container?: Found;
  row?: Element;
  /** The children are the rows of a list that the page has named. */
  isNamedList: boolean;
  inSensitivePart: boolean;
  inSubmitPart: boolean;

  isVisible: boolean;
  /** The words here name a control, so they are not listed as text too. */
  isName: boolean;
  /** Something around this already takes the click. */
  isPressable: boolean;
}

/** Text that is being gathered, up to the next block or field. */
interface Paragraph {
  entry: Found;
  words: string;
  firstNode: Text;
  lastNode: Text;
  context: Context;
}

const UNREAD_TAGS = new Set(["head", "script", "style", "noscript", "video", "audio", "canvas", "object"]);

/** `withUnreachable` also goes into the parts that are drawn but ignored, inert or hidden from screen readers. */
export function walk({ withUnreachable = false } = {}): Survey {
  return new Walk(withUnreachable).run();
}

class Walk {
  private readonly survey: Survey = { found: [], roots: [document], covers: [], sensitiveParts: [], isCut: false };
  private readonly controls = new Set<Element>();
  private readonly unseen = new Set<Found>();
  private readonly range = document.createRange();
  private paragraph?: Paragraph;
  private visited = 0;

  constructor(private readonly withUnreachable: boolean) {}

  run(): Survey {
    const block = document.documentElement;
    const flags = {
      isNamedList: false,
      inSensitivePart: false,
      inSubmitPart: false,
      isVisible: true,
      isName: false,
      isPressable: false,
    };
    this.visit(block, { place: topPlace(), depth: 0, block, ...flags });
    this.endParagraph();
    this.survey.found = this.survey.found.filter((found) => !this.unseen.has(found));
    return this.survey;
  }

  private visit(element: Element, outer: Context): void {
    if (++this.visited > MAX_VISITED_ELEMENTS || outer.depth > MAX_DEPTH) {
      this.survey.isCut = true;
      return;
    }
    const tag = builtIn(element).localName;
    if (UNREAD_TAGS.has(tag)) return;
    // Each read of a computed style is costly, so each is made once, and only where it can matter.
    const style = getComputedStyle(element);
    const { display } = style;
    if (display === "none") return;
    const { position } = style;
    if (position === "fixed" && fillsViewport(element)) this.survey.covers.push(element);
    const hasAttributes = builtIn(element).hasAttributes();
    if (hasAttributes && !this.withUnreachable && isUnreachable(element)) return;

    const role = hasAttributes ? roleOf(element) : "";
    const kind = kindOf(element, role);
    if (position !== "static" && isFadedOut(element, style, kind)) return;

    const context = { ...outer, depth: outer.depth + 1, isVisible: style.visibility === "visible" };
    context.place = placeOf(element, position, outer.place);
    if (isRow(tag, role, outer.isNamedList)) context.row = element;
    context.isNamedList = hasAttributes && builtIn(element).hasAttribute(LIST);
    if (hasAttributes) this.noteMarks(element, context);

    const startsBlock = !isInline(display) || tag === "br";
    if (startsBlock || (kind && kind !== "link")) this.endParagraph();
    if (startsBlock) context.block = element;

    if (kind) this.visitControl(element, kind, context);
    const mayHoldMore = kind ? takesPress(kind) && builtIn(element).firstElementChild !== null : true;
    if (mayHoldMore) {
      // The overflow of these two belongs to the viewport.
      const canClip = !isInline(display) && tag !== "html" && tag !== "body";
      const clips = tag === "iframe" || (canClip && style.overflowY !== "visible");
      if (!kind) this.visitOther(element, containerKindOf(element, role, clips || tag === "body"), style, context);
      context.place = placeInside(element, clips, position, context.place);
      this.visitContent(element, style, context);
    } else if (kind === "link" && this.paragraph && !context.inSensitivePart && context.isVisible) {
      // A link in the middle of a sentence is part of that sentence too.
      this.paragraph.words += builtIn(element).textContent;
    }
    if (startsBlock) this.endParagraph();
  }

  private noteMarks(element: Element, context: Context): void {
    context.inSubmitPart ||= builtIn(element).hasAttribute(SUBMIT);
    if (builtIn(element).hasAttribute(SENSITIVE)) {
      context.inSensitivePart = true;
      this.survey.sensitiveParts.push(element);
    }
  }

  private visitControl(element: Element, kind: Kind, context: Context): void {
    context.isName ||= kind !== "link" || !this.paragraph;
    context.isPressable = true;
    if (!context.isVisible || this.controls.has(element)) return;
    const box = boxOf(element);
    if (canBeSeen(element, box, context.place)) {
      this.addControl(kind, element, element, box, context);
    } else if (!context.place.clip.isFolded) {
      const face = standInFor(element, kind);
      if (face) this.addControl(kind, element, face, boxOf(face), context);
    }
  }

  private visitOther(
    element: Element,
    container: Kind | undefined,
    style: CSSStyleDeclaration,
    context: Context,
  ): void {
    if (isTag(element, "label") && element.control) {
      const { control } = element;
      const mayHideBehindLabel = control.matches("[type=checkbox],[type=radio],[type=file],[role=switch]");
      // The label of a field that a custom one has replaced is left as text, to be the caption of that one.
      context.isName ||= mayHideBehindLabel || isShown(control);
      context.isPressable = true;
      if (mayHideBehindLabel) this.addControlBehind(element, control, context);
      return;
    }
    if (container && context.isVisible && !context.place.clip.isFolded) {
      context.container = this.add(container, element, element, boxOf(element), context);
    } else if (!context.isPressable && isPressableWithoutRole(element, style)) {
      this.endParagraph();
      this.visitControl(element, "button", context);
    }
  }

  /** A checkbox, radio or file input that is hidden behind its styled label counts as shown. */
  private addControlBehind(label: Element, control: Element, context: Context): void {
    if (this.controls.has(control)) return;
    const box = boxOf(label);
    if (!context.isVisible || !canBeSeen(label, box, context.place)) return;

    // The walk has already been through the ancestors of a control that is all its label holds.
    const isOnlyChild = label.firstElementChild === control && label.lastElementChild === control;
    if (isOnlyChild ? isUnreachable(control) : closest(control, isUnreachable) || hasAriaTwin(control, label)) return;
    const inSensitivePart = isOnlyChild
      ? context.inSensitivePart || builtIn(control).hasAttribute(SENSITIVE)
      : isInSensitivePart(control);
    this.addControl(kindOf(control) ?? "input", control, label, box, { ...context, inSensitivePart });
  }

  private visitContent(element: Element, style: CSSStyleDeclaration, context: Context): void {
    const root = builtIn(element).shadowRoot ?? (isTag(element, "iframe") ? element.contentDocument : null);
    if (root) this.survey.roots.push(root);
    if (builtIn(element).hasAttribute("hidden") && style.contentVisibility === "hidden") return;

    const isClosed = isTag(element, "details") && !element.open;
    for (const child of childrenOf(element)) {
      if (isElement(child) && (!isClosed || builtIn(child).localName === "summary")) this.visit(child, context);
      else if (isText(child) && !isClosed) this.addWords(child, context);
    }
  }

  private addControl(kind: Kind, element: Element, face: Element, box: Box, context: Context): void {
    this.controls.add(element);
    this.add(kind, element, face, box, context);
  }

  private add(kind: Kind, element: Element, face: Element, box: Box, context: Context): Found {
    const { container, row, inSensitivePart, inSubmitPart, place } = context;
    const inView = overlaps(box, place.clip.visible);
    const found = { kind, element, face, box, inView, container, row, inSensitivePart, inSubmitPart };
    if (!isControl(kind) && kind !== "text") this.endParagraph();
    this.survey.found.push(found);
    return found;
  }

  private addWords(node: Text, context: Context): void {
    if (context.isName || context.inSensitivePart || !context.isVisible) return;
    if (this.paragraph) {
      this.paragraph.words += node.data;
      this.paragraph.lastNode = node;
    } else if (/\S/.test(node.data)) {
      const entry = this.add("text", context.block, context.block, context.place.clip.visible, context);
      this.paragraph = { entry, words: node.data, firstNode: node, lastNode: node, context };
    }
  }

  private endParagraph(): void {
    if (!this.paragraph) return;
    const { entry, words, firstNode, lastNode, context } = this.paragraph;
    this.paragraph = undefined;

    // A range cannot reach from one shadow root into another.
    const isOneTree = firstNode === lastNode || firstNode.getRootNode() === lastNode.getRootNode();
    this.range.selectNodeContents(firstNode);
    if (isOneTree) this.range.setEnd(lastNode, lastNode.length);
    entry.box = boxOf(entry.element, this.range.getBoundingClientRect());
    entry.inView = overlaps(entry.box, context.place.clip.visible);
    entry.text = { words: tidy(words), firstNode };
    const saysSomething = /[\p{L}\p{N}\p{S}]/u.test(entry.text.words);
    if (!saysSomething || !canBeSeen(entry.element, entry.box, context.place)) this.unseen.add(entry);
  }
}

function isUnreachable(element: Element): boolean {
  return startsIgnoredPart(element) || builtIn(element).hasAttribute("inert") || isTrue(element, "aria-hidden");
}

/** A closed popup is often only made transparent. So is the real input behind a styled checkbox or dropdown. */
function isFadedOut(element: Element, style: CSSStyleDeclaration, kind?: Kind): boolean {
  const isOftenRestyled = kind === "checkbox" || kind === "radio" || kind === "select";
  return (
    !isOftenRestyled && style.opacity === "0" && style.pointerEvents === "none" && builtIn(element).clientWidth !== 1
  );
}

function fillsViewport(element: Element): boolean {
  const { innerWidth, innerHeight } = windowOf(element);
  return area(builtIn(element).getBoundingClientRect()) >= 0.9 * innerWidth * innerHeight;
}

/** Many pages make a button of a plain `div`. The pointing hand gives it away. */
function isPressableWithoutRole(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.cursor !== "pointer" && !builtIn(element).hasAttribute("onclick")) return false;
  const hasWords =
    /\S/.test(builtIn(element).textContent ?? "") || builtIn(element).matches("[aria-label],[title],[alt]");
  return (
    hasWords &&
    !builtIn(element).shadowRoot &&
    !builtIn(element).matches("slot,label") &&
    !builtIn(element).querySelector(CONTROLS)
  );
}
