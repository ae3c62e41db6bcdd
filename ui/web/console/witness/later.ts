/**
 * The witness must never call `setTimeout`. Timers are numbered across all the worlds of a window, and the bridge takes
 * a gap in the numbers for a timer of the page's, which it then waits for after each fill.
 */
export function later(ms: number, action: () => void): void {
  AbortSignal.timeout(ms).addEventListener("abort", action);
}
