// Reads a `page_do`, which may come from any server and hold anything.

import type { Kind, SubmitPolicy } from "../wire";

const KINDS_OF_OP = {
  fill: ["input", "textarea"],
  select: ["select", "radio"],
  check: ["checkbox"],
  click: ["button", "link", "checkbox"],
} satisfies Record<string, Kind[]>;

export type Op = keyof typeof KINDS_OF_OP;

export interface Step {
  /** Absent when the op is not known. */
  op?: Op;
  target: string;
  /** Absent when the step has no value that a field could take. */
  value?: string;
  /** Absent when the step gives something other than true or false. */
  checked?: boolean;
}

export function readStep(raw: unknown): Step {
  const { op, target, value, checked } = isObject(raw) ? raw : ({} as Record<string, unknown>);
  const wanted = checked ?? true;
  return {
    op: typeof op === "string" && Object.hasOwn(KINDS_OF_OP, op) ? (op as Op) : undefined,
    target: typeof target === "string" ? target : "",
    value: asText(isObject(value) ? inPageLanguage(value) : value),
    checked: typeof wanted === "boolean" ? wanted : undefined,
  };
}

export function suits(op: Op, kind: Kind): boolean {
  return (KINDS_OF_OP[op] as Kind[]).includes(kind);
}

/** An absent word adds no restriction, and an unknown one counts as `confirm`. */
export function allowsSubmit(ownPolicy: SubmitPolicy, requested: unknown): boolean {
  return ownPolicy === "auto" && (requested ?? "auto") === "auto";
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function asText(value: unknown): string | undefined {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
}

/** Of a `{language: text}` value, takes the page's language, else English, else the alphabetically first. */
function inPageLanguage(texts: Record<string, unknown>): unknown {
  const { lang } = document.documentElement;
  const languages = [lang, lang.toLowerCase().split("-")[0], "en", Object.keys(texts).sort()[0]];
  const language = languages.find((candidate) => candidate && Object.hasOwn(texts, candidate));
  return language && texts[language];
}
