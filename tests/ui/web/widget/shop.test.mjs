// The real server, with the demo workspace. DRAWBRIDGE names the executable.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { assertAccessible, eventually, launchChromium } from "./rig.mjs";

async function serveDemo(context) {
  const data = mkdtempSync(path.join(tmpdir(), "drawbridge-shop-"));
  const server = spawn(process.env.DRAWBRIDGE, ["serve", "--port", "0", "--data", data]);
  const ended = once(server, "exit");
  context.after(async () => {
    server.kill();
    await ended;
    rmSync(data, { recursive: true });
  });
  let output = "";
  server.stdout.on("data", (text) => {
    output += text;
  });
  const address = await eventually(() => output.match(/(http:\S+)\n/)?.[1], "the server's address");
  return { address, data };
}

test("the first suggestion orders a gift in the sample shop", async (context) => {
  const { address } = await serveDemo(context);
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(address);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Open the sample shop" }).click();
  await page.getByRole("button", { name: "Chat" }).click();
  await assertAccessible(page);

  await page.getByRole("button", { name: "Order this as a gift" }).click();
  await page.getByText("Press “Place order”?").waitFor();
  const sent = await page.evaluate(() => [...new FormData(document.forms[0])].map((pair) => pair.join("=")));
  assert.deepEqual(sent, [
    ...["name=visitor-7f3a", "email=visitor-7f3a@mail.example", "address=1 Sample Street, Exampleton"],
    ...["delivery=Express", "gift=on", "note=", "code="],
    ...["product=Ceramic dripper", "qty=1", "product=Filter papers", "qty=2", "product=Gooseneck kettle", "qty=1"],
    "method=On delivery",
  ]);
  assert.equal(await page.getByText("has been placed").count(), 0);
  await page.getByRole("button", { name: "Press", exact: true }).click();
  await page.getByText("Your order A-1042 has been placed").waitFor();
});

test("a signed-in customer's refund is approved and paid, with a new token for each message", async (context) => {
  const { address, data } = await serveDemo(context);
  const command = async (...words) => (await promisify(execFile)(process.env.DRAWBRIDGE, words)).stdout.trim();
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const tokens = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const frame = JSON.parse(payload);
      if (frame.message) tokens.push(frame.user_token);
    }),
  );
  const say = (text) => page.evaluate((words) => window.drawbridge.send(words), text);
  await page.goto(`${address}/shop`);
  await say("Please refund my kettle");
  await page.getByText("only for a verified customer").first().waitFor();

  await page.getByRole("button", { name: "Sign in" }).click();
  await say("Please refund the grinder");
  await page.getByText("belongs to another customer").first().waitFor();
  await say("Please refund my kettle");
  const token = await command("token", "--sub", "operator-1", "--role", "operator", "--data", data);
  const approvals = (...words) => command("approvals", ...words, "--url", address, "--token", token);
  const request = await eventually(async () => JSON.parse(await approvals("list", "--json"))[0], "the request");
  await approvals("approve", request.approval_key);
  await page.getByText("The shop has made the refund").first().waitFor();

  assert.equal(tokens[0], undefined);
  assert.notEqual(tokens[1], tokens[2]);
  assert.match(await command("audit", "--data", data), /visitor-7f3a/);
});
