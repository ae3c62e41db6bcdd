// Stops what a step would submit against the policy, by whatever way: a form, or a control that the page has marked.

import { builtIn } from "../dom/builtin";
import { isLeftOut } from "../dom/privacy";
import { isElement, type Root, windowOf } from "../dom/tree";
import { pressesMarkedControl } from "../read/submits";
import { isOwnEvent } from "./pointer";

/** A page may submit a moment after the step that caused it has been answered. */
const LINGER_MS = 1500;

/** The parts of the Navigation API that are used here. Some browsers lack it. */
type WithNavigation = { navigation?: EventTarget };
type NavigateEvent = Event & { formData?: FormData | null; sourceElement?: Element | null };

export class SubmitGuard {
  /** How many submits were stopped. */
  stopped = 0;

  private readonly lifted = new AbortController();
  private readonly roots = new Set<Root>();

  watch(roots: Root[]): void {
    const options = { capture: true, signal: this.lifted.signal };
    for (const root of roots) {
      if (this.roots.has(root) || this.lifted.signal.aborted) continue;
      this.roots.add(root);
      // A submit event does not leave its shadow root.
      const isDocument = root.nodeType === Node.DOCUMENT_NODE;
      (isDocument ? windowOf(root) : root).addEventListener("submit", (event) => this.onSubmit(event), options);
      if (!isDocument) continue;
      windowOf(root).addEventListener("click", (event) => this.onClick(event), options);
      this.watchSilentSubmits(windowOf(root));
    }
  }

  /** Goes on guarding for a moment after the batch, unless the visitor acts first. */
  linger(): void {
    const onInput = (event: Event) => {
      if (event.isTrusted && !isLeftOut(event.composedPath()[0] as Element)) this.lift();
    };
    for (const view of new Set([...this.roots].map(windowOf))) {
      for (const type of ["pointerdown", "keydown"]) {
        view.addEventListener(type, onInput, { capture: true, signal: this.lifted.signal });
      }
    }
    setTimeout(() => this.lift(), LINGER_MS);
  }

  lift(): void {
    this.lifted.abort();
  }

  private onSubmit(event: Event): void {
    if (!isLeftOut(event.target as Element)) this.stop(event);
  }

  /** A step's own target was judged before it was pressed, so only the clicks of the page's script are judged here. */
  private onClick(event: Event): void {
    if (event.isTrusted || isOwnEvent(event)) return;
    const target = event.composedPath()[0] as Node;
    if (isElement(target) && !isLeftOut(target) && pressesMarkedControl(target)) this.stop(event);
  }

  private stop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    this.stopped++;
  }

  /**
   * `form.submit()` fires no submit event. In the page's own world the method is replaced for a while. An isolated
   * world cannot do that, so the navigation that the call starts is cancelled too.
   */
  private watchSilentSubmits(view: typeof window): void {
    const { signal } = this.lifted;
    const forms = view.HTMLFormElement.prototype;
    const original = forms.submit;
    const isReplaced = Reflect.set(forms, "submit", () => void this.stopped++);
    if (isReplaced) signal.addEventListener("abort", () => Reflect.set(forms, "submit", original));

    const onNavigate = (event: NavigateEvent) => {
      if (event.formData || builtIn(event.sourceElement)?.localName === "form") this.stop(event);
    };
    (view as WithNavigation).navigation?.addEventListener("navigate", onNavigate, { signal });
  }
}
