import assert from "node:assert/strict";
import { assertAccessible, done, error, eventually, RICH_ANSWER, token, widgetTests } from "./rig.mjs";

const test = widgetTests();

const PHONE = { viewport: { width: 320, height: 2000 }, isMobile: true, hasTouch: true };
for (const [lang, colorScheme, color, screen] of [
  ["en", "light", ""],
  ["uk", "dark", "black"],
  ["vi", "light", "oklch(0.95 0.2 105)", PHONE],
  ["en", "dark", "#777", PHONE],
]) {
  const options = {
    lang,
    body: '<input aria-label="Name">',
    attributes: `data-color="${color}" data-suggestions="Hello|Prices" data-teasers="true"`,
    tab: { colorScheme, reducedMotion: "reduce", ...screen },
  };
  test(`axe finds nothing: ${lang}, ${colorScheme}, ${color}`, options, async ({ page, site, say, sees }) => {
    const peer = await site.nextPeer();
    peer.send({ type: "proactive_teaser", text: "Stuck?" });
    await sees("Stuck?");
    await assertAccessible(page);
    await page.locator(".launcher").click();
    await assertAccessible(page);

    await say("One");
    await peer.begin();
    peer.send({ type: "reasoning", text: "Hm." });
    const target = await peer.idOf("Name");
    await peer.act({ op: "fill", target, value: "Ada" }, { op: "click", target: "gone" });
    const links = [{ title: "Plans", url: "https://shop.example/" }];
    const actions = [{ kind: "press", target }];
    peer.send(done(RICH_ANSWER, { sources: links, nav_suggestions: links, actions }));
    await say("Two");
    await peer.take();
    peer.send(error("rate_limited"));
    await page.locator(".problem").waitFor();
    await page.evaluate(() => window.drawbridge.open());
    await assertAccessible(page);
    assert.equal(await page.locator(".widget").getAttribute("lang"), lang);
    assert.ok(await page.locator(".scroller").evaluate((log) => log.scrollWidth <= log.clientWidth));
  });
}

test("an answer is Markdown, and never markup", {}, async ({ page, site, say }) => {
  const outside = 'target="_blank" rel="noopener noreferrer" title="a.example (opens in a new tab)"';
  const cases = [
    ["**a** *b* `<c>` ~~d~~", "<p><strong>a</strong> <em>b</em> <code>&lt;c&gt;</code> <s>d</s></p>"],
    ["<img src=x onerror=y>", '<p class="plain">&lt;img src=x onerror=y&gt;</p>'],
    ["![a picture](https://a.example/p.png)", "<p>a picture</p>"],
    ["[a](javascript:x) [b](data:text/html,x) [c](JAVA&#83;CRIPT:x) <me@a.example>", "<p>a b c me@a.example</p>"],
    ["[a](https://a.example/?b=1&amp;c)", `<p><a href="https://a.example/?b=1&amp;c" ${outside}>a</a></p>`],
    ["3. a\n4. b &amp; c", '<ol start="3"><li>a</li><li>b &amp; c</li></ol>'],
    ["&copy; &euro;5 &mdash; caf&eacute; &Uuml; &#x2713; &#65;", "<p>© €5 — café Ü ✓ A</p>"],
    ["&amp;copy; &nope; &#x110000; `&copy;`", "<p>&amp;copy; &amp;nope; \ufffd <code>&amp;copy;</code></p>"],
    ["*a ".repeat(10_000).trim(), `<p>${"*a ".repeat(10_000).trim()}</p>`],
    [">".repeat(50_000), `<p class="plain">${"&gt;".repeat(50_000)}</p>`],
    [`${">".repeat(500)}a`, `<p class="plain">${"&gt;".repeat(500)}a</p>`],
  ];
  let peer;
  for (const [index, [markdown, html]] of cases.entries()) {
    await say("Hi");
    peer ??= await site.nextPeer();
    await peer.begin();
    peer.send(done(markdown));
    assert.equal(await page.locator(".answer .prose").nth(index).innerHTML(), html);
  }
});

test("a flood of tokens is shown whole, and followed to its end", {}, async ({ page, site, say, texts }) => {
  await say("Hi");
  const peer = await site.nextPeer();
  await peer.begin();
  for (let count = 0; count < 30_000; count++) peer.send(token("cup "));
  peer.send(token("end"));
  await eventually(async () => (await texts(".answer"))[0]?.length === 120_003);
  const scroller = page.locator(".scroller");
  assert.ok(await scroller.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight < 2));

  await scroller.evaluate((log) => log.scrollTo(0, 0));
  await page.getByRole("button", { name: "Go to the latest message" }).waitFor();
  peer.send(token(" more"));
  await eventually(async () => (await texts(".answer"))[0].endsWith("more"));
  assert.equal(await scroller.evaluate((log) => log.scrollTop), 0);
});

const HOSTILE = {
  body: "<button>Own</button>",
  style: `html { font-size: 40px } body { transform: scale(0.5) } :not(:defined), :empty { display: none !important }
    * { color: red !important; letter-spacing: 9px !important; direction: rtl !important; --text: red !important }`,
};
test("no style comes in, and none goes out", HOSTILE, async ({ page, press }) => {
  await press("Chat");
  const style = await page.locator(".titles h2").evaluate((title) => {
    const { color, letterSpacing, direction, fontSize } = getComputedStyle(title);
    return [color, letterSpacing, direction, fontSize];
  });
  assert.deepEqual(style, ["rgb(26, 30, 38)", "normal", "ltr", "15px"]);
  assert.equal(Math.round((await page.getByRole("dialog").boundingBox()).width), 400);
  assert.deepEqual(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
    [1, 0],
  );
});

const SHORTCUTS = { script: "window.keys = ''; document.onkeydown = (event) => { keys += event.key + ' '; };" };
test("the keyboard opens, writes and closes", SHORTCUTS, async ({ page, site }) => {
  for (const key of ["Tab", "Enter", "a", "Shift+Enter", "b", "Enter"]) await page.keyboard.press(key);
  const peer = await site.nextPeer();
  assert.equal((await peer.begin()).message, "a\nb");
  await page.keyboard.press("Escape");
  peer.send(done("Later"));
  const launcher = page.getByRole("button", { name: "Chat: there is a new answer" });
  assert.ok(await launcher.evaluate((button) => button.matches(":focus")));
  assert.equal(await page.evaluate(() => window.keys), "Tab ");
});

test("it outlives a router that replaces the body", {}, async ({ page, press }) => {
  await page.evaluate(() => document.body.replaceWith(document.createElement("body")));
  await press("Chat");
  await page.getByRole("dialog", { name: "Assistant" }).waitFor();
});
