// The bridge's public interface. A host imports this file and nothing else of the folder. Only the console's
// witness, which judges other widgets by this bridge's rules, reaches further.
// `read/` turns the page into a manifest, `act/` applies steps to it, and `dom/` has what both need.

import { Batch, type Report } from "./act/batch";
import type { SubmitGuard } from "./act/guard";
import { allowsSubmit, readStep, type Step } from "./act/request";
import { scrollInDirection, scrollToTarget } from "./act/scroll";
import { builtIn } from "./dom/builtin";
import { type Box, isRendered } from "./dom/geometry";
import { isIgnored, leaveOut } from "./dom/privacy";
import { BATCH_MS, MAX_STEPS } from "./limits";
import { presentBoxOf, sensitiveBoxes } from "./read/boxes";
import { manifestOf } from "./read/budget";
import type { Entry } from "./read/found";
import { isControl } from "./read/kinds";
import { countControls, findEntry, redescribe, type Scan, scan } from "./read/scan";
import { rememberPasswords } from "./read/secrets";
import type { BridgeReply, BridgeRequest, Counts, Reason, StepResult, SubmitPolicy } from "./wire";

export type { Box } from "./dom/geometry";
export * from "./wire";

export interface BridgeOptions {
  /** The page's own policy. The stricter of it and a request's applies. It is `confirm` by default. */
  submitPolicy?: SubmitPolicy;
  /** Elements that are neither listed nor touched, with all that is inside them: the host's own. */
  leaveOut?: readonly Element[];
}

/**
 * Reads and acts on the document. Make it as the page loads, so that it knows a password that is revealed later.
 * It scans nothing until it is asked to.
 */
export class Bridge {
  private readonly policy: SubmitPolicy;
  private latest?: Scan;
  private guard?: SubmitGuard;
  /** Requests are taken one at a time. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(options: BridgeOptions = {}) {
    this.policy = options.submitPolicy ?? "confirm";
    for (const element of options.leaveOut ?? []) leaveOut(element);
    rememberPasswords();
  }

  /** How many controls of each kind the page shows, for a message's `page.counts`. */
  counts(): Counts {
    return countControls();
  }

  /**
   * Answers a request by calling `reply` exactly once. When a step takes the page away, the call comes while the
   * page is leaving, so `reply` must send its frame at once, with no timer or promise in between.
   */
  answer(request: BridgeRequest, reply: (frame: BridgeReply) => void): Promise<void> {
    const { req_id } = request;
    const deadline = performance.now() + BATCH_MS;
    return this.inTurn(async () => {
      if (request.type === "page_elements_request") {
        reply({ type: "page_elements", req_id, elements: manifestOf(this.read()) });
      } else if (request.type === "page_scroll") {
        const target = typeof request.target === "string" ? request.target : "";
        reply({ type: "page_scrolled", req_id, ...scrollToTarget(this.read(), target) });
      } else if (request.type === "page_scroll_by") {
        reply({ type: "page_scrolled", req_id, ...scrollInDirection(this.read(), request.direction) });
      } else {
        const { steps, submit_policy } = request;
        const finish = (report: Report) => reply({ type: "page_done", req_id, ...report });
        if (!Array.isArray(steps)) finish(refusedBatch("bad_request", 0));
        else if (steps.length > MAX_STEPS) finish(refusedBatch("too_many_steps", steps.length));
        else await this.run(steps.map(readStep), allowsSubmit(this.policy, submit_policy), deadline, finish);
      }
    });
  }

  /**
   * Presses a held element that the visitor has accepted. This passes `confirm`, but not a page whose own policy is
   * `never`. When the press takes the page away, the promise resolves as the page starts to leave.
   */
  acceptPress(id: string): Promise<StepResult> {
    return new Promise((resolve, reject) => {
      const finish = ({ results }: Report) => resolve(results[0] as StepResult);
      const press = () =>
        this.run([{ op: "click", target: id }], this.policy !== "never", performance.now() + BATCH_MS, finish);
      this.inTurn(press).catch(reject);
    });
  }

  /** The page's own label for an id or a row's address, or nothing when the element has left. */
  labelOf(id: string): string | undefined {
    const entry = this.find(id);
    if (!entry || !this.latest) return undefined;
    return isControl(entry.listed.kind) ? redescribe(entry, this.latest).label : entry.listed.label;
  }

  /** Where an id's element is now, or nothing when it has left. It is cheap enough to ask on every frame. */
  boxOf(id: string): Box | undefined {
    const entry = this.find(id);
    return entry && presentBoxOf(entry.found);
  }

  /** The box of each control that is in view, by id. This reads the whole page. */
  boxes(): Record<string, Box> {
    const inView = this.read().entries.filter(({ listed }) => listed.in_view && isControl(listed.kind));
    return Object.fromEntries(inView.map(({ found, listed }) => [listed.id, presentBoxOf(found)]));
  }

  /** The boxes to blank in a picture of the page. This reads the whole page. */
  sensitiveBoxes(): Box[] {
    return sensitiveBoxes();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private read(): Scan {
    this.latest = scan();
    return this.latest;
  }

  /** Looks in the latest reading, which has every id that an agent can still use. */
  private find(id: string): Entry | undefined {
    const entry = this.latest && findEntry(this.latest, id);
    const face = entry?.found.face;
    return face && builtIn(face).isConnected && isRendered(face) && !isIgnored(face) ? entry : undefined;
  }

  private async run(steps: Step[], maySubmit: boolean, deadline: number, finish: (report: Report) => void) {
    // The guard of the batch before may still linger.
    this.guard?.lift();
    const batch = new Batch(steps, maySubmit, deadline);
    this.guard = batch.guard;
    await batch.run((report) => {
      this.latest = batch.latestScan;
      finish(report);
    });
  }
}

function refusedBatch(reason: Reason, plannedSteps: number): Report {
  const nothing = { added: [], removed: [], addedTotal: 0, removedTotal: 0, pressed: [], rows: {} };
  return { results: [{ ok: false, target: "", reason }], ...nothing, stoppedAt: 0, plannedSteps };
}
