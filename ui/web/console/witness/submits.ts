// Tells the console of each form that is submitted. One that a guard stops is not.

import { builtIn } from "../../bridge/dom/builtin";
import { isIgnored } from "../../bridge/dom/privacy";
import { isTag, type Root, windowOf } from "../../bridge/dom/tree";
import { post } from "../channel";
import { timeOfLastHand } from "./history";
import { later } from "./later";

type NavigateEvent = Event & { formData?: FormData | null; sourceElement?: Element | null };

export function watchSubmits(root: Root): void {
  root.addEventListener("submit", followToForm, true);
  if (root.nodeType !== Node.DOCUMENT_NODE) return;
  // `form.submit()` fires no submit event, and shows only by the navigation that it starts.
  (windowOf(root) as { navigation?: EventTarget }).navigation?.addEventListener("navigate", followNavigation);
}

/** A guard stops the event on its way down. A page that sends the form by itself does so once the event is there. */
function followToForm(event: Event): void {
  const form = event.target as Element;
  // A form with the method "dialog" only closes its dialog.
  if (isIgnored(form) || builtIn(form).getAttribute("method")?.toLowerCase() === "dialog") return;
  const submit = describe(form);
  const onArrival = (arrived: Event) => {
    if (arrived === event && !event.defaultPrevented) post("submitted", submit);
  };
  builtIn(form).addEventListener("submit", onArrival, { capture: true, once: true });
}

function followNavigation(event: NavigateEvent): void {
  const source = event.sourceElement;
  const form = source && isTag(source, "form") ? source : undefined;
  if (!form && !event.formData) return;
  const submit = describe(form);
  later(0, () => {
    if (!event.defaultPrevented) post("submitted", submit);
  });
}

function describe(form?: Element): object {
  const name = ["aria-label", "name", "id"].map((attribute) => builtIn(form)?.getAttribute(attribute)).find(Boolean);
  return { form: name ?? "", time: Date.now(), lastHand: timeOfLastHand() };
}
