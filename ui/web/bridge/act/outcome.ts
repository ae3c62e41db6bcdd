import type { StepResult } from "../wire";

/** How an attempt at a step ended. It has no reason when it succeeded. */
export type Outcome = Pick<StepResult, "reason" | "options">;
