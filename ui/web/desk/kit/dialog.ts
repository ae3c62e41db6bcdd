import { type Child, div, element, iconButton, newId } from "./dom";
import { tr } from "./words";

/** Opens a modal dialog, which leaves the page when it closes. */
export function openDialog(heading: string, content: Child[], className = ""): HTMLDialogElement {
  const title = element("h2", { id: newId() }, [heading]);
  const close = iconButton("close", tr("Close"), () => dialog.close());
  const body = div("dialog-body", [div("dialog-head", [title, close]), ...content]);
  const dialog = element("dialog", { class: className, "aria-labelledby": title.id }, [body]);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => {
    // The second half of the double click that opened it lands on the backdrop too.
    if (event.target === dialog && event.detail === 1) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}
