// Where things were when a picture was taken: what to blank in it, and what to outline.

import { builtIn } from "../../bridge/dom/builtin";
import { area, type Box, boxOf, hasSize, overlaps, viewport } from "../../bridge/dom/geometry";
import type { Root } from "../../bridge/dom/tree";
import { MAX_VISITED_ELEMENTS } from "../../bridge/limits";
import { sensitiveBoxes } from "../../bridge/read/boxes";
import { elementWithId } from "../../bridge/read/ids";
import { CONTROLS } from "../../bridge/read/kinds";
import { textOf } from "../../bridge/read/values";
import { touchesSince } from "./history";
import { findInRoots, type Roots } from "./roots";
import { isSensitiveField, secretsIn, TEXT_FIELDS } from "./secrets";
import { hasAny, type Step, valuesOf } from "./values";

export interface Outline extends Box {
  /** Absent for an element that the batch touched, when it is not known by which step. */
  step?: number;
}

const MAX_LAYOUTS = 12;
const MAX_OUTLINES = 80;
/** A shorter value would match harmless words and numbers. */
const MIN_ECHO = 6;

/** The boxes of the controls that were in view, by the name that the console gave to the picture. */
const layouts = new Map<number, Map<Element, Box>>();

/** It throws when they cannot all be known, and then no picture is kept. */
export function boxesToBlank({ roots, closedParts, elementCount }: Roots): Box[] {
  if (elementCount > MAX_VISITED_ELEMENTS) throw new Error("The page is too large to be read whole.");
  // The bridge passes over a field that is fading in or out, which a picture may still show.
  const fields = findInRoots(roots, TEXT_FIELDS).filter(isSensitiveField);
  // A payment form is often a frame of another origin.
  const whole = [...fields, ...closedParts].map((element) => boxOf(element));
  const boxes = [...sensitiveBoxes(), ...whole, ...echoBoxes(roots)];
  return boxes.filter((box) => overlaps(box, viewport()));
}

/** Where the page repeats a sensitive value, as on a picture of a card or in the widget's own chat. */
function echoBoxes(roots: Root[]): Box[] {
  const ungrouped = (text: string) => text.replace(/[\s-]/g, "");
  const secrets = secretsIn(roots)
    .filter(({ value }) => value.length >= MIN_ECHO)
    .map(({ value }) => ungrouped(value));
  if (secrets.length === 0) return [];
  const hasSecret = (text: string) => secrets.some((secret) => ungrouped(text).includes(secret));

  const echoes = findInRoots(roots, TEXT_FIELDS).filter((field) => hasSecret(textOf(field)));
  const boxes = echoes.map((field) => boxOf(field));
  for (const root of roots) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (!hasSecret(text.nodeValue ?? "")) continue;
      const range = document.createRange();
      range.selectNodeContents(text);
      boxes.push(boxOf(text.parentElement ?? (root as ShadowRoot).host, range.getBoundingClientRect()));
    }
  }
  return boxes.filter(area);
}

export function rememberLayout(picture: number, roots: Root[]): void {
  const boxes = findInRoots(roots, `${CONTROLS},summary,[role=tab]`).map((at) => [at, visibleBoxOf(at)] as const);
  layouts.set(picture, new Map(boxes.filter(([, box]) => overlaps(box, viewport()))));
  for (const old of [...layouts.keys()].slice(0, -MAX_LAYOUTS)) layouts.delete(old);
}

/** A control may be hidden behind its styled label. */
function visibleBoxOf(control: Element): Box {
  const own = boxOf(control);
  const face = builtIn(control as HTMLInputElement).labels?.[0];
  return hasSize(own) || !face ? own : boxOf(face);
}

export interface OutlineRequest {
  picture: number;
  steps: Step[];
  since: number;
  until: number;
  /** The targets are ids of the console's own bridge. */
  ownBridge: boolean;
}

export function outlinesOf({ picture, steps, since, until, ownBridge }: OutlineRequest): Outline[] {
  const layout = layouts.get(picture) ?? new Map<Element, Box>();
  const touches = touchesSince(since).filter(({ time }) => time <= until);
  const touched = [...new Set(touches.map(({ element }) => element))];
  const find = (step: Step) =>
    (ownBridge ? elementWithId(step.target) : undefined) ??
    [...touched, ...layout.keys()].find((element) => isNamedBy(element, step.target)) ??
    touched.find((element) => hasAny(valuesOf(element), step));
  const targets = steps.map(find);

  // When as many elements as steps are left over, they were touched in the steps' order.
  const others = touched.filter((element) => !targets.includes(element) && layout.has(element));
  const isOneForEach = others.length === targets.filter((target) => !target).length;
  const matched = isOneForEach ? targets.map((target) => target ?? others.shift()) : targets;

  const outline = (element: Element | undefined, step?: number): Outline[] => {
    const box = element && layout.get(element);
    return box ? [{ ...box, step }] : [];
  };
  return [...matched.flatMap(outline), ...others.flatMap((element) => outline(element))].slice(0, MAX_OUTLINES);
}

/** Many widgets use an element's own id, name or selector, or stamp their id on it. */
function isNamedBy(element: Element, target: string): boolean {
  if (target === "") return false;
  const isName = ({ name, value }: Attr) => value === target && /^(id|name|data-.*)$/.test(name);
  const { id, attributes } = builtIn(element);
  return `#${id}` === target || [...attributes].some(isName);
}
