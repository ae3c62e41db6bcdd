// Runs the steps of one `page_do` in order, and reports what they changed.

import { builtIn } from "../dom/builtin";
import { windowOf } from "../dom/tree";
import { MAX_LISTED_CHANGES } from "../limits";
import { choicesOf, findChoice } from "../read/choices";
import type { Entry } from "../read/found";
import { isNewer, newId } from "../read/ids";
import { isControl } from "../read/kinds";

import { findEntry, optionsFitToSend, redescribe, type Scan } from "../read/scan";
import type { PageDone, StepResult } from "../wire";
import { check, choose } from "./choose";
import { click } from "./click";
import { fill } from "./fill";
import { BorrowedFocus } from "./focus";
import { SubmitGuard } from "./guard";
import type { Outcome } from "./outcome";
import { bringIntoView } from "./pointer";
import { outcomeShownBy, successorOf } from "./redrawn";
import { refusalOf, whyMissing } from "./refusals";
import type { Step } from "./request";
import { missingFrom, Screen } from "./screen";
import { Waiter } from "./waiter";

export type Report = Omit<PageDone, "type" | "req_id">;

/** The time that each step leaves for every step after it. */
const RESERVE_MS = 80;
/** How long a click waits for a page that shows no reaction, when what it brings matters and when it may not. */
const PATIENT_MS = 1500;
const BRISK_MS = 200;

const NEW_TARGET = /^\$new(?:\.(\d+))?$/;

export class Batch {
  readonly guard?: SubmitGuard;

  private readonly waiter = new Waiter();
  private readonly screen: Screen;
  private readonly before: Scan;
  private readonly results: StepResult[] = [];
  private readonly pressed: string[] = [];
  /** The ids that `$new` counts through. */
  private appeared: string[] = [];
  /** The step that is acting on the page now. */
  private running?: { step: Step; entry: Entry };
  private isOver = false;

  constructor(
    private readonly steps: Step[],
    private readonly maySubmit: boolean,
    private readonly deadline: number,
  ) {
    this.guard = maySubmit ? undefined : new SubmitGuard();
    this.screen = new Screen(this.waiter, this.guard);
    this.before = this.screen.known;
  }

  get latestScan(): Scan {
    return this.screen.known;
  }

  /** Calls `finish` once: after the last step, or at the moment when the page starts to leave. */
  async run(finish: (report: Report) => void): Promise<void> {
    const end = () => {
      if (this.isOver) return;
      this.isOver = true;
      this.waiter.deadline = 0;
      finish(this.report());
    };
    const onLeaving = () => {
      if (!this.isOver) this.cutShort();
      end();
    };
    const listening = new AbortController();
    for (const type of ["beforeunload", "pagehide"]) {
      windowOf(document).addEventListener(type, onLeaving, { signal: listening.signal });
    }

    try {
      for (const step of this.steps) {
        const result = await this.attempt(step);
        if (this.isOver) break;
        this.results.push(result);
        if (!result.ok) break;
      }
      end();
    } finally {
      listening.abort();
      this.waiter.stop();
      this.guard?.linger();
    }
  }

  private async attempt(step: Step): Promise<StepResult> {
    const { op, target } = step;
    const later = this.steps.slice(this.results.length + 1);
    this.waiter.deadline = this.deadline - later.length * RESERVE_MS;
    this.waiter.spareMs = (this.waiter.deadline - performance.now()) / (2 * later.length + 1);
    if (!op) return { ok: false, target, reason: "unknown_op" };
    // The server has stopped waiting by now, and must not have a step applied that it will never hear of.
    if (performance.now() > this.deadline) return { ok: false, target, reason: "rejected" };

    const entry = await this.reach(target);
    if (!entry) return { ok: false, target, reason: whyMissing(target, this.screen.now()) };
    const reason = refusalOf(op, entry, this.maySubmit);
    if (reason || this.isOver) return { ok: false, target, reason };

    const before = this.screen.known;
    const marker = newId();
    const borrowed = new BorrowedFocus();
    const stoppedBefore = this.guard?.stopped;
    this.running = { step, entry };
    const outcome = await this.apply(step, entry, later).catch((error): Outcome => {
      console.error("Drawbridge: a step failed.", error);
      return { reason: "rejected" };
    });
    this.running = undefined;
    borrowed.giveBack();

    if (later.some((next) => NEW_TARGET.test(next.target))) this.noteAppearances(before, marker);
    const wasStopped = this.guard?.stopped !== stoppedBefore;
    if (wasStopped) return this.resultOf(step, entry, { reason: "submit_blocked" });
    const hasLostItsField = op !== "click" && !builtIn(entry.found.element).isConnected;
    const successor = hasLostItsField && successorOf(entry, before, this.screen.now());
    if (successor) return this.resultOf(step, successor, outcomeShownBy(successor, entry, step, outcome));
    return this.resultOf(step, entry, outcome);
  }

