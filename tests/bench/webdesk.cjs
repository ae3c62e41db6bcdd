// The web desk in Chromium, with a long queue.
const { serve, connect, token, times, quantile, figure, report } = require('./rig.cjs');

const requests = 5000;
const workspace = {
  tools: { refund: { title: 'Refund an order', result: 'done', keep_waiting: true, approval_ms: 3_600_000 } },
  scenarios: [{ steps: [{ call: 'refund', args: { order: '{{message}}', amount: 49.1, currency: 'EUR', reason: 'The dripper arrived cracked.' } }] }],
};
const screens = {
  'a wide screen': { viewport: { width: 1440, height: 900 } },
  'a phone': { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

async function fillQueue(server) {
  const visitorsAtOnce = 50;
  await Promise.all(times(visitorsAtOnce, async (lane) => {
    for (let count = lane; count < requests; count += visitorsAtOnce) {
      const widget = await connect(server.port, '/ws');
      await widget.ask([{ widget_key: 'k', message: `A-${count}`, session_id: `visitor-${count}` }], 'token');
      widget.socket.close();
    }
  }));
}

/** In the page: notes when the whole queue is listed and, where there is room for one, a request is open. */
function noteWhenUsable(count) {
  const look = () => {
    const isListed = document.querySelector(`.row[aria-setsize="${count}"]`);
    if (isListed && (innerWidth < 760 || document.querySelector('.value'))) window.usableAt = performance.now();
    else requestAnimationFrame(look);
  };
  look();
}

/** In the page: scrolls by three rows a frame, and gives the milliseconds of script, style and layout for each. */
async function scrollQueue() {
  const list = document.querySelector('.queue .rows');
  const costs = [];
  let began;
  addEventListener('scroll', () => (began = performance.now()), { capture: true });
  for (let frame = 0; frame < 300; frame++) {
    list.scrollTop += 264;
    await new Promise(requestAnimationFrame);
    list.getBoundingClientRect();
    if (began) costs.push(performance.now() - began);
  }
  return costs;
}

exports.webdesk = async () => {
  const { launchChromium } = await import('../ui/web/widget/rig.mjs');
  const server = await serve(workspace);
  await fillQueue(server);
  const browser = await launchChromium();
  const link = `http://127.0.0.1:${server.port}/desk#token=${token({ sub: 'operator-1', role: 'operator' })}`;
  for (const [name, screen] of Object.entries(screens)) {
    const loads = [];
    let costs;
    for (let round = 0; round < 5; round++) {
      const page = await browser.newPage(screen);
      await page.addInitScript(noteWhenUsable, requests);
      await page.goto(link);
      loads.push(await (await page.waitForFunction(() => window.usableAt)).jsonValue());
      if (round === 4) costs = await page.evaluate(scrollQueue);
      await page.close();
    }
    const usable = quantile(loads, 0.5);
    const p99 = quantile(costs, 0.99);
    report(`the web desk on ${name}, usable with ${figure(requests)} waiting`, `${figure(usable)} ms`, '1,000 ms', usable < 1000);
    report('  a frame while that queue scrolls', `p99 ${figure(p99)} ms`, '16 ms', p99 < 16);
  }
  await browser.close();
};
