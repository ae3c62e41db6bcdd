// Measures the bridge against its two goals, and fails when it misses one: node tests/web/bridge/bench.mjs

import { startRig } from "./rig.mjs";

const MANIFEST_GOAL = 4;
const FILL_GOAL_MS = 50;

const row = (n) => `<tr><td>Part ${n}<td><input aria-label="Count ${n}" value="${n}">
  <td><select aria-label="Store ${n}"><option>North<option>South</select>
  <td><label><input type="checkbox"> Ordered</label><td><button type="button">Drop ${n}</button>`;

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

async function measureManifest(rig) {
  const visit = await rig.open(`<table>${Array.from({ length: 750 }, (_, n) => row(n)).join("")}</table>`);
  const [ours, theirs] = [[], []];
  for (let pair = 0; pair < 5; pair++) {
    ours.push(await timed(() => visit.scan()));
    theirs.push(await timed(() => visit.page.locator("body").ariaSnapshot()));
  }
  const ratio = median(theirs) / median(ours);
  const times = `${median(ours).toFixed(0)} ms, Playwright's snapshot ${median(theirs).toFixed(0)} ms`;
  console.log(`manifest of 3,000 controls: ${times}, ${ratio.toFixed(1)}x (goal ${MANIFEST_GOAL}x)`);
  return ratio >= MANIFEST_GOAL;
}

async function measureFill(rig) {
  const visit = await rig.open(`<form><table>${Array.from({ length: 10 }, (_, n) => row(n)).join("")}</table></form>`);
  const { id } = await visit.find("Count 5");
  const times = [];
  for (let n = 0; n < 21; n++) times.push(await timed(() => visit.act([{ op: "fill", target: id, value: `${n}` }])));
  console.log(`fill on a form of 40 controls: ${median(times).toFixed(0)} ms (goal ${FILL_GOAL_MS} ms)`);
  return median(times) <= FILL_GOAL_MS;
}

const rig = await startRig();
try {
  const met = [await measureManifest(rig), await measureFill(rig)];
  process.exitCode = met.every(Boolean) ? 0 : 1;
} finally {
  await rig.stop();
}
