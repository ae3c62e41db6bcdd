import type { Item, ItemId } from "./transcript";

/** All that it takes to ask the server for an answer that is owed. It holds no word of the conversation. */
export interface Bookmark {
  /** The server lets only the session that began a conversation go on with it, so the two are kept together. */
  sessionId: string;
  conversationId?: string;
  /** Whether a signed-in user has spoken in this conversation. */
  identified?: boolean;
  /** The ids of the latest turns whose answers the visitor has been shown. */
  seenTurns: string[];
  /** Whether the server has shown that it keeps turns for a widget to come back to. */
  hasRoute?: boolean;
}

/** What a tab keeps from one page of the site to the next. A user's token is never among it. */
export interface Kept extends Bookmark {
  items: readonly Item[];
  /** The ids of the messages that are still owed an answer. */
  unanswered: number[];
  /** The ids of the messages whose socket ended before their turn did, which may go on in the server. */
  cutOff: ItemId[];
  draft: string;
  isOpen: boolean;
  unread: boolean;
  spoken?: boolean;
  /** Where the visit began. */
  referrer?: string;
  utmSource?: string;
  teaserShownAt?: number;
  dismissedTeasers: string[];
}

const FORMAT = 1;
/** The storage is the site's too, so the oldest items give way past this many characters. */
const MAX_CHARACTERS = 500_000;
const SAVE_DELAY_MS = 300;
/** No fewer than the server tells a returning widget of. */
const MAX_SEEN_TURNS = 200;

/**
 * Keeps the widget's state in sessionStorage, and while an answer is owed, a bookmark in localStorage for a later tab.
 * Where those are blocked, the state lasts as long as the page.
 */
export class Memory {
  kept: Kept;
  private timer?: number;

  constructor(private readonly name: string) {
    this.kept = this.load() ?? firstVisit();
  }

  keep(changes: Partial<Kept>): void {
    Object.assign(this.kept, changes);
    this.timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  noteAnswered(turn: string, message: ItemId): void {
    const { seenTurns, cutOff } = this.kept;
    this.keep({
      seenTurns: [...seenTurns, turn].slice(-MAX_SEEN_TURNS),
      cutOff: cutOff.filter((id) => id !== message),
    });
  }

  get bookmark(): Bookmark | undefined {
    try {
      return JSON.parse(localStorage.getItem(this.name) ?? "");
    } catch {
      return undefined;
    }
  }

  set bookmark(bookmark: Bookmark | undefined) {
    try {
      if (bookmark) localStorage.setItem(this.name, JSON.stringify(bookmark));
      else localStorage.removeItem(this.name);
    } catch {
      // The answer can then be read only in this tab.
    }
  }

  /** Takes up what other pages have kept since this one was put aside. */
  reload(): void {
    this.kept = this.load() ?? this.kept;
  }

  flush(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.keepBookmark();
    try {
      const items = newestThatFit(this.kept.items);
      sessionStorage.setItem(this.name, JSON.stringify({ ...this.kept, items, format: FORMAT }));
    } catch {
      // The storage is blocked or full, and the chat works without it.
    }
  }

  private keepBookmark(): void {
    const { sessionId, conversationId, identified, seenTurns, hasRoute, unanswered, cutOff, unread } = this.kept;
    const isAnotherTabs = (this.bookmark?.sessionId ?? sessionId) !== sessionId;
    if (isAnotherTabs) return;
    const isOwed = conversationId && unanswered.length + cutOff.length > 0;
    if (isOwed) this.bookmark = { sessionId, conversationId, identified, seenTurns, hasRoute };
    else if (!unread) this.bookmark = undefined;
  }

  private load(): Kept | undefined {
    try {
      const stored: Kept & { format: number } = JSON.parse(sessionStorage.getItem(this.name) ?? "");
      return stored.format === FORMAT && Array.isArray(stored.items) ? { ...firstVisit(), ...stored } : undefined;
    } catch {
      return undefined;
    }
  }
}

function firstVisit(): Kept {
  // crypto.randomUUID is missing on plain http pages.
  const random = [...crypto.getRandomValues(new Uint8Array(16))];
  return {
    sessionId: random.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    items: [],
    unanswered: [],
    cutOff: [],
    seenTurns: [],
    draft: "",
    isOpen: false,
    unread: false,
    referrer: document.referrer || undefined,
    utmSource: new URLSearchParams(location.search).get("utm_source") ?? undefined,
    dismissedTeasers: [],
  };
}

function newestThatFit(items: readonly Item[]): Item[] {
  const fitting: Item[] = [];
  let room = MAX_CHARACTERS;
  for (const item of [...items].reverse()) {
    const size = JSON.stringify(item).length;
    if (size > MAX_CHARACTERS) continue;
    room -= size;
    if (room < 0) break;
    fitting.unshift(item);
  }
  return fitting;
}
