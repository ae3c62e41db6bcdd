import type { Bridge, BridgeReply, BridgeRequest, StepResult } from "../../bridge";
import type { Words } from "../words";
import { fieldsOf, itemsOf, shortened, textOf } from "./frames";
import type { WorkStep } from "./transcript";
import type { Turn } from "./turn";

export interface Permissions {
  readable: boolean;
  actionable: boolean;
}

export interface PageWorkListener {
  onActing(): void;
  /** `targets` are those of the steps that succeeded. */
  onActed(targets: string[]): void;
}

const MAX_STEPS = 40;
const MAX_CAPTION_PART = 60;

/** Hands the server's page requests to the bridge, and shows the visitor what is being done. */
export class PageWork {
  constructor(
    private readonly bridge: Bridge,
    private readonly words: Words,
    private readonly listener: PageWorkListener,
  ) {}

  async answer(
    request: BridgeRequest,
    allowed: Permissions,
    turn: Turn | undefined,
    send: (frame: BridgeReply) => void,
  ): Promise<void> {
    if (!isAllowed(request, allowed)) {
      send(emptyReplyTo(request));
      return;
    }
    const report = request.type === "page_do" ? this.showSteps(itemsOf(request.steps), turn) : undefined;
    let hasReplied = false;
    const reply = (frame: BridgeReply) => {
      if (hasReplied) return;
      hasReplied = true;
      send(frame);
      if (frame.type === "page_done") report?.(frame.results);
    };
    try {
      await this.bridge.answer(request, reply);
    } catch (error) {
      console.error("Drawbridge: the bridge failed.", error);
      reply(emptyReplyTo(request));
    }
  }

  private showSteps(steps: unknown[], turn?: Turn): (results: StepResult[]) => void {
    const planned = steps.slice(0, MAX_STEPS).map((step): WorkStep => {
      return { caption: this.captionOf(fieldsOf(step)), state: "running" };
    });
    const showOutcomes = planned.length > 0 ? turn?.beginSteps(planned) : undefined;
    this.listener.onActing();
    return (results) => {
      const outcomes = results.map(({ ok, reason }, index): WorkStep => {
        return { caption: planned[index]?.caption ?? "", state: ok ? "done" : "failed", reason };
      });
      showOutcomes?.(outcomes);
      this.listener.onActed(results.filter((result) => result.ok).map((result) => result.target));
    };
  }

  /** A filled text is left out: it is on the page to see, and the transcript is kept in the tab's storage. */
  private captionOf(step: Record<string, unknown>): string {
    const captions = this.words.steps;
    const label = shortened(this.bridge.labelOf(textOf(step.target)) ?? "", MAX_CAPTION_PART);
    const option = shortened(textOf(step.value), MAX_CAPTION_PART);
    if (step.op === "fill") return label ? captions.fill(label) : captions.fillUnnamed;
    if (step.op === "select" && option) return captions.select(option, label);
    if (step.op === "check" && label) return step.checked === false ? captions.untick(label) : captions.tick(label);
    if (step.op === "click" && label) return captions.press(label);
    return captions.other;
  }
}

function isAllowed(request: BridgeRequest, { readable, actionable }: Permissions): boolean {
  if (request.type === "page_elements_request") return readable;
  if (request.type === "page_do") return actionable;
  return readable || actionable;
}

/** The protocol asks for an empty result, never silence, from a widget that cannot answer. */
function emptyReplyTo(request: BridgeRequest): BridgeReply {
  const { req_id } = request;
  if (request.type === "page_elements_request") return { type: "page_elements", req_id, elements: [] };
  if (request.type !== "page_do") return { type: "page_scrolled", req_id, ok: false, reason: "disabled" };
  const steps = itemsOf(request.steps);
  return {
    type: "page_done",
    req_id,
    results: [{ ok: false, target: textOf(fieldsOf(steps[0]).target), reason: "disabled" }],
    added: [],
    removed: [],
    addedTotal: 0,
    removedTotal: 0,
    pressed: [],
    stoppedAt: 0,
    plannedSteps: steps.length,
    rows: {},
  };
}
