import type { RequestView } from "../api/views";
import { button, type Child, div, element, fill, paragraph, redraw, revealed, scroller, status } from "../kit/dom";
import { showTimeLeft } from "../kit/time";
import { tr } from "../kit/words";
import type { Opened } from "../state/opened";
import { explanation, explanations, happenings, heading, smallPrint } from "./details";
import { valuesCard } from "./values";

/** The part of a request that scrolls, and the warning for when some of its values are out of sight. */
export class RequestBody {
  readonly root = scroller("request-body", tr("The request"));
  readonly scrollHint = div("scroll-hint", [
    status({ icon: "arrow-down", tone: "warning", words: tr("The values go on below. Scroll down to read them all.") }),
  ]);

  readonly #opened: Opened;
  readonly #heading = element("header", { class: "request-head" });
  readonly #introduction = div("introduction");
  readonly #editor = div("");
  readonly #values = div("value-sections");
  readonly #explanations = div("explanations");
  readonly #happenings = element("section", { class: "happenings" });
  readonly #smallPrint = paragraph("small-print");
  readonly #asWritten = button("link", [], () => this.#opened.showWritten(!this.#opened.isWritten));

  constructor(opened: Opened, team: HTMLElement) {
    this.#opened = opened;
    const parts = [this.#heading, this.#introduction, team, this.#editor, this.#values];
    const content = div("column", [...parts, this.#explanations, this.#happenings, this.#smallPrint]);
    this.root.append(content);
    this.scrollHint.hidden = true;
    this.root.addEventListener("scroll", () => this.#showScrollHint(), { passive: true });
    // The hint changes the size that is being watched, so it waits for the next frame.
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => this.#showScrollHint()));
    watcher.observe(content);
    watcher.observe(this.root);
  }

  /** An `editor` is shown in place of the values. */
  show(view: RequestView, editor: HTMLElement | undefined): void {
    const { row, waiting } = view;
    const failures = view.explanations.filter((each) => each.heading.tone === "error");
    const others = { ...view, explanations: view.explanations.filter((each) => !failures.includes(each)) };
    redraw(this.#heading, [row.key, row.title, view.asking, !waiting], () => heading(view));
    redraw(this.#introduction, [view.description, view.customer, failures], () => [
      ...failures.map(explanation),
      view.description.length > 0 && paragraph("", [revealed(view.description)]),
      paragraph("for-whom", [status({ ...view.customer.trust, words: row.customer })]),
    ]);
    if (this.#editor.firstChild !== (editor ?? null)) fill(this.#editor, [editor]);
    this.#values.hidden = editor !== undefined;
    this.#asWritten.textContent = this.#opened.isWritten ? tr("Show as a list") : tr("Show as written");
    const hadFocus = document.activeElement === this.#asWritten;
    redraw(this.#values, [row.key, view.values], () => this.#valueSections(view));
    if (hadFocus) this.#asWritten.focus();
    redraw(this.#explanations, [others.explanations, row.expires_at, !waiting], () => explanations(others));
    redraw(this.#happenings, view.happenings, () => happenings(view.happenings));
    redraw(this.#smallPrint, [row.key, view.tool, row.asked_at], () => smallPrint(view));
    this.#showScrollHint();
  }

  showTimeLeft(now: number): void {
    if (this.#opened.view) showTimeLeft(this.#heading, this.#opened.view.row, now);
  }

  focusTitle(): void {
    this.#heading.querySelector("h1")?.focus();
  }

  scrollByPages(pages: number): void {
    this.root.scrollTop += pages * this.root.clientHeight * 0.9;
  }

  #valueSections(view: RequestView): Child[] {
    return view.values.map((values, index) => {
      const canSwitch = index === 0 && values.rows.length > 0 && (!values.written || this.#opened.isWritten);
      const title = values.heading && element("h2", {}, [values.heading]);
      return element("section", { class: "values" }, [
        title && div("section-head", [title, canSwitch && this.#asWritten]),
        valuesCard(values),
      ]);
    });
  }

  #showScrollHint(): void {
    const values = this.#editor.firstElementChild ?? this.#values.firstElementChild;
    // The hint's own room counts as seen, or else the hint could be the only reason that it is needed.
    const seenDownTo = this.root.getBoundingClientRect().bottom + this.scrollHint.offsetHeight;
    const goesOn = (values?.getBoundingClientRect().bottom ?? 0) > seenDownTo + 1;
    this.scrollHint.hidden = !(goesOn && this.#opened.view?.waiting);
  }
}
