// The page as a batch knows it. It is read again only when it may have changed.

import type { Entry } from "../read/found";
import { type Scan, scan } from "../read/scan";
import type { SubmitGuard } from "./guard";
import type { Waiter } from "./waiter";

export class Screen {
  private latest: Scan;
  private readAtChange = 0;

  constructor(
    private readonly waiter: Waiter,
    private readonly guard?: SubmitGuard,
  ) {
    this.latest = this.read();
  }

  /** The latest reading, even when the page has changed since. */
  get known(): Scan {
    return this.latest;
  }

  now(): Scan {
    if (this.readAtChange !== this.waiter.changes) this.latest = this.read();
    return this.latest;
  }

  /** A style sheet can show and hide things with no change to the document, as when a box is ticked. */
  forget(): void {
    this.readAtChange = -1;
  }

  private read(): Scan {
    const reading = scan();
    this.readAtChange = this.waiter.changes;
    this.waiter.watch(reading.roots);
    this.guard?.watch(reading.roots);
    return reading;
  }
}

/** The entries of one reading that another lacks. */
export function missingFrom(other: Scan, { entries }: Scan): Entry[] {
  if (other.entries === entries) return [];
  const ids = new Set(other.entries.map(({ listed }) => listed.id));
  return entries.filter(({ listed }) => !ids.has(listed.id));
}
