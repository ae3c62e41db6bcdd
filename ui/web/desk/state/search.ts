import type { Filter } from "../api/frames";
import { startOfDay } from "../kit/time";

export type Period = "any" | "today" | "week" | "month" | "lastMonth" | "dates";

/** What the search box and History's period ask for. The list, the report and the export all go by it. */
export class Search {
  words = "";
  period: Period = "any";
  /** For "dates", as in "2027-01-31". An empty one leaves that end open. */
  firstDay = "";
  lastDay = "";

  filter(): Filter {
    return { ...this.#times(), search: this.words || undefined };
  }

  #times(): Filter {
    const today = new Date();
    const midnight = (day: string, days: number) => (day ? startOfDay(new Date(`${day}T12:00`), days) : undefined);
    const startOfMonth = (months: number) => new Date(today.getFullYear(), today.getMonth() + months).getTime();
    switch (this.period) {
      case "any":
        return {};
      case "today":
        return { since: startOfDay(today) };
      case "week":
        return { since: startOfDay(today, -6) };
      case "month":
        return { since: startOfMonth(0) };
      case "lastMonth":
        return { since: startOfMonth(-1), until: startOfMonth(0) };
      case "dates":
        return { since: midnight(this.firstDay, 0), until: midnight(this.lastDay, 1) };
    }
  }
}
