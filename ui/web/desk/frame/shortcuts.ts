import { isDialogOpen, openDialog } from "../kit/dialog";
import { element, scroller } from "../kit/dom";
import { tr } from "../kit/words";

/** What each key does, in the order of the list of shortcuts. */
function meanings() {
  return {
    "Alt+A": tr("Approve"),
    "Alt+E": tr("Edit"),
    "Alt+R": tr("Reject"),
    "Alt+Y": tr("Reply to the agent"),
    "Ctrl+Enter": tr("Send the edit, rejection or reply"),
    Esc: tr("Go back without sending"),
    "Alt+T": tr("Take the request, or let go of it"),
    "Alt+O": tr("Hand it on to a colleague"),
    "Alt+S": tr("Escalate it to a group"),
    "Alt+M": tr("Write to the visitor"),
    "Alt+W": tr("Open the waiting requests"),
    "Alt+H": tr("Open History"),
    "Alt+F": tr("Open the failed calls"),
    "/": tr("Search"),
    "Alt+N": tr("Go to the first request that waits"),
    "Alt+↓": tr("Scroll the request down"),
    "Alt+↑": tr("Scroll the request up"),
    "?": tr("Show this list"),
  };
}

export type Shortcut = keyof ReturnType<typeof meanings>;

/** Any other may be meant for the text: on a Mac, Option and a letter types an accented one. */
const WHILE_TYPING: string[] = ["Ctrl+Enter", "Esc"] satisfies Shortcut[];
const REPEATING: string[] = ["Alt+↓", "Alt+↑"] satisfies Shortcut[];

export function bindShortcuts(actions: Record<Shortcut, () => void>, lifetime: AbortSignal): void {
  const takeKey = (event: KeyboardEvent) => {
    const name = nameOf(event);
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
    if (!Object.hasOwn(actions, name) || event.isComposing || isDialogOpen()) return;
    if (isTyping && !WHILE_TYPING.includes(name)) return;
    if (name !== "Esc") event.preventDefault();
    // A key that is held down must not go on to decide the next request.
    if (!event.repeat || REPEATING.includes(name)) actions[name as Shortcut]();
  };
  addEventListener("keydown", takeKey, { signal: lifetime });
}

export function showShortcuts(): void {
  const all = [["↑ ↓", tr("Move through the list")], ...Object.entries(meanings())];
  const lines = all.flatMap(([keys, meaning]) => [
    element("dt", {}, [element("kbd", {}, [keys])]),
    element("dd", {}, [meaning]),
  ]);
  openDialog(tr("Keyboard shortcuts"), [
    scroller("", tr("Keyboard shortcuts"), [element("dl", { class: "shortcuts" }, lines)]),
  ]);
}

function nameOf(event: KeyboardEvent): string {
  if (event.ctrlKey || event.metaKey) return event.key === "Enter" && !event.altKey ? "Ctrl+Enter" : "";
  if (!event.altKey) return event.key === "Escape" ? "Esc" : event.key;
  if (event.shiftKey) return "";
  const arrow = { ArrowDown: "↓", ArrowUp: "↑" }[event.key];
  // A Ukrainian layout has no Latin letters, so there it is the key's place that counts.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  return `Alt+${arrow ?? letter}`;
}
