// The web desk in Chromium, on the real server, with visitors and a colleague on plain sockets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Server } from "../server.mjs";
import { eventually, launchChromium } from "../widget/rig.mjs";

export const WIDE = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const WORKSPACE = readFileSync(new URL("workspace.yaml", import.meta.url));

/** One operator's tab. */
class Tab {
  constructor(page, isTouched) {
    this.page = page;
    this.isTouched = isTouched;
    this.list = page.getByRole("listbox");
    this.rows = page.getByRole("listbox").getByRole("option");
    this.request = page.locator(".request");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** With a finger on a phone, and else with the mouse. It waits until the control is ready. */
  hit(control) {
    return this.isTouched ? control.tap() : control.click();
  }

  press(name) {
    return this.hit(this.button(name));
  }

  /** A tap on a row that has only just moved is ignored, so it taps again, as a person would. */
  async open(text) {
    const row = this.rows.filter({ hasText: text }).first();
    await eventually(async () => {
      await this.hit(row);
      return !this.isTouched || (await this.page.locator(".in-detail").count()) > 0;
    });
    await this.request.locator("h1").waitFor();
  }

  sees(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seesNo(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor({ state: "detached" });
  }

  hasRows(count) {
    return eventually(async () => (await this.rows.count()) === count, `${count} rows`);
  }

  async waitOutGuard(name = "Approve") {
    await this.page.getByRole("button", { name, exact: true, disabled: false }).waitFor();
  }

  async middleOf(control) {
    const { x, y, width, height } = await control.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Stops the page's timers, so that a guard lasts until `passTime()`, however slow the machine is. */
  async stopTime() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);
  }

  passTime(ms) {
    return this.page.clock.runFor(ms);
  }
}

export class Office {
  server = new Server(WORKSPACE);
  /** What went wrong in any of its pages. */
  faults = [];
  #browser;
  #profiles = [];
  #lastId = 0;

  constructor(browser) {
    this.#browser = browser;
  }

  async start() {
    await this.server.start();
    await this.connectColleague();
  }

  async connectColleague() {
    this.colleague = await this.server.operator("lead-2", "lead");
    await this.colleague.find("ready");
  }

  async close() {
    for (const profile of this.#profiles) await profile.close();
    await this.server.remove();
  }

  linkFor(name, groups = []) {
    const printed = this.server.run("invite", name, "--web", ...groups.flatMap((group) => ["--group", group]));
    return this.server.url + printed.slice(printed.indexOf("/desk"));
  }

  /** A blank tab in a browser profile of its own. `device` is WIDE or PHONE, with any further options of Playwright's. */
  async blankTab(device = WIDE) {
    const profile = await this.#browser.newContext({ locale: "en", ...device });
    this.#profiles.push(profile);
    profile.setDefaultTimeout(20_000);
    profile.on("weberror", (fault) => this.faults.push(fault.error().stack));
    profile.on(
      "console",
      (line) => /Content Security Policy|Trusted/.test(line.text()) && this.faults.push(line.text()),
    );
    return new Tab(await profile.newPage(), device.hasTouch);
  }

  async signIn(device = WIDE, { name = "operator-1", groups, fakesTime, prepare } = {}) {
    const tab = await this.blankTab(device);
    if (fakesTime) await tab.page.clock.install();
    await prepare?.(tab.page);
    await tab.page.goto(this.linkFor(name, groups));
    await tab.page.locator(".facts").getByText(name).waitFor({ state: "attached" });
    return tab;
  }

  /** A new visitor, whose message has led to a request that waits. */
  async ask(message, user = "visitor-7f3a") {
    const known = new Set(this.colleague.frames);
    const visitor = await this.server.connect("/ws");
    visitor.send({ widget_key: "wk_test", message, session_id: user });
    const { request } = await this.colleague.find("waiting", (frame) => !known.has(frame));
    return {
      ...visitor,
      key: request.key,
      conversation: request.conversation.id,
      write: (text) =>
        visitor.send({
          widget_key: "wk_test",
          message: text,
          session_id: user,
          conversation_id: request.conversation.id,
        }),
      answer: async () => (await visitor.find("done")).answer,
    };
  }

  /** The colleague sends a frame, and this gives its answer. */
  colleagueSends(frame) {
    const id = ++this.#lastId;
    this.colleague.send({ id, ...frame });
    return eventually(() => this.colleague.frames.find((each) => each.id === id), `the answer to ${frame.type}`);
  }

  colleagueDecides({ key }, decision) {
    return this.colleagueSends({ type: "decide", approval_key: key, decision });
  }

  /** Newest first. */
  async records() {
    return (await this.colleagueSends({ type: "read_history", filter: {} })).records;
  }
}

/** Starts one Chromium for the file, and gives a `test` whose body gets an office of its own. */
export function deskTests() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  return (name, body) =>
    test(name, async (context) => {
      const office = new Office(browser);
      context.after(() => office.close());
      await office.start();
      await body(office);
      assert.deepEqual(office.faults, []);
    });
}
