// The frames of the operator API, as a connection with `views` has them. See docs/operator-api.md.

import type {
  ConversationView,
  EditView,
  HandoverForm,
  HandoverKind,
  ReportView,
  RequestView,
  Row,
  Status,
} from "./views";

/** In characters, to the visitor or to colleagues. */
export const LONGEST_NOTE = "2000";

export interface Welcome {
  type: "welcome";
  operator: string;
  groups?: string[];
  time: number;
  token_left_ms: number;
  saved_reasons: string[];
  missed_ending: Status;
}

export interface RowNews {
  type: "row";
  news: "waiting" | "changed" | "ended";
  row: Row;
  mine?: boolean;
}

export interface Viewers {
  type: "viewers_view";
  approval_key: string;
  words: string;
  /** For the request's row. */
  mark?: Status;
}

export type Push =
  | Welcome
  | RowNews
  | { type: "rows"; rows: Pick<RowNews, "row" | "mine">[] }
  | { type: "ready" }
  | { type: "tick"; time: number }
  | Viewers
  | { type: "failure_rows"; rows: Row[]; heading: string }
  | { type: "erased" };

export interface Refusal {
  code: "bad_request" | "forbidden" | "already_decided" | "not_found" | "unavailable" | "unauthorized" | "busy";
  message: string;
}

export interface Filter {
  since?: number;
  until?: number;
  search?: string;
}

export type Decision =
  { type: "approve" } | { type: "edit"; args: string } | { type: "reject" | "respond"; message?: string };

type Done = Record<never, never>;

/** For each type of question, its fields and then those of its answer. */
export interface Questions {
  decide: [{ approval_key: string; decision: Decision; seen: number; revision: number }, Done];
  stop: [{ approval_key: string }, Done];
  view: [{ approval_key?: string }, Done];
  hand_over: [{ approval_key: string; kind: HandoverKind; to?: string; note?: string }, Done];
  write_to_visitor: [{ approval_key: string; text: string }, Done];
  mark_seen: [{ record: number }, Done];
  read_handover_form: [{ approval_key: string; kind: HandoverKind }, HandoverForm];
  read_view: [{ approval_key?: string; record?: number; written: boolean }, RequestView];
  review_edit: [{ approval_key: string; revision: number; switches: string[][]; typed?: string[] }, EditView];
  read_conversation: [{ conversation: string }, ConversationView];
  search_waiting: [{ search: string }, { approval_keys: string[] }];
  read_history: [{ filter: Filter; before?: number; limit: number }, { rows: Row[]; next?: number; total?: number }];
  read_report: [{ filter: Filter; sum: string }, ReportView];
  read_csv: [{ filter: Filter; from?: object }, { text: string; next?: object }];
}

export type Answer<Value> = { value: Value; refusal?: undefined } | { value?: undefined; refusal: Refusal };

/** An edit's arguments go out exactly as the server wrote them, as JSON.parse would round a long number. */
export function writeFrame(frame: { type: string; id: number; decision?: Decision }): string {
  const { decision, ...rest } = frame;
  if (decision?.type !== "edit") return JSON.stringify(frame);
  return `{"decision":{"type":"edit","args":${decision.args}},${JSON.stringify(rest).slice(1)}`;
}
