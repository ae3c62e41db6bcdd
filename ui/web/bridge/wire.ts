// The frames of the page bridge, as docs/widget-protocol.md describes them.

export type Kind =
  | "input"
  | "textarea"
  | "select"
  | "radio"
  | "checkbox"
  | "button"
  | "link"
  | "text"
  | "list"
  | "scroll"
  | "dialog"
  | "section";

export type Counts = Partial<Record<Kind, number>>;

export type SubmitPolicy = "auto" | "confirm" | "never";

/** A plain string when the value and the label are the same. */
export type Option = string | { value: string; label: string };

export interface ManifestElement {
  id: string;
  kind: Kind;
  label: string;
  section: string;
  in_view: boolean;
  /** An input's type, unless it is plain text. */
  type?: string;
  /** A select's or a radio group's value is the label of what is chosen. */
  value?: string;
  checked?: boolean;
  options?: Option[];
  required?: true;
  disabled?: true;
  readonly?: true;
  submit?: true;
  sensitive?: true;
  error?: string;
  list?: string;
  row?: number;
  field?: string;
}

export type Reason =
  | "bad_request"
  | "too_many_steps"
  | "unknown_op"
  | "not_found"
  | "covered"
  | "wrong_kind"
  | "disabled"
  | "sensitive"
  | "no_such_option"
  | "submit_blocked"
  | "invalid"
  | "rejected";

export interface StepResult {
  ok: boolean;
  target: string;
  reason?: Reason;
  value?: string;
  /** With `no_such_option`, what a custom dropdown showed once it was open. */
  options?: Option[];
}

/** Any server may send these, so the bridge checks each field that is typed `unknown`. */
export type BridgeRequest =
  | { type: "page_elements_request"; req_id: string; reason?: unknown }
  | { type: "page_do"; req_id: string; steps?: unknown; submit_policy?: unknown }
  | { type: "page_scroll"; req_id: string; target?: unknown }
  | { type: "page_scroll_by"; req_id: string; direction?: unknown };

export interface PageElements {
  type: "page_elements";
  req_id: string;
  elements: ManifestElement[];
}

export interface PageDone {
  type: "page_done";
  req_id: string;
  results: StepResult[];
  added: ManifestElement[];
  removed: ManifestElement[];
  addedTotal: number;
  removedTotal: number;
  pressed: string[];
  stoppedAt: number | null;
  plannedSteps: number;
  rows: Record<string, number>;
}

export interface PageScrolled {
  type: "page_scrolled";
  req_id: string;
  ok: boolean;
  reason?: Reason;
  moved?: boolean;
  at_top?: boolean;
  at_bottom?: boolean;
  section?: string;
  next?: string;
}

export type BridgeReply = PageElements | PageDone | PageScrolled;

const REQUEST_TYPES: unknown[] = ["page_elements_request", "page_do", "page_scroll", "page_scroll_by"];

export function isBridgeRequest(frame: { type?: unknown }): frame is BridgeRequest {
  return REQUEST_TYPES.includes(frame.type);
}
