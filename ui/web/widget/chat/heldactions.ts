import type { Bridge } from "../../bridge";
import { isOnThisSite, visit } from "../addresses";
import { wordsFor } from "../words";
import type { Action, Done } from "./frames";
import type { Held, ItemId, Transcript } from "./transcript";
import type { Turn } from "./turn";

/** The presses and moves that an answer leaves for the visitor to accept. */
export class HeldActions {
  constructor(
    private readonly transcript: Transcript,
    private readonly bridge: Bridge,
    /** False on a site that lets the agent do nothing on its page. */
    private readonly mayPress: boolean,
  ) {}

  offer(done: Done, turn: Turn): void {
    if (done.actions.length === 0) return;
    this.lapseAll();
    const ours = wordsFor(turn.language).confirm;
    const worded = (name: keyof Done["confirmStrings"]) => done.confirmStrings[name] || ours[name];
    for (const action of done.actions) {
      const isPress = action.kind === "press";
      const accept = worded(isPress ? "press" : "accept");
      const decline = worded(isPress ? "dontPress" : "decline");
      const id = this.transcript.add({ kind: "held", accept, decline, ...this.checked(action) }, turn.message);
      // Leaving the site always needs the visitor's word, and so does leaving while another action waits for it.
      const goesUnasked = !isPress && !action.confirm && isOnThisSite(action.url) && done.actions.length === 1;
      if (goesUnasked) void this.accept(id);
    }
  }

  async accept(id: ItemId): Promise<void> {
    const held = this.transcript.get(id, "held");
    if (held?.state !== "open") return;
    const { action } = held;
    // A framework may have turned the button into another one since the card named it.
    if (action.kind === "press" && this.bridge.labelOf(action.target) !== action.label) {
      this.transcript.change<Held>(id, { state: "lapsed" });
      return;
    }
    // This comes first, because the action may take the page away.
    this.transcript.change<Held>(id, { state: "accepted" });
    if (action.kind === "navigate") {
      visit(action.url);
      return;
    }
    const { ok, reason } = await this.bridge.acceptPress(action.target);
    if (!ok) this.transcript.change<Held>(id, { state: "failed", reason });
  }

  decline(id: ItemId): void {
    if (this.transcript.get(id, "held")?.state === "open") this.transcript.change<Held>(id, { state: "declined" });
  }

  /** The visitor must read the page's own name for what would be pressed, whatever the server calls it. */
  private checked(action: Action): Pick<Held, "action" | "state" | "reason"> {
    if (action.kind === "navigate") return { action, state: "open" };
    if (!this.mayPress) return { action, state: "failed", reason: "submit_blocked" };
    const label = this.bridge.labelOf(action.target);
    if (label === undefined) return { action, state: "failed", reason: "not_found" };
    return { action: { ...action, label }, state: "open" };
  }

  private lapseAll(): void {
    for (const item of this.transcript.items) {
      if (item.kind === "held" && item.state === "open") this.transcript.change<Held>(item.id, { state: "lapsed" });
    }
  }
}
