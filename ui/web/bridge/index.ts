// The bridge's public interface. A host imports this file and nothing else of the folder.

import type { BridgeReply, BridgeRequest, Counts, Kind, ManifestElement, StepResult, SubmitPolicy } from "./wire";

export * from "./wire";

export interface BridgeOptions {
  /** The page's own policy. The stricter of it and a request's applies. It is `confirm` by default. */
  submitPolicy?: SubmitPolicy;
  /** Elements that are neither listed nor touched, with all that is inside them: the host's own. */
  leaveOut?: readonly Element[];
}

/** A rectangle in CSS pixels, measured from the top left corner of the top window's viewport. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const CONTROLS = "input:not([type=hidden]), textarea, select, button, a[href]";

/** Reads and acts on the document. Making one costs nothing: it scans and listens only while it is asked to. */
export class Bridge {
  private readonly known: HTMLElement[] = [];

  constructor(private readonly options: BridgeOptions = {}) {}

  /** How many controls of each kind the page shows, for a message's `page.counts`. */
  counts(): Counts {
    const counts: Counts = {};
    for (const kind of this.controls().map(kindOf)) counts[kind] = (counts[kind] ?? 0) + 1;
    return counts;
  }

  /**
   * Answers a request by calling `reply` exactly once. When a step takes the page away, the call comes while the
   * page is leaving, so `reply` must send its frame at once, with no timer or promise in between.
   */
  async answer(request: BridgeRequest, reply: (frame: BridgeReply) => void): Promise<void> {
    const { req_id } = request;
    if (request.type === "page_elements_request") {
      reply({ type: "page_elements", req_id, elements: this.controls().map((control) => this.describe(control)) });
    } else if (request.type === "page_do") {
      const steps: Record<string, unknown>[] = Array.isArray(request.steps) ? request.steps : [];
      const maySubmit = this.options.submitPolicy === "auto" && (request.submit_policy ?? "auto") === "auto";
      const results: StepResult[] = [];
      for (const step of steps) {
        if (results.at(-1)?.ok !== false) results.push(this.apply(step, maySubmit));
      }
      const stoppedAt = results.at(-1)?.ok === false ? results.length - 1 : null;
      const changes = { added: [], removed: [], addedTotal: 0, removedTotal: 0, pressed: [], rows: {} };
      reply({ type: "page_done", req_id, results, ...changes, stoppedAt, plannedSteps: steps.length });
    } else if (request.type === "page_scroll") {
      const element = this.find(String(request.target));
      element?.scrollIntoView({ block: "center" });
      reply({ type: "page_scrolled", req_id, ok: !!element, reason: element ? undefined : "not_found" });
    } else {
      const pages = { down: 0.8, up: -0.8, top: -1e4, bottom: 1e4 }[String(request.direction)] ?? 0;
      scrollBy(0, pages * innerHeight);
      reply({ type: "page_scrolled", req_id, ok: pages !== 0 });
    }
  }

  /**
   * Presses a held element that the visitor has accepted. This passes `confirm`, but not a page whose own policy is
   * `never`. The press may take the page away before the promise resolves.
   */
  async acceptPress(id: string): Promise<StepResult> {
    return this.apply({ op: "click", target: id }, this.options.submitPolicy !== "never");
  }

  /** The page's own label for an id, or nothing when the element has left. */
  labelOf(id: string): string | undefined {
    const element = this.find(id);
    return element && this.describe(element).label;
  }

  /** Where an id's element is now, or nothing when it has left. */
  boxOf(id: string): Box | undefined {
    const element = this.find(id);
    return element && boxAround(element);
  }

  /** The box of each control that is in view, by id. */
  boxes(): Record<string, Box> {
    return Object.fromEntries(this.controls().map((control) => [this.describe(control).id, boxAround(control)]));
  }

  /** The boxes to blank in a picture of the page. */
  sensitiveBoxes(): Box[] {
    return this.controls().filter(isSensitive).map(boxAround);
  }

  private controls(): HTMLElement[] {
    const isLeftOut = (element: Element) =>
      element.closest("[data-drawbridge-ignore]") || this.options.leaveOut?.some((own) => own.contains(element));
    return [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter((e) => e.checkVisibility() && !isLeftOut(e));
  }

  private find(id: string): HTMLElement | undefined {
    const element = this.known[Number(id.slice(1))];
    return element?.isConnected ? element : undefined;
  }

  private describe(element: HTMLElement): ManifestElement {
    if (!this.known.includes(element)) this.known.push(element);
    const field = element as HTMLInputElement;
    const box = boxAround(element);
    return {
      id: `e${this.known.indexOf(element)}`,
      kind: kindOf(element),
      label: (element.ariaLabel ?? (field.labels?.[0] ?? element).textContent ?? "").trim(),
      section: "",
      in_view: box.y < innerHeight && box.y + box.height > 0,
      value: isSensitive(element) ? undefined : field.value,
      sensitive: isSensitive(element) || undefined,
      submit: isSubmit(element) || undefined,
    };
  }

  private apply(step: Record<string, unknown>, maySubmit: boolean): StepResult {
    const target = String(step.target);
    const field = this.find(target) as HTMLInputElement | undefined;
    if (!field) return { ok: false, target, reason: "not_found" };
    if (isSensitive(field)) return { ok: false, target, reason: "sensitive" };
    if (isSubmit(field) && !maySubmit) return { ok: false, target, reason: "submit_blocked" };
    if (step.op === "fill" || step.op === "select") {
      Reflect.set(Object.getPrototypeOf(field), "value", String(step.value), field);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      return { ok: true, target, value: field.value };
    }
    if (step.op !== "click" && step.op !== "check") return { ok: false, target, reason: "unknown_op" };
    if (step.op === "click" || field.checked !== (step.checked ?? true)) field.click();
    return { ok: true, target };
  }
}

function kindOf(element: Element): Kind {
  if (element.matches("[type=checkbox]")) return "checkbox";
  if (element.matches("button, [type=submit], [type=button]")) return "button";
  return element.localName === "a" ? "link" : (element.localName as Kind);
}

function isSensitive(element: Element): boolean {
  return element.matches("[type=password], [autocomplete^=cc-], [data-drawbridge-sensitive]");
}

function isSubmit(element: Element): boolean {
  const button = element as HTMLButtonElement;
  return (button.type === "submit" && !!button.form) || element.hasAttribute("data-drawbridge-submit");
}

function boxAround(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}
