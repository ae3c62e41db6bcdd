import assert from "node:assert/strict";
import { done, error, eventually, token, widgetTests } from "./rig.mjs";

const test = widgetTests();

/** Waits until the transcript, as "kind: text" for each item, is the one expected. */
async function shows(page, expected) {
  const read = () =>
    page.$$eval("drawbridge-widget .item", (items) =>
      items.map((item) => `${item.classList[1]}: ${item.querySelector("p")?.textContent}`),
    );
  await eventually(async () => String(await read()) === String(expected)).catch(() => {});
  assert.deepEqual(await read(), expected);
}

const CODES = 'data-widget-code="sales" data-agent-code="ada" data-lang="en-GB" data-submit-policy="Never"';
test("a message carries the tag's choices", { attributes: CODES, body: "<input>" }, async ({ page, site, say }) => {
  await page.evaluate(() => window.drawbridge.identify(async () => "secret-token"));
  await say("  Hello ");
  const { session_id, visitor, ...rest } = await (await site.nextPeer()).take();
  assert.match(session_id, /^[0-9a-f]{32}$/);
  assert.ok(visitor.timezone && visitor.browser_language);
  assert.deepEqual(rest, {
    widget_key: "wk_test",
    widget_code: "sales",
    agent_code: "ada",
    user_token: "secret-token",
    message: "Hello",
    page_url: site.url,
    page_lang: "en-GB",
    spoken: false,
    page: { readable: true, actionable: true, counts: { input: 1 }, submit_policy: "never" },
  });
  await page.reload();
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /secret-token/);
});

test("an answer streams, and a preamble is withdrawn", {}, async ({ page, site, say }) => {
  await say("Hi");
  const peer = await site.nextPeer();
  await peer.begin();
  peer.send({ type: "reasoning", text: "Hm." }, token("Let me "), token("look."));
  await shows(page, ["message: Hi", "reasoning: Hm.", "answer: Let me look."]);
  peer.send({ type: "step", role: "thinking" }, { type: "lang", language: "uk" }, token("Гото"));
  await shows(page, ["message: Hi", "reasoning: Hm.", "answer: Гото"]);
  peer.send(done("Готово"));
  await shows(page, ["message: Hi", "reasoning: Hm.", "answer: Готово"]);
  assert.equal(await page.locator(".answer .prose").getAttribute("lang"), "uk");
});

test("messages typed during a turn wait, each above its own answer", {}, async ({ page, site, say, input }) => {
  await say("A");
  const peer = await site.nextPeer();
  await peer.take();
  for (const text of ["B", "C"]) {
    await input.fill(text);
    await input.press("Enter");
  }
  assert.deepEqual(peer.frames, [], "they must wait for the conversation's id");
  peer.send({ type: "start", conversation_id: "c7" });
  assert.deepEqual([(await peer.take()).conversation_id, (await peer.take()).message], ["c7", "C"]);
  const first = done("a");
  peer.send(error("busy"), first, first, { type: "start", conversation_id: "c7" }, done("b"));
  const busy = "notice: Too many messages were waiting, so this one was left out.";
  await shows(page, ["message: A", "answer: a", "message: B", "answer: b", "message: C", busy]);
});

test("each error has words of its own", {}, async ({ site, say, texts }) => {
  const codes = "bad_request no_agent not_found rate_limited widget_off agent_error busy declined toString".split(" ");
  const frames = [
    ...codes.map((code) => error(code)),
    { type: "limit_reached" },
    error("forbidden"),
    error("unauthorized"),
  ];
  let peer;
  for (const [index, frame] of frames.entries()) {
    await say("Hi");
    peer ??= await site.nextPeer();
    await peer.take();
    peer.send(frame);
    await eventually(async () => (await texts(".note p")).length > index);
  }
  const notices = await texts(".note p");
  assert.equal(new Set(notices).size, frames.length);
  assert.doesNotMatch(notices.join(), /_|undefined|function/);
});

