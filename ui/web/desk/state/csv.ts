import type { Connection } from "../api/connection";
import type { Answer, Filter, Questions, Refusal } from "../api/frames";
import { element } from "../kit/dom";

/** Saves every record that the filter admits, as the browser saves any download. It saves all of them or nothing. */
export async function downloadCsv(connection: Connection, filter: Filter): Promise<Refusal | undefined> {
  const pieces: string[] = [];
  let from: object | undefined;
  do {
    const answer: Answer<Questions["read_csv"][1]> = await connection.ask("read_csv", { filter, from });
    if (answer.refusal) return answer.refusal;
    pieces.push(answer.value.text);
    from = answer.value.next;
  } while (from);
  const address = URL.createObjectURL(new Blob(pieces, { type: "text/csv;charset=utf-8" }));
  element("a", { href: address, download: "history.csv" }).click();
  // Some browsers fetch it only after they have asked where to save it.
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return undefined;
}
