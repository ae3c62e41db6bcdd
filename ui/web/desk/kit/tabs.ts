import { button, element, newId, span } from "./dom";

/** A row of tabs. It only tells of a choice: its owner shows the page, and calls `mark()`. */
export class Tabs<Name extends string> {
  readonly root: HTMLElement;
  readonly #tabs = new Map<Name, { tab: HTMLElement; badge: HTMLElement }>();

  constructor(label: string, pages: [Name, string, HTMLElement][], onChoose: (name: Name) => void) {
    this.root = element("div", { class: "tabs", role: "tablist", "aria-label": label });
    for (const [index, [name, words, page]] of pages.entries()) {
      const badge = span("badge");
      const tab = button("tab", [words, " ", badge], () => onChoose(name));
      page.id ||= newId();
      tab.setAttribute("role", "tab");
      tab.setAttribute("aria-controls", page.id);
      tab.addEventListener("keydown", (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const neighbour = step && !event.altKey && pages.at((index + step) % pages.length);
        if (!neighbour) return;
        onChoose(neighbour[0]);
        this.#tabs.get(neighbour[0])?.tab.focus();
      });
      this.#tabs.set(name, { tab, badge });
      this.root.append(tab);
    }
  }

  mark(chosen: Name): void {
    for (const [name, { tab }] of this.#tabs) {
      tab.setAttribute("aria-selected", String(name === chosen));
      tab.tabIndex = name === chosen ? 0 : -1;
    }
  }

  /** Without a count, the tab has no badge. */
  showCount(name: Name, count: number | undefined): void {
    const badge = this.#tabs.get(name)?.badge;
    if (badge) badge.textContent = count?.toLocaleString(document.documentElement.lang) ?? "";
  }
}
