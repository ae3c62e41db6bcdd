import type { Connection } from "../api/connection";
import { LONGEST_NOTE } from "../api/frames";
import { Banner } from "../kit/banner";
import { openDialog } from "../kit/dialog";
import { button, div, element, hasKeyboard, paragraph } from "../kit/dom";
import { tr } from "../kit/words";
import type { Opened } from "../state/opened";

/** Under the conversation: writing to the visitor while the request keeps waiting, and stopping the agent. */
export class Composer {
  readonly root: HTMLElement;
  readonly box = element("textarea", { rows: "2", maxlength: LONGEST_NOTE, "aria-label": tr("Write to the visitor") });

  readonly #connection: Connection;
  readonly #opened: Opened;
  readonly #notice = new Banner();
  readonly #send = button("small", [tr("Send")], () => this.#sendNote());
  readonly #stop = button("link", [tr("Stop the agent")], () => this.#offerToStop());
  /** By request, so that a text never goes to another visitor than it was begun for. */
  readonly #drafts = new Map<string, string>();
  #key = "";
  #isSending = false;

  constructor(connection: Connection, opened: Opened) {
    this.#connection = connection;
    this.#opened = opened;
    this.box.addEventListener("input", () => {
      this.#drafts.set(this.#key, this.box.value);
      this.draw();
    });
    this.box.addEventListener("keydown", (event) => {
      // A phone's keyboard has no Shift+Enter, so there Enter starts a new line.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || !hasKeyboard()) return;
      event.preventDefault();
      this.#sendNote();
    });
    this.root = div("composer", [this.#notice.root, this.box, div("composer-buttons", [this.#stop, this.#send])]);
  }

  draw(): void {
    const view = this.#opened.view;
    const key = view?.row.key ?? "";
    if (!view?.waiting) this.#drafts.delete(key);
    if (key !== this.#key) {
      this.#key = key;
      this.box.value = this.#drafts.get(key) ?? "";
      this.#notice.hide();
    }
    this.root.hidden = !view?.waiting;
    this.box.placeholder = view?.waiting?.team.write_prompt ?? "";
    this.box.hidden = this.box.placeholder === "";
    this.#send.hidden = this.box.hidden;
    this.#send.disabled = !this.#opened.canBeActedOn || this.#isSending || this.box.value.trim() === "";
    this.#stop.disabled = !this.#opened.canBeActedOn;
  }

  async #sendNote(): Promise<void> {
    if (this.#send.disabled) return;
    const key = this.#key;
    const text = this.box.value;
    this.#isSending = true;
    this.#notice.hide();
    this.draw();
    const { refusal } = await this.#connection.ask("write_to_visitor", { approval_key: key, text });
    this.#isSending = false;
    if (refusal) {
      this.#notice.showClosable("error", tr("Your message was not confirmed. %1", refusal.message));
    } else if (this.#drafts.get(key) === text) {
      this.#drafts.delete(key);
      if (key === this.#key) this.box.value = "";
    }
    this.draw();
  }

  #offerToStop(): void {
    const key = this.#key;
    const stop = async () => {
      dialog.close();
      const { refusal } = await this.#connection.ask("stop", { approval_key: key });
      if (refusal) this.#notice.showClosable("error", refusal.message);
    };
    const dialog = openDialog(tr("Stop the agent?"), [
      paragraph("", [tr("This request is withdrawn, and the agent says nothing more until the visitor writes again.")]),
      div("step-buttons", [
        button("decision", [tr("Yes, stop it")], stop),
        button("decision", [tr("Cancel")], () => dialog.close()),
      ]),
    ]);
  }
}