test("a refused message can be sent again", {}, async ({ page, site, say, press }) => {
  await say("Hi");
  const peer = await site.nextPeer();
  await peer.take();
  peer.send(error("rate_limited"));
  await press("Send again");
  await peer.begin();
  peer.send(done("Hello"));
  await shows(page, ["message: Hi", "answer: Hello"]);
});

test("malformed frames change nothing", {}, async ({ page, site, say }) => {
  await say("Hi");
  const peer = await site.nextPeer();
  await peer.begin();
  peer.socket.send(Buffer.from([1, 2]));
  peer.send("{", "null", "[]", "7", { type: "new" }, { type: "token", text: {} }, { type: "proactive_teaser" });
  peer.send({ type: "page_do", req_id: "x", steps: [null, 7] });
  assert.equal((await peer.take("page_done")).results[0].ok, false);
  const actions = [null, { kind: "navigate", url: "javascript:1" }, { kind: "press" }];
  peer.send(token("Fine"), { type: "done", answer: null, sources: [null, { url: {} }], actions, nav_suggestions: 1 });
  await shows(page, ["message: Hi", "work: On the page", "answer: Fine"]);
});

test("a lost socket repeats only what never began", {}, async ({ page, site, say, sees }) => {
  await say("A");
  const first = await site.nextPeer();
  await first.begin();
  first.send(token("Half"));
  await say("B");
  await first.take();
  site.isDown = true;
  first.socket.terminate();
  await sees("No connection. Trying again…");
  site.isDown = false;
  const second = await site.nextPeer();
  const { message, conversation_id } = await second.begin();
  assert.deepEqual([message, conversation_id], ["B", "c1"]);
  second.send(done("b"));
  const cut = "notice: The connection ended before the answer did. Part of the work may have been done.";
  await shows(page, ["message: A", "answer: Half", cut, "message: B", "answer: b"]);
  assert.equal(await page.getByText("No connection").count(), 0);
});

test("a socket closed for policy leaves no message waiting", {}, async ({ site, say, sees }) => {
  await say("A");
  await say("B");
  const peer = await site.nextPeer();
  await peer.take();
  peer.socket.close(1008);
  await sees("this message may not have arrived");
  await sees("This message was not sent.");
  assert.equal(site.peers.length, 1);
});

test("Stop closes the socket, and the conversation goes on", {}, async ({ site, say, press, sees }) => {
  await say("A");
  const first = await site.nextPeer();
  await first.begin();
  first.send(token("Once upon"));
  await sees("Once upon");
  await press("Stop the answer");
  await eventually(() => first.isClosed);
  await sees("You stopped the answer.");
  await say("B");
  assert.equal((await (await site.nextPeer()).take()).conversation_id, "c1");
});

test("a conversation survives other pages, and outlives the server's", {}, async ({ page, site, say, input, sees }) => {
  await say("A");
  const first = await site.nextPeer();
  const { session_id } = await first.begin();
  first.send(done("a"));
  await say("B");
  await first.begin();
  first.send(token("Half"));
  await sees("Half");
  await input.fill("A draft");
  await page.goto(`${site.url}other`);
  const before = [
    "message: A",
    "answer: a",
    "message: B",
    "answer: Half",
    "notice: The page changed before the answer ended.",
  ];
  await shows(page, before);
  assert.equal(await input.inputValue(), "A draft");

  await say("C");
  await say("D");
  const second = await site.nextPeer();
  const resumed = await second.take();
  assert.deepEqual([resumed.session_id, resumed.conversation_id], [session_id, "c1"]);
  second.send(error("not_found"));
  const repeated = await second.begin("c2");
  assert.deepEqual([repeated.message, repeated.conversation_id], ["C", undefined]);
  assert.equal((await second.take()).conversation_id, "c2");
  await sees("The earlier conversation has ended");
});

