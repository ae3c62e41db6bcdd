import type { Item } from "./transcript";

/** What a tab keeps from one page of the site to the next. A user's token is never among it. */
export interface Kept {
  /** The server lets only the session that began a conversation go on with it, so the two are kept together. */
  sessionId: string;
  conversationId?: string;
  /** Whether a signed-in user has spoken in this conversation. */
  identified?: boolean;
  items: readonly Item[];
  /** The ids of the messages that are still owed an answer. */
  unanswered: number[];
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

/** Keeps the widget's state in sessionStorage. Where that is blocked, the state lasts as long as the page. */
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

  /** Takes up what other pages have kept since this one was put aside. */
  reload(): void {
    this.kept = this.load() ?? this.kept;
  }

  flush(): void {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    try {
      const items = newestThatFit(this.kept.items);
      sessionStorage.setItem(this.name, JSON.stringify({ ...this.kept, items, format: FORMAT }));
    } catch {
      // The storage is blocked or full, and the chat works without it.
    }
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