  /** An earlier step may still be bringing the target onto the screen, or enabling it. */
  private async reach(target: string): Promise<Entry | undefined> {
    const look = () => {
      const index = NEW_TARGET.exec(target);
      return findEntry(this.screen.now(), index ? (this.appeared[Number(index[1] ?? 0)] ?? "") : target);
    };
    const isReady = () => look() !== undefined && !look()?.listed.disabled;
    if (this.results.length > 0) await this.waiter.until(isReady, 600);
    return look();
  }

  private async apply({ op, value, checked }: Step, entry: Entry, later: Step[]): Promise<Outcome> {
    const { found, listed } = entry;
    const { names } = this.screen.known;
    if (!found.inView || this.results.length > 0) bringIntoView(found.face);

    if (op === "fill" || (op === "select" && listed.kind === "input")) {
      const suggested = op === "select" ? findChoice(choicesOf(found, names), value ?? "")?.value : value;
      if (suggested === undefined) return { reason: op === "fill" ? "rejected" : "no_such_option" };
      return (await fill(found.element, suggested, this.waiter)) ? {} : { reason: "rejected" };
    }
    if (op === "click" && listed.kind !== "checkbox") {
      const matters = later.length === 0 || later.some(({ target }) => /[$[]/.test(target));
      return click(entry, this.screen, this.waiter, matters ? PATIENT_MS : BRISK_MS);
    }

    this.screen.forget();
    if (op === "select")
      return value === undefined ? { reason: "no_such_option" } : choose(found, value, names, this.waiter);
    const wanted = op === "click" ? !listed.checked : checked;
    return wanted === undefined ? { reason: "rejected" } : check(found.element, wanted, this.waiter);
  }

  private resultOf({ op, target }: Step, entry: Entry, { reason, options }: Outcome): StepResult {
    const { kind, label } = entry.listed;
    if (!reason && (kind === "button" || kind === "link")) this.pressed.push(label);
    const result: StepResult = { ok: !reason, target, reason };
    if (op === "fill" || op === "select") {
      const scan = this.screen.now();
      result.value = redescribe(findEntry(scan, entry.listed.id) ?? entry, scan).value;
      if (options?.length) result.options = optionsFitToSend(options, scan.echoes);
    }
    return result;
  }

  private noteAppearances(before: Scan, marker: string): void {
    const after = this.screen.now();
    // What a closing dialog uncovers was on the screen all along.
    const hasUncovered = before.dialog && before.dialog !== after.dialog;
    const isNew = ({ listed }: Entry) => isControl(listed.kind) && (!hasUncovered || isNewer(listed.id, marker));
    const ids = missingFrom(before, after)
      .filter(isNew)
      .map(({ listed }) => listed.id);
    if (ids.length > 0) this.appeared = ids;
  }

  /** The step that takes the page away has succeeded, and the one after it has lost its target. */
  private cutShort(): void {
    if (this.running) this.results.push(this.resultOf(this.running.step, this.running.entry, {}));
    const next = this.steps[this.results.length];
    if (next) this.results.push({ ok: false, target: next.target, reason: "not_found" });
  }

  private report(): Report {
    const after = this.screen.now();
    const added = missingFrom(this.before, after);
    const removed = missingFrom(after, this.before);
    const rows = new Map<string, number>();
    for (const [id, { element }] of this.before.lists) {
      if (builtIn(element).isConnected && !after.dialog) rows.set(id, 0);
    }
    for (const [id, list] of after.lists) rows.set(id, list.rows);
    return {
      results: this.results,
      added: mostUseful(added),
      removed: mostUseful(removed),
      addedTotal: added.length,
      removedTotal: removed.length,
      pressed: this.pressed,
      stoppedAt: this.results.at(-1)?.ok === false ? this.results.length - 1 : null,
      plannedSteps: this.steps.length,
      rows: Object.fromEntries(rows),
    };
  }
}

/** When not all can be listed, controls are kept before text. Reading order stays. */
function mostUseful(entries: Entry[]): PageDone["added"] {
  const controls = entries.filter(({ listed }) => isControl(listed.kind));
  const kept = new Set([...new Set([...controls, ...entries])].slice(0, MAX_LISTED_CHANGES));
  return entries.filter((entry) => kept.has(entry)).map(({ listed }) => listed);
}