test("starting over and signing out forget the conversation", {}, async ({ page, site, say, press, sees }) => {
  await say("A");
  const peer = await site.nextPeer();
  await peer.begin();
  peer.send(done("First answer"));
  await sees("First answer");
  await page.evaluate(() => window.drawbridge.identify(null));
  await press("New conversation");
  await page.evaluate(() => window.drawbridge.identify("token"));
  await say("B");
  assert.equal((await peer.begin("c2")).conversation_id, undefined);
  peer.send(done("Second answer"));
  await shows(page, ["message: B", "answer: Second answer"]);
  await page.evaluate(() => window.drawbridge.identify(null));
  await page.reload();
  await sees("How can I help?");
  await shows(page, []);
});

test("a message is not sent when the site cannot give its token", {}, async ({ page, site, say, sees }) => {
  await page.evaluate(() => window.drawbridge.identify(() => Promise.reject(new Error("offline"))));
  await say("Hi");
  await sees("The site could not confirm who you are.");
  assert.deepEqual(site.peers[0].frames, []);
});

const BLOCKED = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('blocked'); } })";
test("it works where storage is blocked", { script: BLOCKED }, async ({ page, site, say }) => {
  await say("Hi");
  const peer = await site.nextPeer();
  await peer.begin();
  peer.send(done("Hello"));
  await shows(page, ["message: Hi", "answer: Hello"]);
  await page.reload();
});

const TEASERS = { attributes: 'data-teasers="true"', body: '<input aria-label="Name">', fakesTime: true };
test("a teaser is asked for after a while, with no access to the page", TEASERS, async ({ page, site, press }) => {
  assert.equal(site.peers.length, 0);
  await page.clock.runFor(4000);
  const peer = await site.nextPeer();
  assert.equal((await peer.take("proactive_tick")).page_url, site.url);
  assert.deepEqual(await peer.scan(), []);
  peer.send({ type: "proactive_teaser", text: "Stuck?", action: { kind: "ask", text: "Compare the plans" } });
  await press("Compare the plans");
  assert.equal((await peer.begin()).message, "Compare the plans");
  peer.send(done("Done"));
  await press("Close the chat");

  await page.evaluate(() => history.pushState(null, "", "/next"));
  await page.clock.runFor(6000);
  assert.ok((await peer.take("proactive_tick")).shown_ago_ms >= 3000);
  peer.send({ type: "proactive_teaser", text: "An offer", action: { kind: "navigate", url: "/offer" } });
  await press("Open the page");
  await page.waitForURL("**/offer");
});

test("without teasers, nothing connects until the chat opens", { fakesTime: true }, async ({ page, site, press }) => {
  await page.clock.runFor(120_000);
  assert.equal(site.peers.length, 0);
  await press("Chat");
  await site.nextPeer();
});

const VOICE = `window.said = [];
  speechSynthesis.speak = (utterance) => { said.push(utterance.text); setTimeout(() => utterance.onstart(), 5); };
  speechSynthesis.cancel = () => said.push("(cancelled)");
  window.SpeechRecognition = class { start() { this.onresult({ results: [[{ transcript: "By voice" }]] }); this.onend(); } };`;
test("a dictated message's answer is read aloud as it comes", { script: VOICE }, async ({ page, site, press }) => {
  await press("Chat");
  await press("Speak your message");
  const peer = await site.nextPeer();
  const { message, spoken } = await peer.begin();
  assert.deepEqual([message, spoken], ["By voice", true]);
  peer.send({ type: "speakable" }, token("Wait. "), { type: "step", role: "thinking" }, token("It is **ready**. And"));
  await page.waitForFunction(() => window.said.length === 3);
  peer.send(done("It is **ready**. And paid", { message_id: "heard" }));
  const timing = await peer.take("voice_timing");
  assert.deepEqual(await page.evaluate(() => window.said), ["Wait.", "(cancelled)", "It is ready.", "And paid"]);
  assert.deepEqual([timing.widget_key, timing.message_id], ["wk_test", "heard"]);
  assert.ok(timing.first_audio_requested_ms <= Math.min(timing.first_audio_played_ms, timing.done_ms));
});
