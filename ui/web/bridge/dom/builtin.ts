// A form has a property for each of its fields, and those hide its own: in `<form><input name="children">`,
// `form.children` is the input. So every member of an element that may be a form is read through `builtIn`.

const PAST_THE_FIELDS: ProxyHandler<HTMLFormElement> = {
  get(form, name) {
    const member = Reflect.get(Object.getPrototypeOf(form), name, form);
    return typeof member === "function" ? member.bind(form) : member;
  },
};

/** The node with the members that the browser gave it. Read from the result at once: it is not the node itself. */
export function builtIn<Target extends EventTarget | null | undefined>(node: Target): Target {
  // Only a form has this member, hidden or not. Asking any other node for it costs no call into the browser.
  const isForm = (node as HTMLFormElement | null | undefined)?.acceptCharset !== undefined;
  return isForm ? (new Proxy(node as HTMLFormElement, PAST_THE_FIELDS) as EventTarget as Target) : node;
}
