/** Lets the page's timers and renders run. */
export function pause(ms: number): Promise<void> {
  if (ms > 0 && !document.hidden) return new Promise((resolve) => setTimeout(resolve, ms));

  // A hidden tab's timers fire once a second at best, but its messages are not slowed.
  const end = performance.now() + ms;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      if (performance.now() < end) return port2.postMessage(0);
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
