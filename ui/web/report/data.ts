// What the report holds. lib/trace/report/pagedata.h writes it, and has decided every word.

export type Tone = "plain" | "warning" | "error";

export interface Finding {
  tone: Tone;
  rule: string;
  message: string;
  advice: string;
}

export interface Picture {
  caption: string;
  width: number;
  height: number;
  jpeg: string;
  outlines?: { x: number; y: number; width: number; height: number }[];
}

export interface Work {
  passages: { heading: string; text: string; novelty: string; mark: string; is_error: boolean }[];
  phases: { kind: string; name: string; duration: string; start: number; length: number }[];
  facts: { name: string; value: string }[];
}

export interface Row {
  group: number;
  run?: number;
  number?: string;
  time: string;
  from?: "client" | "server" | "agent";
  connection?: string;
  type: string;
  summary: string;
  latency?: string;
  tone?: Tone;
  text: string;
  findings?: Finding[];
  work?: Work;
  pictures?: Picture[];
}

export interface Group {
  title: string;
  asked: string;
  is_broken: boolean;
}

export interface Head {
  title: string;
  about: string;
  labels: { search: string; findings: string; turns: string; show_more: string; nothing_found: string };
  groups: Group[];
}

function embedded<Content>(id: string): Content {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

export const head = embedded<Head>("head");
export const rows = embedded<Row[]>("rows");
