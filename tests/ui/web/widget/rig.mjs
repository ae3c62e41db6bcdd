// A site with the widget on it, under a strict Content Security Policy, and a server that the test plays.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";
import { bundle } from "../../../../ui/web/bundle.mjs";

export const require = createRequire(new URL("../../../../ui/web/package.json", import.meta.url));
const { WebSocketServer } = require("ws");

const PATIENCE_MS = 20_000;

export const programPath = (name) => String(execSync(`command -v ${name}`)).trim();

/** Waits until `look` gives something, and gives that. */
export async function eventually(look, what = String(look)) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  assert.fail(`This never came: ${what}`);
}

/** The server's end of one of the widget's sockets. */
class Peer {
  frames = [];
  isClosed = false;
  #requests = 0;

  constructor(socket) {
    this.socket = socket;
    socket.on("message", (data) => this.frames.push(JSON.parse(data)));
    socket.on("close", () => {
      this.isClosed = true;
    });
  }

  send(...frames) {
    for (const frame of frames) this.socket.send(typeof frame === "string" ? frame : JSON.stringify(frame));
  }

  /** Removes and gives the first frame of that type. A message has none. */
  async take(type) {
    const frame = await eventually(() => this.frames.find((each) => each.type === type), type ?? "a message");
    this.frames.splice(this.frames.indexOf(frame), 1);
    return frame;
  }

  /** Takes the next message and begins its turn. */
  async begin(conversationId = "c1") {
    const message = await this.take();
    this.send({ type: "start", conversation_id: conversationId });
    return message;
  }

  async scan() {
    this.send({ type: "page_elements_request", req_id: `r${++this.#requests}` });
    return (await this.take("page_elements")).elements;
  }

  async idOf(label) {
    return (await this.scan()).find((element) => element.label === label && element.kind !== "text").id;
  }

  act(...steps) {
    this.send({ type: "page_do", req_id: `r${++this.#requests}`, steps });
    return this.take("page_done");
  }
}

let doneCount = 0;
export const done = (answer, more = {}) => ({ type: "done", message_id: `m${++doneCount}`, answer, ...more });
export const token = (text) => ({ type: "token", text });
export const error = (code, message = "") => ({ type: "error", code, message });

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return [server, `127.0.0.1:${server.address().port}`];
}

let widgetScript;

export async function startSite({ body = "", attributes = "", script = "", style = "", lang = "en" } = {}) {
  widgetScript ??= (await bundle("widget/main.ts")).text;
  const site = { peers: [], isDown: false };
  const [agent, agentHost] = await listen((_, response) => {
    response.setHeader("Content-Type", "text/javascript; charset=utf-8").end(widgetScript);
  });
  const sockets = new WebSocketServer({ server: agent, path: "/ws", verifyClient: () => !site.isDown });
  sockets.on("connection", (socket) => site.peers.push(new Peer(socket)));

  const teasers = attributes.includes("data-teasers") ? "" : 'data-teasers="false"';
  const page = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Site</title>
    <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/site.css">
    <main><h1>Site</h1>${body}</main><script src="/site.js"></script>
    <script src="http://${agentHost}/widget.js" data-key="wk_test" ${teasers} ${attributes}></script>`;
  const files = { "/site.js": ["text/javascript", script], "/site.css": ["text/css", style] };
  const policy = `default-src 'self' http://${agentHost} ws://${agentHost}; require-trusted-types-for 'script'; trusted-types 'none'`;
  const [web, webHost] = await listen((request, response) => {
    const [type, text] = files[request.url] ?? ["text/html", page];
    response.writeHead(200, { "Content-Type": `${type}; charset=utf-8`, "Content-Security-Policy": policy }).end(text);
  });

  let taken = 0;
  return Object.assign(site, {
    url: `http://${webHost}/`,
    async nextPeer() {
      await eventually(() => site.peers.length > taken, "a connection");
      return site.peers[taken++];
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      for (const server of [agent, web]) {
        server.close();
        server.closeAllConnections();
      }
    },
  });
}

export function launchChromium() {
  return require("playwright-core").chromium.launch({ executablePath: programPath("chromium") });
}

/** Starts one Chromium for the file, and gives a `test` whose body gets a fresh tab on a fresh site. */
export function widgetTests() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  return (name, options, body) =>
    test(name, async () => {
      const site = await startSite(options);
      const page = await browser.newPage(options.tab);
      page.setDefaultTimeout(PATIENCE_MS);
      const faults = [];
      page.on("pageerror", (fault) => faults.push(fault.message));
      page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
      try {
        if (options.fakesTime) await page.clock.install();
        await page.goto(site.url);
        await body({
          page,
          site,
          input: page.locator("drawbridge-widget textarea"),
          say: (text) => page.evaluate((said) => window.drawbridge.send(said), text),
          press: (label) => page.getByRole("button", { name: label, exact: true }).click(),
          sees: (text) => page.locator("drawbridge-widget").getByText(text).first().waitFor(),
          texts: (selector) => page.locator(`drawbridge-widget ${selector}`).allTextContents(),
        });
        assert.deepEqual(faults, []);
      } finally {
        await page.close();
        site.close();
      }
    });
}

export async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(require("axe-core").source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    [],
  );
}

export const RICH_ANSWER = `## Plans

There are **two plans**, both with *free* delivery. See [the terms](https://shop.example/terms) or use \`SAVE10\`.

1. Weekly
2. Monthly

| Plan | Bags | Price |
|---|---|--:|
| Weekly | 4 | €36 |
| Monthly | 2 | €22 |

> You can cancel at any time.

\`\`\`
curl https://shop.example/api/plans --header "Accept: application/json"
\`\`\``;
