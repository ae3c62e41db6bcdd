// One browser for all the tests of a file.

import { after, before } from "node:test";
import { startRig } from "./rig.mjs";

let rig;
before(async () => {
  rig = await startRig();
});
after(() => rig.stop());

export const open = (body, settings) => rig.open(body, settings);

/** Each element as `kind:label`, which is what most tests compare. */
export const outline = (elements) => elements.map(({ kind, label }) => `${kind}:${label}`);

export const reasons = ({ results }) => results.map((result) => result.reason ?? "ok");
