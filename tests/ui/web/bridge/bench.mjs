// Measures the bridge against its two goals, and fails when it misses one: node tests/ui/web/bridge/bench.mjs

import { once } from "node:events";
import { require, startRig } from "./rig.mjs";

const MANIFEST_GOAL = 4;
const FILL_GOAL_MS = 50;

const row = (n) => `<tr><td>Part ${n}<td><input aria-label="Count ${n}" value="${n}">
  <td><select aria-label="Store ${n}"><option>North<option>South</select>
  <td><label><input type="checkbox"> Ordered</label><td><button type="button">Drop ${n}</button>`;

/** Opens a table whose bridge answers over a WebSocket, as the widget's does. */
async function openTable(rig, rows) {
  const table = `<table>${Array.from({ length: rows }, (_, n) => row(n)).join("")}</table>`;
  const { page, run } = await rig.open(table, { world: "page" });
  const server = new (require("ws").WebSocketServer)({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const connected = once(server, "connection");
  await run(`const socket = new WebSocket("ws://127.0.0.1:${server.address().port}");
    socket.onmessage = ({ data }) => bridge.answer(JSON.parse(data), (reply) => socket.send(JSON.stringify(reply))); 0`);
  const [socket] = await connected;
  server.close();
  async function request(frame) {
    socket.send(JSON.stringify(frame));
    return JSON.parse((await once(socket, "message"))[0]);
  }
  return { page, request, scan: () => request({ type: "page_elements_request" }) };
}

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

async function measureManifest(rig) {
  const visit = await openTable(rig, 750);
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
  const visit = await openTable(rig, 10);
  const { id } = (await visit.scan()).elements.find(({ label }) => label === "Count 5");
  const times = [];
  for (let n = 0; n < 21; n++) {
    const steps = [{ op: "fill", target: id, value: `${n}` }];
    times.push(await timed(() => visit.request({ type: "page_do", steps })));
  }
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
