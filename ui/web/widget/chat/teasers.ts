import type { Teaser } from "./frames";
import type { Memory } from "./memory";

/** A visitor who leaves a page sooner than this is only passing through, and costs the server no connection. */
const DWELL_MS = 3_000;
const REPEAT_MS = 60_000;
const LOOK_MS = 1_000;
const MAX_DISMISSED = 20;

export interface TeaserListener {
  /** False while the visitor is already talking. */
  wantsTeaser(): boolean;
  onTickDue(): void;
  onTeaserChanged(): void;
}

/** Decides when to ask the server for a teaser, and which one is on show. */
export class Teasers {
  shown?: Teaser;
  private address = location.href;
  private dueAt = performance.now() + DWELL_MS;

  constructor(
    private readonly memory: Memory,
    private readonly listener: TeaserListener,
  ) {}

  get shownAgoMs(): number | undefined {
    const { teaserShownAt } = this.memory.kept;
    return teaserShownAt === undefined ? undefined : Math.max(0, Date.now() - teaserShownAt);
  }

  /** A single-page site changes its address with no event that every browser has, so this looks each second. */
  start(): void {
    setInterval(() => this.look(), LOOK_MS);
  }

  offer(teaser: Teaser): void {
    if (this.memory.kept.dismissedTeasers.includes(teaser.text)) return;
    this.memory.keep({ teaserShownAt: Date.now() });
    this.show(teaser);
  }

  /** The same text is not shown again in this tab. */
  dismiss(): void {
    if (!this.shown) return;
    const dismissedTeasers = [...this.memory.kept.dismissedTeasers, this.shown.text].slice(-MAX_DISMISSED);
    this.memory.keep({ dismissedTeasers });
    this.show(undefined);
  }

  private look(): void {
    const now = performance.now();
    if (location.href !== this.address) {
      this.address = location.href;
      this.dueAt = now + DWELL_MS;
      this.show(undefined);
    }
    if (now < this.dueAt || document.hidden || this.shown || !this.listener.wantsTeaser()) return;
    this.dueAt = now + REPEAT_MS;
    this.listener.onTickDue();
  }

  private show(teaser: Teaser | undefined): void {
    this.shown = teaser;
    this.listener.onTeaserChanged();
  }
}
