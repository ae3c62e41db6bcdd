/** A page that is still loading pictures after this long is taken as it is. */
const LOAD_MS = 1000;
/** A framework draws its first screen a moment after the page has loaded. */
const QUIET_MS = 100;
const LONGEST_DRAWING_MS = 1000;

/** Resolves once the document is worth reading. */
export async function loaded(): Promise<void> {
  await new Promise((resolve) => {
    addEventListener("load", resolve, { once: true });
    // This also comes when loading is stopped, which fires neither of the usual events.
    document.addEventListener("readystatechange", () => setTimeout(resolve, LOAD_MS), { once: true });
  });
  await quiet();
}

function quiet(): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      observer.disconnect();
      resolve();
    };
    let pause = setTimeout(finish, QUIET_MS);
    const observer = new MutationObserver(() => {
      clearTimeout(pause);
      pause = setTimeout(finish, QUIET_MS);
    });
    observer.observe(document, { childList: true, subtree: true });
    setTimeout(finish, LONGEST_DRAWING_MS);
  });
}
