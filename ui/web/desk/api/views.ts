// What lib/model/desk makes for a desk to draw. Every text is already in the reader's language.

export type Tone = "quiet" | "accent" | "success" | "warning" | "error";

export interface Status {
  icon: string;
  tone: Tone;
  words: string;
}

/** Someone else's text. Each box stands for characters that could not be seen. */
export type Revealed = (string | { box: string })[];

export interface Row {
  key: string;
  title: string;
  values: string;
  customer: string;
  marks?: Status[];
  asked_at: number;
  expires_at: number;
  ending?: Status;
  record?: number;
  ended_at?: number;
}

export interface Cell {
  text: Revealed;
  blank?: boolean;
}

export interface Table {
  columns: { heading: Revealed; numbers?: boolean }[];
  rows: Cell[][];
}

export interface ValueRow {
  label: Revealed;
  value: Cell;
  table?: Table;
  warning?: string;
  long?: boolean;
}

export interface Values {
  heading: string;
  rows: ValueRow[];
  written?: boolean;
}

export interface Happening {
  what: Status;
  text?: Revealed;
  time: number;
}

export interface Customer {
  name: string;
  trust: Status;
  facts: { label: string; value: Revealed }[];
}

export type DecisionKind = "approve" | "edit" | "reject" | "respond";

export type HandoverKind = "take" | "release" | "hand_on" | "escalate";

export interface HandoverOffer {
  kind: HandoverKind;
  label: string;
  form?: boolean;
}

export interface TeamView {
  holder: Status;
  offers: HandoverOffer[];
  last_note?: Happening;
  /** Empty when the visitor cannot be written to. */
  write_prompt: string;
}

export interface HandoverForm {
  prompt: string;
  recipient_label: string;
  recipients: { name: string; label: string }[];
  note_label: string;
  confirm: string;
}

export interface WaitingState {
  may: Record<DecisionKind, boolean>;
  seen: number;
  revision: number;
  several_approvals: boolean;
  team: TeamView;
  /** Has %1 where the time goes. */
  if_nobody_decides: string;
}

export interface RequestView {
  asking: string;
  row: Row;
  description: Revealed;
  values: Values[];
  customer: Customer;
  explanations: { heading: Status; text: Revealed }[];
  happenings: Happening[];
  unread_heading: string;
  unread: Happening[];
  obstacle: string;
  approve_caption: string;
  tool: string;
  conversation: string;
  agent: string;
  waiting?: WaitingState;
  unseen_failure?: boolean;
}

export interface Line {
  kind: "visitor" | "agent" | "operator" | "tool_succeeded" | "tool_failed";
  time: number;
  speaker?: string;
  text: Revealed;
  tool?: Status;
}

export interface ConversationView {
  lines: Line[];
  has_earlier: boolean;
  visitor_connected: boolean;
}

export interface EditField {
  control: "line" | "number" | "box" | "choice" | "written" | "fixed";
  label: Revealed;
  start: string;
  choices?: string[];
  placeholder?: string;
  hint?: string;
}

export interface EditView {
  fields?: EditField[];
  written: boolean;
  changes: Revealed;
  problem: string;
  /** JSON, when there is a change that may be sent. */
  args?: string;
}

export interface ReportView {
  tables: (Table & { heading: string })[];
  notes: string[];
  summable: { argument: string; label: string }[];
  usual_sum: string;
}
