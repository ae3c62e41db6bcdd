// The frames of the widget protocol. The server may be anyone's, so no field is taken on trust.

import { type BridgeReply, type BridgeRequest, type Counts, isBridgeRequest, type SubmitPolicy } from "../../bridge";
import { webAddress } from "../addresses";

/** What a message and a tick both say about the widget and the page. */
export interface Whereabouts {
  widget_key: string;
  widget_code: string;
  agent_code: string;
  page_url: string;
  page_lang: string;
  user_token?: string;
}

export interface MessageFrame extends Whereabouts {
  message: string;
  conversation_id?: string;
  session_id: string;
  spoken: boolean;
  visitor: { referrer?: string; utm_source?: string; browser_language: string; timezone: string };
  page?: { readable: boolean; actionable: boolean; counts?: Counts; submit_policy: SubmitPolicy };
}

export interface VoiceTiming {
  message_id: string;
  done_ms: number;
  first_audio_requested_ms: number;
  first_audio_played_ms: number;
}

export type ClientFrame =
  | MessageFrame
  | (Whereabouts & { type: "proactive_tick"; shown_ago_ms?: number })
  | (VoiceTiming & { type: "voice_timing"; widget_key: string })
  | BridgeReply;

export interface Link {
  label: string;
  url: string;
}

export type Action =
  { kind: "navigate"; url: string; label: string; confirm: boolean } | { kind: "press"; target: string; label: string };

export interface Done {
  type: "done";
  messageId: string;
  answer: string;
  sources: Link[];
  suggestions: Link[];
  actions: Action[];
  /** Each is empty when the server did not word it. */
  confirmStrings: { accept: string; decline: string; press: string; dontPress: string };
  truncated: boolean;
}

export interface Teaser {
  type: "teaser";
  text: string;
  action?: { kind: "navigate"; url: string } | { kind: "ask"; text: string };
}

export interface Refusal {
  type: "error";
  code: string;
  message: string;
}

export type TurnFrame =
  | { type: "start"; conversationId: string }
  | { type: "lang"; language: string }
  | { type: "token" | "reasoning"; text: string }
  | { type: "speakable" | "withdraw" }
  | Done
  | Refusal;

export type ServerFrame = TurnFrame | Teaser | { type: "bridge"; request: BridgeRequest };

/** A turn that has gone on without its socket. */
export interface AwayTurn {
  id: string;
  message: string;
  answer: string;
  hasEnded: boolean;
  hasFailed: boolean;
}

const MAX_LINKS = 20;
const MAX_ACTIONS = 8;
const MAX_LABEL = 200;
const MAX_TEASER = 300;

type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function shortened(text: string, longest = MAX_LABEL): string {
  const characters = [...text.trim().slice(0, 2 * longest + 1)];
  return characters.length > longest ? `${characters.slice(0, longest).join("")}…` : characters.join("");
}

/** Gives nothing for a frame that is malformed, unknown, or asks nothing of the widget. */
export function readServerFrame(data: unknown): ServerFrame | undefined {
  const frame = parse(data);
  switch (frame.type) {
    case "token":
    case "reasoning":
      return { type: frame.type, text: textOf(frame.text) };
    case "start":
      return { type: "start", conversationId: textOf(frame.conversation_id) };
    case "lang":
      return { type: "lang", language: textOf(frame.language) };
    case "speakable":
      return { type: "speakable" };
    case "step":
      return frame.role === "thinking" ? { type: "withdraw" } : undefined;
    case "done":
      return readDone(frame);
    case "error":
      return { type: "error", code: textOf(frame.code), message: textOf(frame.message) };
    case "limit_reached":
      return { type: "error", code: "limit_reached", message: textOf(frame.message) };
    case "proactive_teaser":
      return readTeaser(frame);
    default:
      return isBridgeRequest(frame) ? { type: "bridge", request: frame } : undefined;
  }
}

export function readAwayTurns(body: string): AwayTurn[] {
  return itemsOf(parse(body).turns)
    .map(fieldsOf)
    .map((turn) => ({
      id: textOf(turn.message_id),
      message: textOf(turn.message),
      answer: textOf(turn.answer),
      hasEnded: turn.ended === true,
      hasFailed: turn.failed === true,
    }));
}

function parse(data: unknown): Fields {
  try {
    return fieldsOf(JSON.parse(textOf(data)));
  } catch {
    return {};
  }
}

function readDone(frame: Fields): Done {
  const strings = fieldsOf(frame.confirm_strings);
  const worded = (name: string) => shortened(textOf(strings[`confirm.${name}`]));
  return {
    type: "done",
    messageId: textOf(frame.message_id),
    answer: textOf(frame.answer),
    sources: itemsOf(frame.sources).slice(0, MAX_LINKS).flatMap(readLink),
    suggestions: itemsOf(frame.nav_suggestions).slice(0, MAX_LINKS).flatMap(readLink),
    actions: itemsOf(frame.actions).slice(0, MAX_ACTIONS).flatMap(readAction),
    confirmStrings: {
      accept: worded("accept"),
      decline: worded("decline"),
      press: worded("press"),
      dontPress: worded("dontPress"),
    },
    truncated: fieldsOf(frame.metadata).truncated === true,
  };
}

/** The protocol leaves a link's shape open, so this takes a bare address too, and either name for its label. */
function readLink(value: unknown): Link[] {
  const fields = fieldsOf(value);
  const url = webAddress(textOf(fields.url ?? value));
  return url ? [{ url, label: shortened(textOf(fields.title) || textOf(fields.label) || url) }] : [];
}

function readAction(value: unknown): Action[] {
  const fields = fieldsOf(value);
  const label = shortened(textOf(fields.label));
  const target = textOf(fields.target);
  const url = webAddress(textOf(fields.url));
  if (fields.kind === "press" && target) return [{ kind: "press", target, label }];
  if (fields.kind === "navigate" && url) return [{ kind: "navigate", url, label, confirm: Boolean(fields.confirm) }];
  return [];
}

function readTeaser(frame: Fields): Teaser | undefined {
  const text = shortened(textOf(frame.text), MAX_TEASER);
  if (!text) return undefined;
  const action = fieldsOf(frame.action);
  const url = webAddress(textOf(action.url) || textOf(action.route));
  const question = textOf(action.text).trim();
  if (action.kind === "navigate" && url) return { type: "teaser", text, action: { kind: "navigate", url } };
  if (action.kind === "ask" && question) return { type: "teaser", text, action: { kind: "ask", text: question } };
  return { type: "teaser", text };
}
