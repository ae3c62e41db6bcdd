// Times are worded here, as only the browser knows the reader's time zone and counts down by the second.

import type { Row } from "../api/views";
import { language, tr } from "./words";

const URGENT_MS = 60_000;

const padded = (count: number) => String(count).padStart(2, "0");

export function countdown(leftMs: number): string {
  const seconds = Math.ceil(Math.max(leftMs, 0) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return tr("%1 d %2 h", Math.floor(hours / 24), hours % 24);
  if (hours > 0) return `${hours}:${padded(minutes % 60)}:${padded(seconds % 60)}`;
  return `${minutes}:${padded(seconds % 60)}`;
}

/** The date is left out when it is today's. */
export function moment(time: number, precision: "minutes" | "seconds" = "minutes"): string {
  const date = new Date(time);
  const parts = [date.getHours(), date.getMinutes(), ...(precision === "seconds" ? [date.getSeconds()] : [])];
  const clock = parts.map(padded).join(":");
  return dayOf(date) === dayOf(new Date()) ? clock : `${dayInWords(date)} ${clock}`;
}

export function dayInWords(date: Date): string {
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language(), { year, month: "short", day: "numeric" });
}

/** As in "2027-01-31". */
export function dayOf(date: Date): string {
  return `${date.getFullYear()}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
}

/** Local midnight, `days` after the start of that date. */
export function startOfDay(date: Date, days = 0): number {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

/** Brings the `.countdown` and the `.time-bar` inside `holder` up to date. */
export function showTimeLeft(holder: HTMLElement, row: Row, now: number): void {
  const figures = holder.querySelector(".countdown");
  if (!figures) return;
  const left = row.expires_at - now;
  const share = Math.min(Math.max(left / Math.max(row.expires_at - row.asked_at, 1), 0), 1);
  figures.textContent = countdown(left);
  holder.classList.toggle("urgent", left < URGENT_MS);
  holder.style.setProperty("--time-left", `${(share * 100).toFixed(1)}%`);
}
