// A request that keeps waiting, with the real server. DRAWBRIDGE names the executable.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, test } from "node:test";
import { Server } from "../server.mjs";
import { assertAccessible, eventually, launchChromium } from "./rig.mjs";

const WORKSPACE = `
sites: [{key: wk_test, origins: ["http://127.0.0.1:*"], widgets: {default: {agent: shop}}}]
tools:
  refund: {result: Refunded., keep_waiting: true}
  cancel: {result: Cancelled.}
agents:
  shop:
    scenarios:
      - {when: ^refund, steps: [{call: refund}, {say: "{{result}}"}]}
      - {when: ^cancel, steps: [{call: cancel}, {say: "{{result}}"}]}
      - {steps: [{say: "Noted: {{message}}"}]}
`;
const LOOKING = "A member of our team is looking at this. Please wait.";

/** Signs in as an operator, and gives the frames that have come, and a way to send one about the first request. */
async function deskOf(server) {
  const desk = await server.operator("o");
  const send = async (frame) => desk.send({ id: 1, approval_key: (await desk.find("waiting")).request.key, ...frame });
  return { take: desk.find, send, approve: () => send({ type: "decide", decision: { type: "approve" } }) };
}

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

function waitingTest(name, body) {
  test(name, async (context) => {
    const server = new Server(WORKSPACE);
    await server.start();
    const html = `<!doctype html><html lang="en"><title>Site</title><main><h1>Site</h1></main>
      <script src="${server.url}/widget.js" data-key="wk_test" data-teasers="false"></script>`;
    const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
    await once(site.listen(0, "127.0.0.1"), "listening");
    const profile = await browser.newContext({ reducedMotion: "reduce" });
    context.after(async () => {
      await profile.close();
      site.close();
      await server.remove();
    });
    const url = `http://127.0.0.1:${site.address().port}/`;
    async function openTab() {
      const page = await profile.newPage();
      await page.goto(url);
      return page;
    }
    await body({ server, url, openTab });
  });
}

const say = (page, text) => page.evaluate((said) => window.drawbridge.send(said), text);
const bookmarks = (page) => page.evaluate(() => Object.values(localStorage));

async function shows(page, expected) {
  const read = () => page.locator("drawbridge-widget .item :is(.bubble, .prose, .note p)").allTextContents();
  await eventually(async () => String(await read()) === String(expected)).catch(() => {});
  assert.deepEqual(await read(), expected);
}

waitingTest("the visitor moves on, talks with an operator, and gets the answer", async ({ server, url, openTab }) => {
  const page = await openTab();
  await say(page, "refund");
  await shows(page, ["refund", LOOKING]);
  await page.goto(`${url}other`);
  await shows(page, ["refund", LOOKING]);
  await assertAccessible(page);

  const desk = await deskOf(server);
  await desk.send({ type: "write_to_visitor", text: "A photo?" });
  await shows(page, ["refund", "A photo?"]);
  await say(page, "Sent");
  assert.equal((await desk.take("visitor_wrote")).message.text, "Sent");
  await page.goto(url);
  await desk.approve();
  await shows(page, ["refund", "A photo?Refunded.", "Sent", "Noted: Sent"]);
  await eventually(async () => (await bookmarks(page)).length === 0, "the bookmark's removal");
});

waitingTest("a new tab finds the answer that came while none was open", async ({ server, openTab }) => {
  const first = await openTab();
  await say(first, "refund");
  await shows(first, ["refund", LOOKING]);
  const [bookmark] = await eventually(() => bookmarks(first).then((all) => all.length > 0 && all));
  assert.doesNotMatch(bookmark, /refund/);
  await first.close();
  await (await deskOf(server)).approve();

  const second = await openTab();
  await second.getByRole("button", { name: "Chat: there is a new answer" }).click();
  await shows(second, ["refund", "Refunded."]);
});

waitingTest("the wait goes on after a crash of the server", async ({ server, openTab }) => {
  const page = await openTab();
  await say(page, "refund");
  await (await deskOf(server)).take("waiting");
  await server.kill();
  await page.getByText("The connection ended before the answer did.").waitFor();
  await server.start();
  await shows(page, ["refund", LOOKING]);
  await (await deskOf(server)).approve();
  await shows(page, ["refund", "Refunded."]);
});

for (const hasMoved of [false, true]) {
  waitingTest(
    `Stop withdraws the request ${hasMoved ? "from another" : "on its"} page`,
    async ({ server, openTab }) => {
      const page = await openTab();
      const desk = await deskOf(server);
      await say(page, "refund");
      await shows(page, ["refund", LOOKING]);
      if (hasMoved) await page.reload();
      await page.getByRole("button", { name: "Stop the answer" }).click();
      assert.equal((await desk.take("ended")).record.withdrawal, "visitor_stopped");
      await page.getByText("You stopped the answer.").waitFor();
    },
  );
}

waitingTest("without keep_waiting, another page withdraws the request and says so", async ({ server, openTab }) => {
  const page = await openTab();
  const desk = await deskOf(server);
  await say(page, "cancel");
  await shows(page, ["cancel", LOOKING]);
  await page.reload();
  assert.equal((await desk.take("ended")).record.withdrawal, "visitor_left");
  await eventually(async () => (await bookmarks(page)).length === 0, "the bookmark's removal");
  await shows(page, ["cancel", LOOKING, "The page changed before the answer ended."]);
});
