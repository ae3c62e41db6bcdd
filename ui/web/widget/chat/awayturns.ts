import { type AwayTurn, readAwayTurns, type Whereabouts } from "./frames";
import type { Bookmark, Memory } from "./memory";
import type { ItemId, Message, Transcript } from "./transcript";

const ASK_AGAIN_MS = 2_000;
const DEADLINE_MS = 15_000;
/** This status and those above it say nothing of the conversation. */
const TOO_MANY_REQUESTS = 429;

export interface AwayListener {
  readonly isConnected: boolean;
  whereabouts(): Promise<Whereabouts | undefined>;
  /** The server has the conversation. `hasNews` is whether the visitor has something new to read. */
  onCaughtUp(hasNews: boolean): void;
}

/**
 * The turns that go on in the server after their socket has ended, as one does that waits for a person. The protocol
 * sends nothing unasked, so they are read over HTTP.
 */
export class AwayTurns {
  /** The messages whose turns the server has said are still open, oldest first. */
  open: ItemId[] = [];
  private timer?: number;
  private round = 0;

  constructor(
    private readonly url: string,
    private readonly transcript: Transcript,
    private readonly memory: Memory,
    private readonly listener: AwayListener,
  ) {}

  /** Asks what has become of the messages that were cut off, and goes on asking until all have their answers. */
  async catchUp(): Promise<void> {
    const round = this.interrupt();
    const { kept } = this.memory;
    const isNewTab = kept.items.length === 0;
    const place = isNewTab ? this.memory.bookmark : kept.cutOff.length > 0 && kept;
    if (!place) return this.giveUp("cut");
    const turns = await this.ask(place, false);
    if (round !== this.round) return;

    const unseen = turns?.filter((turn) => !place.seenTurns.includes(turn.id));
    if (unseen && isNewTab) this.adopt(place, unseen);
    if (unseen) this.show(unseen);
    // Until the route has once answered, a failure is most likely another server's, which has no such route.
    const hasNoRoute = turns === null && !place.hasRoute && this.listener.isConnected;
    if (hasNoRoute && isNewTab) this.memory.bookmark = undefined;
    if (this.open.length > 0) this.timer = setTimeout(() => this.catchUp(), ASK_AGAIN_MS);
    else if (unseen || hasNoRoute) this.giveUp("cut");
  }

  stop(): void {
    if (this.open.length > 0) void this.ask({ ...this.memory.kept }, true);
    this.interrupt();
    this.giveUp("stopped");
  }

  /** An answer that is still on its way no longer counts. */
  private interrupt(): number {
    clearTimeout(this.timer);
    this.round += 1;
    return this.round;
  }

  /** Gives null when the route cannot be reached, and undefined when it cannot be asked yet. */
  private async ask(place: Bookmark, stop: boolean): Promise<AwayTurn[] | null | undefined> {
    const whereabouts = await this.listener.whereabouts();
    // The site may not have said yet who its user is.
    if (!whereabouts || (place.identified && !whereabouts.user_token)) return undefined;
    try {
      const response = await fetch(this.url, {
        method: "POST",
        headers: { "X-Widget-Key": whereabouts.widget_key },
        body: JSON.stringify({
          ...whereabouts,
          conversation_id: place.conversationId,
          session_id: place.sessionId,
          stop,
        }),
        signal: AbortSignal.timeout(DEADLINE_MS),
      });
      return response.status < TOO_MANY_REQUESTS ? readAwayTurns(await response.text()) : null;
    } catch {
      return null;
    }
  }

  /** Takes up the conversation of a tab that was closed, unless the visitor has begun another meanwhile. */
  private adopt(place: Bookmark, turns: AwayTurn[]): void {
    if (turns.length === 0) this.memory.bookmark = undefined;
    if (turns.length === 0 || this.transcript.items.length > 0) return;
    const cutOff = turns.map(({ message }) => this.transcript.add({ kind: "message", text: message, state: "taken" }));
    this.memory.keep({ ...place, cutOff });
  }

  private show(turns: AwayTurn[]): void {
    const { memory, transcript } = this;
    let unmatched = memory.kept.cutOff;
    let hasNews = false;
    this.open = [];
    // A message has no id on the wire, so it is known by its text, the newest first.
    for (const turn of turns.reverse()) {
      const id = unmatched.findLast((each) => transcript.get(each, "message")?.text === turn.message);
      if (!id) continue;
      unmatched = unmatched.filter((each) => each !== id);
      if (this.showTurn(id, turn)) hasNews = true;
      if (turn.hasEnded) memory.noteAnswered(turn.id, id);
      else this.open.unshift(id);
      memory.keep({ hasRoute: true });
    }
    if (hasNews || this.open.length > 0) this.listener.onCaughtUp(hasNews);
  }

  /** Gives false when the visitor has been shown all this before. */
  private showTurn(id: ItemId, { answer, hasFailed }: AwayTurn): boolean {
    const { transcript } = this;
    const shown = transcript.under(id).filter((item) => item.kind === "answer" || item.kind === "notice");
    const same = shown.find((item) => item.kind === "answer" && item.text === answer);
    for (const item of shown) if (item !== same) transcript.remove(item.id);
    if (transcript.get(id, "message")?.state !== "taken") transcript.change<Message>(id, { state: "taken" });
    if (answer && !same) transcript.add({ kind: "answer", text: answer, language: "", streaming: false }, id);
    if (hasFailed) transcript.add({ kind: "notice", code: "agent_error" }, id);
    return hasFailed || (answer !== "" && !same);
  }

  /** A message that was never followed still has the notice from when it was cut off. */
  private giveUp(code: string): void {
    for (const id of this.memory.kept.cutOff) {
      const hasNotice = this.transcript.under(id).some((item) => item.kind === "notice");
      if (!hasNotice && this.transcript.get(id, "message")) this.transcript.add({ kind: "notice", code }, id);
    }
    this.open = [];
    if (this.memory.kept.cutOff.length > 0) this.memory.keep({ cutOff: [] });
  }
}
