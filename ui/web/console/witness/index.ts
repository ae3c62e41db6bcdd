// The page as a witness of what any widget does on it. Its other end is lib/runtime/browserwatch.

import type { Root } from "../../bridge/dom/tree";
import { post, type Served } from "../channel";
import { noteHand, noteTouch } from "./history";
import { later } from "./later";
import { boxesToBlank, type OutlineRequest, outlinesOf, rememberLayout } from "./layout";
import { findRoots, type Roots, sourceOf } from "./roots";
import { secretOf, secretsIn } from "./secrets";
import { watchSubmits } from "./submits";
import { lostSteps, type Step } from "./values";

/** The console takes a picture once the page has been still for this long. */
const STILL_MS = 150;
/** A page that never comes to rest is pictured this often. */
const RESTLESS_MS = 3000;
/** A page that is not drawn has no next frame. */
const FRAME_MS = 100;

const watched = new WeakSet<Root>();
let knownRoots: Root[] = [];
/** The times of the changes that the console has not been told of. */
let untold: { first: number; last: number } | undefined;

/** `idle` resolves once the console's own bridge has no request under way, which measuring would slow. */
export function witnessFunctions(idle: () => Promise<unknown>): Record<string, Served> {
  return {
    watch: (_, reply) => {
      const { roots } = survey();
      post("secrets", { secrets: secretsIn(roots), settled: false });
      reply({});
    },

    secrets: (_, reply) => reply({ secrets: secretsIn(survey().roots) }),

    measure: async ({ picture }: { picture: number }, reply) => {
      await nextFrame();
      await idle();
      const page = survey();
      const blanks = boxesToBlank(page);
      if (picture > 0) rememberLayout(picture, page.roots);
      reply({ document: performance.timeOrigin, width: innerWidth, height: innerHeight, blanks });
    },

    outline: (request: OutlineRequest, reply) => reply({ outlines: outlinesOf(request) }),

    check: async ({ steps, since }: { steps: Step[]; since: number }, reply) => {
      await idle();
      reply({ lostSteps: lostSteps(steps, since, survey().roots) });
    },
  };
}

/** Also begins to watch each root that is new. Until the console first asks, nothing is watched. */
function survey(): Roots {
  const page = findRoots();
  if (knownRoots.length === 0) watchWindow();
  knownRoots = page.roots;
  for (const root of knownRoots.filter((each) => !watched.has(each))) {
    watched.add(root);
    watchRoot(root);
  }
  return page;
}

function watchWindow(): void {
  addEventListener("resize", noteChange);
  // The frames that the page sends as it leaves are looked through when it is gone.
  addEventListener("beforeunload", () => post("secrets", { secrets: secretsIn(knownRoots), settled: true }));
}

function watchRoot(root: Root): void {
  watchSubmits(root);
  new MutationObserver(noteChange).observe(root, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  for (const type of ["scroll", "load", "input", "click"]) root.addEventListener(type, noteChange, true);

  // The other events come out of a shadow root, and are heard at its document.
  root.addEventListener("change", noteEdit, true);
  if (root.nodeType !== Node.DOCUMENT_NODE) return;
  root.addEventListener("input", noteEdit, true);
  for (const type of ["pointerdown", "mousedown", "click", "keydown"]) root.addEventListener(type, notePress, true);
}

function noteEdit(event: Event): void {
  const field = sourceOf(event);
  if (!field) return;
  if (!event.isTrusted) noteTouch(field, false, knownRoots);
  const secret = secretOf(field);
  // What a person has typed so far is only the beginning of a value.
  if (secret) post("secrets", { secrets: [secret], settled: event.type === "change" || !event.isTrusted });
}

function notePress(event: Event): void {
  const element = sourceOf(event);
  const isTyping = event.type === "keydown" && (event as KeyboardEvent).key !== "Enter";
  if (event.isTrusted) noteHand();
  else if (element && !isTyping) noteTouch(element, true, knownRoots);
}

function noteChange(): void {
  const now = performance.now();
  if (!untold) later(STILL_MS, tellOnceStill);
  untold = { first: untold?.first ?? now, last: now };
}

function tellOnceStill(): void {
  if (!untold) return;
  const waitMs = Math.min(untold.last + STILL_MS, untold.first + RESTLESS_MS) - performance.now();
  if (waitMs > 0) {
    later(Math.ceil(waitMs), tellOnceStill);
    return;
  }
  untold = undefined;
  post("changed");
}

function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(resolve);
    later(FRAME_MS, () => resolve(undefined));
  });
}
