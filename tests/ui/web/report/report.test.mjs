// The HTML report, as the real executable writes it. DRAWBRIDGE names that.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { launchChromium } from "../widget/rig.mjs";

const markup = '</script><!--<img src=x onerror="window.ran=1">';

function turn(message) {
  const call = { type: "tool_call", conversation_id: "c", start_us: 1893456000000000, tool: "stock", result: markup };
  return [
    ["client", { widget_key: "k", message, user_token: "canary" }],
    ["server", { type: "start", conversation_id: "c" }],
    ["agent", call],
    ["server", { type: "token", text: "Too " }],
    ["server", { type: "token", text: "early " }],
    ["server", { type: "token", text: "again" }],
    ["server", { type: "done", message_id: "m", answer: "Too early again" }],
  ];
}

async function openReport(context, frames) {
  const folder = mkdtempSync(path.join(tmpdir(), "drawbridge-report-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const lineOf = ([from, frame]) =>
    JSON.stringify({ time: "2030-01-01T00:00:00Z", connection: "c1", from, text: JSON.stringify(frame) });
  writeFileSync(`${folder}/trace.jsonl`, frames.map(lineOf).join("\n"));
  const words = ["trace", `${folder}/trace.jsonl`, "--format", "html"];
  const html = execFileSync(process.env.DRAWBRIDGE, words, { maxBuffer: 1 << 28 });
  assert.ok(!html.includes("canary"));
  writeFileSync(`${folder}/report.html`, html);
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage({ offline: true });
  await page.goto(`file://${folder}/report.html`);
  return page;
}

test("a small report lists its frames, work and findings, and markup stays text", async (context) => {
  const page = await openReport(context, turn(markup));
  const listed = page.locator(".turn").first();
  assert.deepEqual(await listed.locator(".type").allTextContents(), [
    "message",
    "start",
    "tool_call",
    "token",
    "token × 2",
    "done",
  ]);
  await listed.getByText("tool_call").click();
  assert.ok((await page.locator(".passage").last().textContent()).endsWith(markup));
  await page.locator(".box .row").first().click();
  await page.getByText("lang-first").waitFor();
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test("a large report draws a part, and searches the whole", async (context) => {
  const page = await openReport(context, Array.from({ length: 500 }, (_, index) => turn(`question ${index}`)).flat());
  assert.equal(await page.locator(".turn").count(), 200);
  await page.getByRole("button", { name: "Show more" }).last().click();
  assert.equal(await page.locator(".turn").count(), 400);
  await page.getByRole("searchbox").fill("QUESTION 499");
  assert.deepEqual(await page.locator(".summary").allTextContents(), ["“question 499”"]);
});
