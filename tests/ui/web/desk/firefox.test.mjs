import assert from "node:assert/strict";
import { test } from "node:test";
import { programPath, require } from "../widget/rig.mjs";
import { Office } from "./rig.mjs";

test("a request is edited and approved in Firefox, and a double click decides only one", async (context) => {
  const office = new Office();
  context.after(() => office.close());
  await office.start();
  const refund = await office.ask("refund");
  const notes = [await office.ask("first"), await office.ask("second")];
  const options = { browser: "firefox", executablePath: programPath("firefox-esr"), timeout: 120_000 };
  const browser = await require("puppeteer-core").launch({ ...options, defaultViewport: { width: 1280, height: 720 } });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(office.linkFor("operator-1"));
  // Only selectors are awaited, as waitForFunction fails on this page in Firefox 140.
  const ready = (selector) => page.waitForSelector(`${selector} button[aria-disabled="false"]`, { visible: true });

  await (await ready(".choice:nth-child(2)")).click();
  await (await page.waitForSelector(".editor input[inputmode]")).click({ count: 3 });
  await page.keyboard.type("20.50");
  await page.waitForSelector(".changes ::-p-text(20.50)");
  await (await ready(".step-buttons")).click();
  assert.equal(await refund.answer(), "refunded 20.50");

  await (await ready(".choice:first-child")).click({ count: 2, delay: 100 });
  assert.equal(await notes[0].answer(), "saved");
  await page.waitForSelector(".value ::-p-text(second)");
  await ready(".choice:first-child");
  assert.equal((await office.records()).length, 2);
});
