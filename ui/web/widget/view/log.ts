import type { Chat } from "../chat/chat";
import type { Item, ItemId } from "../chat/transcript";
import type { Settings } from "../settings";
import type { Words } from "../words";
import { button, type Child, element, forScreenReaders, iconButton } from "./dom";
import { icon } from "./icons";
import { drawHeld, drawLinks, drawMessage, drawNotice, drawWork } from "./items";
import { ProseView } from "./prose";

const NEAR_END_PX = 32;

interface Row {
  node: HTMLElement;
  item?: Item;
  /** Present while the item streams. */
  prose?: ProseView;
}

/** The transcript on screen. It follows the newest text, unless the visitor has scrolled back. */
export class Log {
  readonly node: HTMLElement;
  readonly scroller: HTMLElement;
  private readonly list: HTMLElement;
  private readonly starters: HTMLElement;
  private readonly dots: HTMLElement;
  private readonly toLatest: HTMLElement;
  private readonly rows = new Map<ItemId, Row>();
  private isFollowing = true;
  private lastScrollTop = 0;

  constructor(
    private readonly chat: Chat,
    settings: Settings,
    private readonly words: Words,
  ) {
    const drawStarter = (text: string) =>
      button("starter", [element("span", {}, [text]), icon("go")], () => chat.send(text));
    const greeting = element("p", { class: "greeting" }, [settings.greeting ?? words.greeting]);
    this.starters = element("div", { class: "welcome" }, [greeting, ...settings.suggestions.map(drawStarter)]);
    this.list = element("div", { class: "items", role: "log", "aria-label": words.conversation });
    const threeDots = [element("i"), element("i"), element("i")];
    this.dots = element("div", { class: "dots" }, [...threeDots, forScreenReaders(words.answering)]);
    const content = element("div", { class: "content" }, [this.starters, this.list]);
    const name = { role: "group", "aria-label": words.conversation };
    this.scroller = element("div", { class: "scroller", tabindex: "0", ...name }, [content]);
    this.toLatest = iconButton("latest", words.latest, () => this.follow());
    this.toLatest.classList.add("to-latest");
    this.toLatest.hidden = true;
    this.node = element("div", { class: "log" }, [this.scroller, this.toLatest]);

    this.scroller.addEventListener("scroll", () => this.onScrolled());
    // Unfolding the reasoning must not scroll it out of sight.
    this.list.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("summary")) this.isFollowing = false;
    });
    const sizes = new ResizeObserver(() => (this.isFollowing ? this.follow() : this.onScrolled()));
    sizes.observe(content);
    sizes.observe(this.scroller);
  }

  show(): void {
    const { items } = this.chat.transcript;
    const ids = new Set(items.map((item) => item.id));
    for (const [id, row] of this.rows) {
      if (ids.has(id)) continue;
      row.node.remove();
      this.rows.delete(id);
    }
    let previous: HTMLElement | undefined;
    for (const item of items) {
      const row = this.rows.get(item.id) ?? this.addRow(item, previous);
      if (row.item !== item) this.redraw(row, item);
      row.node.classList.toggle("awaited", item.id === this.chat.awaited);
      previous = row.node;
    }
    this.starters.hidden = items.length > 0;
    this.placeDots(items);
    if (this.isFollowing) this.follow();
  }

  private follow(): void {
    this.isFollowing = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.lastScrollTop = this.scroller.scrollTop;
    this.toLatest.hidden = true;
  }

  private onScrolled(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    const isNearEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    // New text also leaves the end behind, but only the visitor moves the view up.
    if (isNearEnd) this.isFollowing = true;
    else if (scrollTop < this.lastScrollTop) this.isFollowing = false;
    this.lastScrollTop = scrollTop;
    this.toLatest.hidden = this.isFollowing;
  }

  private addRow(item: Item, previous: HTMLElement | undefined): Row {
    const row = { node: element("div", { class: `item ${item.kind}`, "aria-live": "off" }) };
    this.rows.set(item.id, row);
    if (previous) previous.after(row.node);
    else this.list.prepend(row.node);
    if (item.kind === "message") this.isFollowing = true;
    return row;
  }

  private redraw(row: Row, item: Item): void {
    row.item = item;
    if (isWorthAnnouncing(item)) row.node.removeAttribute("aria-live");
    if (item.kind !== "answer" && item.kind !== "reasoning") {
      row.node.replaceChildren(element("div", {}, this.draw(item)));
      return;
    }
    // A finished text gets new nodes, which is what makes a screen reader say it once, and whole.
    const prose = (item.streaming && row.prose) || new ProseView(item, this.words);
    prose.show(item);
    if (prose !== row.prose) row.node.replaceChildren(prose.node);
    row.prose = item.streaming ? prose : undefined;
  }

  private draw(item: Item): Child[] {
    const { chat, words } = this;
    switch (item.kind) {
      case "message":
        return drawMessage(item, words);
      case "work":
        return drawWork(item, words);
      case "links":
        return drawLinks(item, words);
      case "held":
        return drawHeld(item, words, (accepts) => (accepts ? chat.held.accept(item.id) : chat.held.decline(item.id)));
      case "notice":
        return drawNotice(item, words, () => chat.retry(item.id));
      default:
        return [];
    }
  }

  /** The dots stand where the awaited answer will come, until its text does. */
  private placeDots(items: readonly Item[]): void {
    const awaited = items.findIndex((item) => item.id === this.chat.awaited);
    const nextMessage = items.findIndex((item, index) => index > awaited && item.kind === "message");
    const last = items.at(nextMessage < 0 ? -1 : nextMessage - 1);
    const lastNode = last && this.rows.get(last.id)?.node;
    const isWaitingForText = awaited >= 0 && last?.kind !== "answer" && !this.chat.connection.isInTrouble;
    if (!isWaitingForText) this.dots.remove();
    else if (lastNode?.nextSibling !== this.dots) lastNode?.after(this.dots);
  }
}

function isWorthAnnouncing(item: Item): boolean {
  return item.kind === "answer" ? !item.streaming : item.kind === "held" || item.kind === "notice";
}
