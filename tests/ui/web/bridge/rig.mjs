// Serves hand-written pages on loopback, and runs the bridge on them in Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const WEB = fileURLToPath(new URL("../../../../ui/web/", import.meta.url));
export const require = createRequire(WEB);

/** Bundles a script whose imports are found from `ui/web`. */
export function bundle(contents, options = {}) {
  const stdin = { contents, resolveDir: WEB, loader: "tsx" };
  const define = { "process.env.NODE_ENV": '"production"' };
  const settings = { stdin, define, bundle: true, write: false, jsx: "automatic", ...options };
  return require("esbuild").buildSync(settings).outputFiles[0].text;
}

const HOST = bundle(`import { Bridge } from "./bridge/index"; globalThis.Bridge = Bridge;`);

export async function startRig() {
  const files = new Map();
  const requests = [];
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://site");
    requests.push(`${request.method} ${pathname}`);
    const type = { js: "text/javascript", css: "text/css" }[pathname.split(".")[1]] ?? "text/html";
    response.setHeader("Content-Type", `${type}; charset=utf-8`);
    response.end(files.get(pathname) ?? "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const executablePath = String(execSync("command -v chromium")).trim();
  const browser = await require("playwright-core").chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const devtools = await page.context().newCDPSession(page);
  const replies = new Map();
  await devtools.send("Runtime.enable");
  await devtools.send("Runtime.addBinding", { name: "sendReply" });
  devtools.on("Runtime.bindingCalled", ({ payload }) => replies.get(JSON.parse(payload).req_id)(payload));

  /** The bridge runs in an isolated world, as in the console's browser, or with `world: "page"` as in the widget. */
  async function open(body, { world = "isolated", options = "{ submitPolicy: 'auto' }", more = {}, head } = {}) {
    files.set("/", `${head ?? '<!doctype html><html lang="en"><title>Test</title>'}${body}`);
    for (const [path, content] of Object.entries(more)) files.set(path, content);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    requests.length = 0;

    let contextId;
    if (world === "isolated") {
      const frameId = (await devtools.send("Page.getFrameTree")).frameTree.frame.id;
      contextId = (await devtools.send("Page.createIsolatedWorld", { frameId })).executionContextId;
      await devtools.send("Runtime.addBinding", { name: "sendReply" });
    }
    const run = async (expression) => {
      const settings = { expression, contextId, awaitPromise: true, returnByValue: true };
      const { result, exceptionDetails } = await devtools.send("Runtime.evaluate", settings);
      assert.equal(exceptionDetails?.exception.description, undefined);
      return result.value;
    };
    await run(`${HOST}; globalThis.bridge = new Bridge(${options}); 0`);
    return new Visit(page, run, replies, requests);
  }

  async function stop() {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }
  return { open, stop };
}

/** Plays the server on one open page. */
class Visit {
  /** The text of every reply so far. */
  sent = "";

  constructor(page, run, replies, requests) {
    Object.assign(this, { page, run, replies, requests });
  }

  request(frame) {
    const req_id = `r${this.replies.size}`;
    return new Promise((resolve, reject) => {
      this.replies.set(req_id, (text) => {
        this.sent += text;
        resolve(JSON.parse(text));
      });
      const request = JSON.stringify({ ...frame, req_id });
      this.run(`bridge.answer(${request}, (reply) => sendReply(JSON.stringify(reply)))`).catch(reject);
    });
  }

  async scan() {
    return (await this.request({ type: "page_elements_request" })).elements;
  }

  /** The one element with this label that is not text. */
  async find(label) {
    const elements = await this.scan();
    const found = elements.filter((element) => element.label === label && element.kind !== "text");
    assert.equal(found.length, 1, `"${label}" among ${JSON.stringify(elements.map((element) => element.label))}`);
    return found[0];
  }

  act(steps, submit_policy = "confirm") {
    return this.request({ type: "page_do", steps, submit_policy });
  }

  /** Runs one step on the element with this label, and gives its result. */
  async step(op, label, more = {}, policy = "confirm") {
    const { id } = await this.find(label);
    return (await this.act([{ op, target: id, ...more }], policy)).results[0];
  }
}
