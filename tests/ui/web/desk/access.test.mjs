// Signing in and out, the page's guards, lost connections and notifications.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { eventually } from "../widget/rig.mjs";
import { deskTests, PHONE, WIDE } from "./rig.mjs";

const test = deskTests();

const kept = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

async function assertCleared(tab) {
  await tab.button("Sign in").waitFor();
  assert.doesNotMatch(await tab.page.content(), /Refund|1042|visitor-7f3a|operator-1/);
  assert.doesNotMatch(await kept(tab.page), /eyJ/);
  assert.equal(await tab.page.title(), "Drawbridge Desk");
}

test("the token leaves the address, reaches no URL, and lasts as long as the tab unless remembered", async (office) => {
  const addresses = [];
  const prepare = (page) => {
    page.on("request", (request) => addresses.push(request.url().split("#")[0]));
    page.on("websocket", (socket) => addresses.push(socket.url().replace("ws", "http")));
  };
  const tab = await office.signIn(WIDE, { prepare });
  const address = `${office.server.url}/desk`;
  assert.equal(tab.page.url(), address);
  assert.deepEqual(
    addresses.filter((each) => each.includes("eyJ") || !each.startsWith(office.server.url)),
    [],
  );
  await tab.page.reload();
  await tab.sees("Deciding as operator-1");

  const other = await tab.page.context().newPage();
  await other.goto(address);
  await other.getByRole("button", { name: "Sign in" }).waitFor();
  await tab.press("Remember me");
  await other.reload();
  await other.getByText("Deciding as operator-1").waitFor();
});

test("a link signs in where the browser blocks site data", async (office) => {
  const block = () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  };
  const tab = await office.signIn(WIDE, { prepare: (page) => page.addInitScript(block) });
  await tab.sees("Deciding as operator-1");
});

test("a pasted link signs in, and goes on to the request that a notification named", async (office) => {
  await office.ask("first");
  const { key } = await office.ask("second");
  const tab = await office.blankTab(PHONE);
  await tab.page.goto(`${office.server.url}/desk#request=${key}`);
  const field = tab.page.getByLabel("Link or invitation");
  await field.fill("https://desk.example/desk#tok");
  await tab.press("Sign in");
  await tab.sees("Part of this invitation is missing.");
  await field.fill(office.linkFor("operator-1"));
  await tab.press("Sign in");
  await tab.request.getByText("second").waitFor();
});

test("signing out clears every tab", async (office) => {
  await office.ask("refund");
  const tab = await office.signIn();
  await tab.press("Remember me");
  const other = await tab.page.context().newPage();
  await other.goto(`${office.server.url}/desk`);
  await other.getByText("Deciding as operator-1").waitFor();
  await tab.press("Menu");
  await tab.press("Sign out");
  await assertCleared(tab);
  await other.getByText("You have signed out.").waitFor();
  await eventually(async () => {
    const { colleagues } = await office.colleagueSends({ type: "read_team" });
    return !colleagues.find(({ name }) => name === "operator-1").online;
  });
});

test("revocation clears the screen, with its dialog", async (office) => {
  await office.ask("refund");
  const tab = await office.signIn();
  await tab.press("Remember me");
  await tab.press("Hand on…");
  await tab.page.getByRole("dialog").waitFor();
  office.server.run("operators", "revoke", "operator-1");
  await tab.sees("Your access has ended");
  await assertCleared(tab);
});

test("the page runs no other script, parses no markup, and talks only to its server", async (office) => {
  const tab = await office.signIn();
  let calls = 0;
  const elsewhere = createServer((_, response) => response.end(String(++calls))).listen(0, "127.0.0.1");
  await once(elsewhere, "listening");
  const outcomes = await tab.page.evaluate(async (address) => {
    const attempts = [
      () => document.body.insertAdjacentHTML("beforeend", "<b>x</b>"),
      () => (document.createElement("script").textContent = "1"),
      () => fetch(address, { mode: "no-cors" }),
      () => Object.assign(new Image(), { src: address }).decode(),
    ];
    return (await Promise.allSettled(attempts.map(async (attempt) => attempt()))).map(({ status }) => status);
  }, `http://127.0.0.1:${elsewhere.address().port}/`);
  elsewhere.close();
  assert.deepEqual(outcomes, Array(4).fill("rejected"));
  assert.equal(calls, 0);
  await tab.page.close();
  office.faults.length = 0;
});

test("another page cannot frame it", async (office) => {
  const html = `<iframe src="${office.linkFor("operator-1")}"></iframe>`;
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  await once(site.listen(0, "127.0.0.1"), "listening");
  const { page } = await office.blankTab();
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  site.close();
  assert.match(page.frames()[1].url(), /^chrome-error:/);
  await page.close();
  office.faults.length = 0;
});

test("after a phone has slept on a dead socket, it connects again and shows what it missed", async (office) => {
  let sockets = 0;
  let isAsleep = false;
  const prepare = (page) =>
    page.routeWebSocket(/operator/, (inPage) => {
      const isFirst = ++sockets === 1;
      inPage.connectToServer().onMessage((frame) => (isFirst && isAsleep) || inPage.send(frame));
    });
  const tab = await office.signIn(PHONE, { prepare, fakesTime: true });
  const asked = await office.ask("refund");
  await tab.open("Refund");
  await tab.waitOutGuard();

  isAsleep = true;
  await office.colleagueDecides(asked, { type: "reject" });
  await office.ask("while asleep");
  await tab.page.clock.setSystemTime(Date.now() + 60_000);
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tab.request.getByText("Ended while you were disconnected").waitFor();
  assert.equal(await tab.button("Approve").count(), 0);
  await tab.press("Continue");
  await tab.hasRows(1);
  assert.match(await tab.rows.textContent(), /[45]:\d\dwhile asleep/, "the countdown goes by the server's clock");
});

test("a desk in the background notifies of a request and a failure, and names no value or visitor", async (office) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      document.hasFocus = () => false;
      window.shown = [];
      window.Notification = class {
        static permission = "default";
        static async requestPermission() {
          Notification.permission = "granted";
        }
        constructor(title, { body }) {
          window.shown.push(Object.assign(this, { words: `${title}: ${body}` }));
        }
        close() {}
      };
    });
  await office.ask("waited before");
  const tab = await office.signIn(WIDE, { prepare });
  const shown = () => tab.page.evaluate(() => window.shown.map(({ words }) => words));
  await tab.press("Show notifications");
  const asked = await office.ask("cancel");
  await eventually(async () => (await shown()).length === 1);
  assert.equal(await tab.page.title(), "(2) Drawbridge Desk");
  await tab.page.evaluate(() => window.shown[0].onclick());
  await tab.request.getByText("S-2207").waitFor();

  await office.colleagueDecides(asked, { type: "approve" });
  await eventually(async () => (await shown()).length === 2);
  assert.deepEqual(await shown(), [
    "Cancel a subscription: Waiting for a decision: 2",
    "Cancel a subscription: The call failed.",
  ]);
});

test("on Android a notification goes through the service worker", async (office) => {
  const device = { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14) Mobile", permissions: ["notifications"] };
  const prepare = (page) =>
    page.addInitScript(() => {
      document.hasFocus = () => false;
      ServiceWorkerRegistration.prototype.showNotification = async function (title) {
        window.shown = `${title} by ${new URL(this.active.scriptURL).pathname}`;
      };
    });
  const tab = await office.signIn(device, { prepare });
  await office.ask("refund");
  assert.equal(await eventually(() => tab.page.evaluate(() => window.shown)), "Refund an order by /desk-worker.js");
});
