// Which fields are sensitive, and keeping their values out of everything that is sent.

import { builtIn } from "../dom/builtin";
import { IGNORE, SENSITIVE } from "../dom/privacy";
import { hostOf, isElement, isTag, type Root } from "../dom/tree";
import type { Found } from "./found";
import { kindOf, takesPress } from "./kinds";

const SECRET_AUTOCOMPLETE = /(^|\s)(cc-[a-z-]+|(current|new)-password|one-time-code)(\s|$)/i;
const PASSWORD_NAME = /(password|passwd|passphrase|passcode|pwd)[\d\]]*$/i;
const PASSWORD_LABEL = /^(\S+ ){0,2}(password|passphrase|passcode|пароль|mật khẩu)[\s:*]*$/iu;
/** These two are tried on the words of a name or an id, as `wordsOfName` gives them. */
const CARD_NAME = /card ?(num|no\b|code|sec)|(credit|debit) ?card|\bcc ?(num|no\b|csc)|cv[vc]|\bcsc\b|security ?code/;
const EXPIRY_NAME = /(card|\bcc) ?exp(\b|ir|date|m|y)/;
const CARD_LABEL = /^((credit |debit )?card (number|no\.?)|cv[vc]2?|security code|номер картки|số thẻ)[\s:*]*$/iu;
/** Pages choose among these for the keyboard that a phone then shows. */
const CARD_INPUT_TYPES = ["text", "tel", "number", "month"];

/** A shorter value would match harmless words and numbers. */
const MIN_ECHO = 6;

/** A field that was once a password stays sensitive after its "show" button has made it plain text. */
const passwords = new WeakSet<EventTarget>();

/**
 * A password may be revealed before the first request, and nothing shows that afterwards. So this is the one thing
 * that is watched from the start. It runs only when an input's type changes, a frame loads, or the visitor acts.
 */
export function rememberPasswords(): void {
  const observer = new MutationObserver((changes) => {
    for (const change of changes) {
      if (change.oldValue?.toLowerCase() === "password") passwords.add(change.target);
    }
  });
  const observe = (root: Node) =>
    observer.observe(root, { subtree: true, attributeFilter: ["type"], attributeOldValue: true });

  // The observer does not see into shadow roots, so it is given each one that an event comes out of.
  const onUse = (event: Event) => {
    const path = event.composedPath() as Node[];
    path.filter((node) => builtIn(node).nodeType === Node.DOCUMENT_FRAGMENT_NODE).forEach(observe);
    if (path[0] && isElement(path[0])) isPassword(path[0]);
  };
  const onLoad = (event: Event) => watch(builtIn(event.target as HTMLIFrameElement).contentDocument);
  const watch = (page?: Document | null) => {
    if (!page) return;
    observe(page);
    for (const type of ["focusin", "pointerdown", "click"]) page.addEventListener(type, onUse, true);
    page.addEventListener("load", onLoad, true);
    for (const frame of page.querySelectorAll("iframe")) watch(frame.contentDocument);
  };
  watch(document);
}

function isPassword(element: Element): boolean {
  if (builtIn(element).getAttribute("type")?.toLowerCase() === "password") passwords.add(element);
  return passwords.has(element);
}

function isMarkedSecret(element: Element): boolean {
  const autocomplete = builtIn(element).getAttribute("autocomplete") ?? "";
  // Dropdowns use this word only to keep the browser's own suggestions away.
  const isAgainstAutofill = autocomplete === "new-password" && kindOf(element) === "select";
  return isPassword(element) || (SECRET_AUTOCOMPLETE.test(autocomplete) && !isAgainstAutofill);
}

type Field = Pick<Found, "element" | "kind" | "inSensitivePart">;

export function isSensitive({ element, kind, inSensitivePart }: Field, label: string): boolean {
  if (inSensitivePart) return true;
  if (takesPress(kind)) return false;
  const host = hostOf(element);
  if (isMarkedSecret(element) || (host && isMarkedSecret(host))) return true;

  if (!isTag(element, "input")) {
    // An editor's or a combobox's value takes in whatever is inside it.
    if (isTag(element, "select")) return hasNameLike(element, EXPIRY_NAME);
    const inner = [...builtIn(element).querySelectorAll(`input,[${SENSITIVE}],[${IGNORE}]`)];
    const isOffLimits = (part: Element) =>
      builtIn(part).hasAttribute(SENSITIVE) || (kind !== "select" && builtIn(part).hasAttribute(IGNORE));
    return inner.some((part) => isOffLimits(part) || isMarkedSecret(part));
  }
  if (kind !== "input") return false;
  const isDrawnAsDots = /disc|circle|square/.test(getComputedStyle(element).getPropertyValue("-webkit-text-security"));
  // Some pages reveal a password by putting a new text field in its place.
  const isNamedPassword =
    PASSWORD_NAME.test(element.name) || PASSWORD_NAME.test(element.id) || PASSWORD_LABEL.test(label);
  return isDrawnAsDots || (element.type === "text" && isNamedPassword) || isNamedCardDetail(element, label);
}

function isNamedCardDetail(input: HTMLInputElement, label: string): boolean {
  if (!CARD_INPUT_TYPES.includes(input.type)) return false;
  return hasNameLike(input, CARD_NAME) || hasNameLike(input, EXPIRY_NAME) || CARD_LABEL.test(label);
}

function hasNameLike({ name, id }: HTMLInputElement | HTMLSelectElement, pattern: RegExp): boolean {
  return [name, id].some((each) => each !== "" && pattern.test(wordsOfName(each)));
}

/** `cardNumber`, `card_number` and `card[number]` all have the words "card number". */
function wordsOfName(name: string): string {
  const apart = name.replace(/([a-z])([A-Z])/g, "$1 $2");
  return apart.toLowerCase().replace(/[^a-z]+/g, " ");
}

/** Blanks sensitive values where the page repeats them, as on a picture of a card or in a message. */
export class Echoes {
  private readonly pattern?: RegExp;

  constructor(roots: Root[], sensitiveFields: Element[]) {
    const inputs = roots.flatMap((root) => [...root.querySelectorAll("input[type=password],input[autocomplete]")]);
    const fields = [...sensitiveFields, ...inputs.filter(isMarkedSecret)];
    const values = fields.map((field) =>
      builtIn(field).matches("input,textarea") ? (field as HTMLInputElement).value : "",
    );
    const secrets = [...new Set(values.map((value) => value.trim().slice(0, 500)))].filter((v) => v.length >= MIN_ECHO);
    secrets.sort((a, b) => b.length - a.length);
    if (secrets.length > 0) this.pattern = new RegExp(secrets.map(patternOf).join("|"), "g");
  }

  blank(text: string): string {
    return this.pattern ? text.replace(this.pattern, "•••") : text;
  }
}

/** A number matches however its digits are grouped. */
function patternOf(secret: string): string {
  const digits = secret.replace(/[\s-]/g, "");
  if (/^\d+$/.test(digits)) return [...digits].join("[\\s-]?");
  return secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
}
