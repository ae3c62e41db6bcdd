import type { Connection } from "../api/connection";
import { LONGEST_NOTE } from "../api/frames";
import type { HandoverForm, HandoverKind, HandoverOffer, RequestView } from "../api/views";
import { Banner } from "../kit/banner";
import { openDialog } from "../kit/dialog";
import { button, type Child, div, element, labelled, paragraph, redraw, select, status } from "../kit/dom";
import { Signal } from "../kit/signal";
import { tr } from "../kit/words";
import { happening } from "./details";

/** Who is on a request, and the buttons that take it, hand it on or escalate it. */
export class TeamStrip {
  readonly root: HTMLElement;
  /** Why something was not done. */
  readonly failed = new Signal<string>();
  readonly dialogClosed = new Signal();

  readonly #connection: Connection;
  readonly #buttons = div("team-buttons");
  readonly #people = element("div", { class: "people", role: "status" });
  readonly #lastNote = div("last-note");
  #key = "";
  #offers: HandoverOffer[] = [];
  #isOpen = false;
  #dialog?: HTMLDialogElement;

  constructor(connection: Connection) {
    this.#connection = connection;
    this.root = div("team", [this.#buttons, this.#people, this.#lastNote]);
  }

  show(view: RequestView | undefined, viewers: string, isOpen: boolean): void {
    const team = view?.waiting?.team;
    const key = view?.row.key ?? "";
    if (!team || key !== this.#key) this.#dialog?.close();
    this.#key = key;
    this.#offers = team?.offers ?? [];
    this.#isOpen = isOpen;
    this.root.hidden = !team;
    if (!team) return;
    redraw(this.#buttons, team.offers, () =>
      team.offers.map((offer) => button("small", [offer.label], () => this.press(offer.kind))),
    );
    for (const each of this.#buttons.querySelectorAll("button")) each.disabled = !isOpen;
    redraw(this.#people, [team.holder, viewers], () => [
      status(team.holder, "pill"),
      viewers && status({ icon: "eye", tone: "warning", words: viewers }, "pill"),
    ]);
    redraw(this.#lastNote, team.last_note, () => [team.last_note && happening(team.last_note)]);
  }

  /** Takes up whichever of these the request offers. */
  async press(...kinds: HandoverKind[]): Promise<void> {
    const offer = this.#offers.find(({ kind }) => kinds.includes(kind));
    if (!offer || !this.#isOpen) return;
    const subject = { approval_key: this.#key, kind: offer.kind };
    if (!offer.form) {
      const { refusal } = await this.#connection.ask("hand_over", subject);
      if (refusal) this.failed.emit(notHandedOver(refusal.message));
      return;
    }
    const { value: form, refusal } = await this.#connection.ask("read_handover_form", subject);
    if (!form) return this.failed.emit(notHandedOver(refusal.message));
    if (subject.approval_key !== this.#key || this.#dialog?.open) return;
    const heading = offer.kind === "escalate" ? tr("Escalate it to a group") : tr("Hand it on to a colleague");
    const fields = form.recipients.length > 0 ? this.#fields(subject, form) : [];
    this.#dialog = openDialog(heading, [paragraph("", [form.prompt]), ...fields]);
    this.#dialog.querySelector("select")?.focus();
    this.#dialog.addEventListener("close", () => this.dialogClosed.emit());
  }

  #fields(subject: { approval_key: string; kind: HandoverKind }, form: HandoverForm): Child[] {
    const choices = form.recipients.map(({ name, label }): [string, string] => [name, label]);
    const recipient = select(choices, choices[0]?.[0] ?? "");
    const note = element("textarea", { rows: "3", maxlength: LONGEST_NOTE });
    const problem = new Banner();
    const send = button("decision", [form.confirm], async () => {
      send.disabled = true;
      const { refusal } = await this.#connection.ask("hand_over", {
        ...subject,
        to: recipient.value,
        note: note.value,
      });
      send.disabled = false;
      if (refusal) problem.show("error", notHandedOver(refusal.message));
      else this.#dialog?.close();
    });
    note.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send.click();
    });
    return [
      labelled(form.recipient_label, recipient),
      labelled(form.note_label, note),
      problem.root,
      div("step-buttons", [send, button("decision", [tr("Cancel")], () => this.#dialog?.close())]),
    ];
  }
}

function notHandedOver(reason: string): string {
  return tr("The request has not changed hands. %1", reason);
}
