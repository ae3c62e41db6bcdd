import type { Row } from "../api/views";
import { gathered } from "../kit/pacing";
import { tr } from "../kit/words";
import type { Failures } from "../list/failures";
import type { Navigation } from "../state/navigation";
import type { Queue } from "../state/queue";
import { notifications } from "./notifications";

/** Tells an operator who is looking elsewhere of a new request, of one that is handed to them, and of a failed call. */
export function alertOfNews(queue: Queue, failures: Failures, navigation: Navigation, lifetime: AbortSignal): void {
  let newest: Row | undefined;
  const announceSoon = gathered(500, () => {
    const row = queue.rowOf(newest?.key);
    if (!row || row.ending || lifetime.aborted) return;
    const count = tr("Waiting for a decision: %1", queue.waitingCount());
    notifications.show("waiting", row.title, count, () => queue.rowOf(row.key) && navigation.openWaiting(row.key));
  });
  queue.arrived.listen((row) => {
    newest = row;
    announceSoon();
  });
  failures.arrived.listen((row) => {
    notifications.show("failed", row.title, tr("The call failed."), () => navigation.openRecord(row));
  });
  addEventListener("focus", notifications.closeAll, { signal: lifetime });
  lifetime.addEventListener("abort", notifications.closeAll);
}
