// How each kind of transcript item looks, but for streamed text, which is in prose.ts.

import type { Reason } from "../../bridge";
import { destinationOf, isOnThisSite } from "../addresses";
import { type Link, shortened } from "../chat/frames";
import type { Held, Links, Message, Notice, Work, WorkStep } from "../chat/transcript";
import type { Words } from "../words";
import { button, type Child, element, forScreenReaders, link } from "./dom";
import { icon } from "./icons";

const STEP_ICONS = { running: "running", done: "check", failed: "close" } as const;
/** These notices say what happened, and not that something is wrong. */
const CALM_NOTICES = ["stopped", "left", "truncated", "anew", "declined"];

export function drawMessage({ text, state }: Message, words: Words): Child[] {
  const isWaiting = state === "unsent" || state === "sent";
  return [
    forScreenReaders(words.you),
    element("p", { class: "bubble", dir: "auto" }, [text]),
    isWaiting && element("p", { class: "state state-waiting" }, [words.waiting]),
    state === "failed" && element("p", { class: "state" }, [words.notAnswered]),
  ];
}

export function drawWork({ steps }: Work, words: Words): Child[] {
  if (steps.length === 0) return [];
  const isRunning = steps.some((step) => step.state === "running");
  const drawStep = ({ caption, state, reason }: WorkStep) =>
    element("li", { class: state }, [
      icon(STEP_ICONS[state]),
      element("span", {}, [
        forScreenReaders(`${words.stepStates[state]}: `),
        caption,
        state === "failed" && element("span", { class: "reason" }, [inWords(reason, words)]),
      ]),
    ]);
  return [
    element("div", { class: "card" }, [
      element("p", { class: "caption" }, [isRunning ? words.working : words.worked]),
      element("ul", { class: "steps" }, steps.map(drawStep)),
    ]),
  ];
}

export function drawLinks({ sources, suggestions }: Links, words: Words): Child[] {
  const drawSource = ({ label, url }: Link) => {
    const destination = element("span", { class: "destination" }, [destinationOf(url)]);
    return element("li", {}, [link(url, [element("span", { class: "name" }, [label]), " ", destination], words)]);
  };
  const drawSuggestion = ({ label, url }: Link) => {
    const chip = link(url, [label, icon(isOnThisSite(url) ? "go" : "outside")], words);
    chip.className = "chip";
    return chip;
  };
  return [
    sources.length > 0 && element("p", { class: "caption" }, [words.sources]),
    sources.length > 0 && element("ol", { class: "sources" }, sources.map(drawSource)),
    suggestions.length > 0 && element("div", { class: "chips" }, suggestions.map(drawSuggestion)),
  ];
}

export function drawHeld(held: Held, words: Words, decide: (accepts: boolean) => void): Child[] {
  const { action, state } = held;
  const isPress = action.kind === "press";
  const question = isPress ? words.held.press(shortened(action.label)) : action.label || words.held.navigate;
  const accept = button("choice", [held.accept], (event) => {
    // A script's click, the agent's own included, is not the visitor's consent.
    if (event.isTrusted) decide(true);
  });
  const decline = button("choice", [held.decline], () => decide(false));
  const outcomeIcon = state === "accepted" ? "check" : state === "failed" ? "warning" : "close";
  return [
    element("div", { class: `card held-${state}`, role: "group", "aria-label": question }, [
      element("p", { class: "question" }, [icon(isPress ? "pointer" : "go"), element("span", {}, [question])]),
      !isPress && element("p", { class: "address" }, [shortened(action.url)]),
      state === "open"
        ? element("div", { class: "choices" }, [accept, decline])
        : element("p", { class: "outcome" }, [icon(outcomeIcon), outcomeOf(held, words)]),
    ]),
  ];
}

export function drawNotice({ code, serverMessage, retry }: Notice, words: Words, onRetry: () => void): Child[] {
  const known = Object.entries(words.notices).find(([name]) => name === code)?.[1];
  const isCalm = CALM_NOTICES.includes(code);
  // With other codes the server's message is meant for the site's developer, who finds it in the browser's console.
  const detail = code === "limit_reached" || !known ? shortened(serverMessage ?? "") : "";
  return [
    element("div", { class: isCalm ? "note" : "note problem" }, [
      icon(isCalm ? "info" : "warning"),
      element("div", {}, [
        element("p", {}, [known ?? words.notices.unknown]),
        detail && element("p", { class: "detail" }, [detail]),
        retry !== undefined && button("textual", [words.retry], onRetry),
      ]),
    ]),
  ];
}

function outcomeOf({ action, state, reason }: Held, words: Words): string {
  if (state === "accepted") return action.kind === "press" ? words.held.pressed : words.held.opened;
  if (state === "declined") return words.held.declined;
  if (state === "lapsed") return words.held.lapsed;
  return inWords(reason, words);
}

function inWords(reason: Reason | undefined, words: Words): string {
  return (reason && words.reasons[reason]) ?? words.held.failed;
}
