import type { Connection } from "../api/connection";
import type { Questions } from "../api/frames";
import type { EditField, EditView } from "../api/views";
import {
  button,
  div,
  element,
  fill,
  hasKeyboard,
  newId,
  paragraph,
  plainText,
  revealed,
  select,
  status,
} from "../kit/dom";
import { oneAtATime } from "../kit/pacing";
import { Signal } from "../kit/signal";
import { tr } from "../kit/words";
import { longText } from "./longtext";

/** The form for changing one request's values. The server makes its fields, and reads what is typed into them. */
export class Editor {
  readonly root: HTMLElement;
  /** What was changed, and what is wrong. It goes beside the button that sends the edit. */
  readonly review = div("review");
  /** The arguments as JSON, from when `review` shows what is in the fields, if that can be sent. */
  args?: string;
  readonly changed = new Signal();

  readonly #connection: Connection;
  readonly #subject: Pick<Questions["review_edit"][0], "approval_key" | "revision">;
  readonly #fields = element("div", { class: "card" });
  readonly #switch = button("link", [], () => this.#askForFields([...this.#switches, [...this.#typed]]));
  readonly #changes = element("div", { class: "changes", role: "status", tabindex: "0" });
  readonly #problem = element("div", { role: "alert" });
  #switches: string[][] = [];
  #typed: string[] = [];
  /** Rises with each change, so that an answer about earlier text is dropped. */
  #version = 0;
  readonly #askForReview = oneAtATime(() => this.#reviewTyped());

  constructor(connection: Connection, key: string, revision: number) {
    this.#connection = connection;
    this.#subject = { approval_key: key, revision };
    const heading = element("h2", { id: newId() }, [tr("What changed")]);
    this.#changes.setAttribute("aria-labelledby", heading.id);
    this.#switch.hidden = true;
    fill(this.review, [heading, this.#changes, this.#problem]);
    this.root = element("section", { class: "values editor" }, [
      div("section-head", [element("h2", {}, [tr("Change the values")]), this.#switch]),
      this.#fields,
    ]);
    this.#askForFields([]);
  }

  /** Asks again for what a lost connection left unanswered. */
  resume(): void {
    if (this.#typed.length === 0) this.#askForFields([]);
    else this.#askForReview();
  }

  async #askForFields(switches: string[][]): Promise<void> {
    const version = this.#startChange();
    const { value, refusal } = await this.#connection.ask("review_edit", { ...this.#subject, switches });
    if (version !== this.#version) return;
    if (!value) return this.#showProblem(refusal.message);
    const fields = value.fields ?? [];
    this.#switches = switches;
    this.#typed = fields.map((field) => (field.control === "fixed" ? "" : field.start));
    fill(
      this.#fields,
      fields.map((field, index) => this.#fieldRow(field, index)),
    );
    this.#switch.textContent = value.written ? tr("Edit in a form") : tr("Edit as written");
    this.#switch.hidden = false;
    this.#showReview(value);
    this.root.scrollIntoView({ block: "nearest" });
    if (hasKeyboard()) this.#fields.querySelector<HTMLElement>("input, textarea, select")?.focus();
  }

  async #reviewTyped(): Promise<void> {
    const version = this.#version;
    const question = { ...this.#subject, switches: this.#switches, typed: this.#typed };
    const { value, refusal } = await this.#connection.ask("review_edit", question);
    if (version !== this.#version) return;
    if (value) this.#showReview(value);
    else this.#showProblem(refusal.message);
  }

  #startChange(): number {
    this.args = undefined;
    this.changed.emit();
    return ++this.#version;
  }

  #showReview(review: EditView): void {
    fill(this.#changes, [revealed(review.changes)]);
    this.#showProblem(review.problem);
    this.args = review.args;
    this.changed.emit();
  }

  #showProblem(words: string): void {
    fill(this.#problem, [words && status({ icon: "error", tone: "error", words }, "note")]);
  }

  #fieldRow(field: EditField, index: number): HTMLElement {
    const hint = field.hint ? element("p", { class: "hint", id: newId() }, [field.hint]) : undefined;
    if (field.control === "fixed") {
      return div("value wide", [
        paragraph("label", [revealed(field.label)]),
        div("", [longText([field.start], plainText(field.label)), hint]),
      ]);
    }
    const control = controlFor(field);
    control.id = newId();
    if (hint) control.setAttribute("aria-describedby", hint.id);
    control.addEventListener("input", () => {
      this.#typed[index] = control.value;
      this.#startChange();
      this.#askForReview();
    });
    const label = element("label", { class: "label", for: control.id }, [revealed(field.label)]);
    return div(field.control === "written" ? "value wide" : "value", [label, div("", [control, hint])]);
  }
}

function controlFor({ control, start, choices = [], placeholder }: EditField) {
  if (control === "choice")
    return select(
      choices.map((words, index) => [String(index), words]),
      start,
    );
  // A phone must not improve on an order number or an address.
  const asTyped = { placeholder, autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const node =
    control === "line" || control === "number"
      ? element("input", { ...asTyped, type: "text", inputmode: control === "number" ? "decimal" : undefined })
      : element("textarea", { ...asTyped, class: control, rows: control === "written" ? "12" : "4" });
  node.value = start;
  return node;
}
