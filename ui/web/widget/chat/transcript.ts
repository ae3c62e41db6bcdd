import type { Reason } from "../../bridge";
import type { Action, Link } from "./frames";

export type ItemId = number;

/** A message is `unsent` until it is on the wire, and `taken` once its turn has begun. */
export interface Message {
  kind: "message";
  text: string;
  state: "unsent" | "sent" | "taken" | "failed";
}

export interface Prose {
  kind: "answer" | "reasoning";
  text: string;
  language: string;
  streaming: boolean;
}

export interface WorkStep {
  caption: string;
  state: "running" | "done" | "failed";
  reason?: Reason;
}

/** What the agent did on the page during one turn. */
export interface Work {
  kind: "work";
  steps: WorkStep[];
}

export interface Links {
  kind: "links";
  sources: Link[];
  suggestions: Link[];
}

export interface Held {
  kind: "held";
  action: Action;
  accept: string;
  decline: string;
  state: "open" | "accepted" | "declined" | "lapsed" | "failed";
  reason?: Reason;
}

export interface Notice {
  kind: "notice";
  /** An error code of the server's, or one of the widget's own. The words are chosen when it is shown. */
  code: string;
  serverMessage?: string;
  /** The message that the visitor is offered to send again. */
  retry?: ItemId;
}

export type Content = Message | Prose | Work | Links | Held | Notice;
export type Item = Content & { id: ItemId };

const MAX_ITEMS = 300;

/** All that the chat shows, in order. An item is replaced, never changed, so a view can tell what is new. */
export class Transcript {
  private list: Item[] = [];
  private lastId = 0;

  constructor(private readonly onChange: () => void) {}

  get items(): readonly Item[] {
    return this.list;
  }

  /** With `under`, it goes at the end of that message's answer, before any message that was typed meanwhile. */
  add(content: Content, under?: ItemId): ItemId {
    const parent = this.list.findIndex((item) => item.id === under);
    const nextMessage = this.list.findIndex((item, index) => index > parent && item.kind === "message");
    const goesLast = parent < 0 || nextMessage < 0;
    this.lastId += 1;
    this.list.splice(goesLast ? this.list.length : nextMessage, 0, { ...content, id: this.lastId });
    this.list = this.list.slice(-MAX_ITEMS);
    this.onChange();
    return this.lastId;
  }

  get<Kind extends Item["kind"]>(id: ItemId | undefined, kind: Kind): (Item & { kind: Kind }) | undefined {
    return this.list.findLast((item): item is Item & { kind: Kind } => item.id === id && item.kind === kind);
  }

  /** What stands between a message and the next. */
  under(message: ItemId): Item[] {
    const after = this.list.slice(this.list.findIndex((item) => item.id === message) + 1);
    const end = after.findIndex((item) => item.kind === "message");
    return end < 0 ? after : after.slice(0, end);
  }

  /** Does nothing when the item has gone. */
  change<Kind extends Content>(id: ItemId | undefined, changes: Partial<Kind>): void {
    const index = this.list.findLastIndex((item) => item.id === id);
    const item = this.list[index];
    if (!item) return;
    this.list[index] = { ...item, ...changes };
    this.onChange();
  }

  remove(id: ItemId | undefined): void {
    this.list = this.list.filter((item) => item.id !== id);
    this.onChange();
  }

  replaceAll(items: Item[]): void {
    this.list = items;
    this.lastId = Math.max(this.lastId, ...items.map((item) => item.id));
    this.onChange();
  }
}
