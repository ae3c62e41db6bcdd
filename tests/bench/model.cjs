// Many conversations with a model that streams slowly, as real ones do.
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { lightWidget } = require('./lightwidget.cjs');
const { times, killAll, timed, listening, serve, token, connect, quantile, paired, figure, report } = require('./rig.cjs');

const slowTurn = '200 tokens every 20 ms';
const tokensASecond = 50;
const now = () => Number(process.hrtime.bigint() / 1000n);
const mockModel = () => listening(process.execPath, [`${__dirname}/modelmock.cjs`]);
const nodeRelay = (client) => async () => listening(process.execPath, [`${__dirname}/modelrelay.cjs`, (await mockModel()).port, client], { quiet: true });

async function drawbridge(options) {
  const agent = { kind: 'anthropic', model: 'mock', base_url: `http://127.0.0.1:${(await mockModel()).port}`, api_key_env: 'MOCK_KEY' };
  return serve({ agents: { default: agent } }, { env: { MOCK_KEY: 'a key for the mock' }, ...options });
}

// Each of these begins a conversation, and gives the function that takes a turn in it. On /ws, that can begin another.
const conversations = {
  async '/ws'(port, onFrame) {
    let id;
    const client = await connect(port, '/ws', (frame) => {
      id ??= frame.conversation_id;
      onFrame(frame);
    });
    return (message, isNew) => {
      if (isNew) id = undefined;
      return client.ask([{ widget_key: 'k', message, conversation_id: id }], 'done');
    };
  },
  'light /ws': lightWidget,
  async '/v2/ws'(port, onFrame, user) {
    const client = await connect(port, '/v2/ws', onFrame);
    await client.ask([{ type: 'auth', token: token({ sub: user }) }], 'auth_ok');
    let id;
    return async (message) => (id = (await client.ask([{ type: 'chat', message, session_id: id }], 'message_stop')).session_id);
  },
  async SSE(port, onFrame, user) {
    const headers = { Authorization: `Bearer ${token({ sub: user })}`, 'Content-Type': 'application/json' };
    let id;
    return (message) => new Promise((resolve, reject) => {
      http.request({ host: '127.0.0.1', port, path: '/v2/chat', method: 'POST', headers }, (response) => {
        let unread = '';
        response.setEncoding('utf8').on('error', reject).on('end', resolve).on('data', (more) => {
          const lines = (unread + more).split('\n');
          unread = lines.pop();
          for (const line of lines.filter((each) => each.startsWith('data: '))) {
            const frame = JSON.parse(line.slice(6));
            id ??= frame.session_id;
            onFrame(frame);
          }
        });
      }).on('error', reject).end(JSON.stringify({ message, session_id: id }));
    });
  },
};

/** Keeps that many conversations talking, and gives what was seen once they had all begun. */
async function underLoad(server, route, count, { message = slowTurn, seconds = 5, rampMs = 4000, turnsInConversation = Infinity } = {}) {
  const seen = { lags: [], tokens: 0, turns: 0, errors: 0 };
  const onFrame = (frame) => {
    const text = frame.type === 'token' ? frame.text : frame.delta?.text;
    if (text && ++seen.tokens % 10 === 0) seen.lags.push((now() - text.slice(2)) / 1000);
    if (frame.type === 'error') seen.errors++;
  };
  const talk = async (n) => {
    await sleep(rampMs * n / count);
    const turn = await conversations[route](server.port, onFrame, `user-${n}`);
    for (let taken = 0; ; taken++, seen.turns++) await turn(message, taken % turnsInConversation === 0);
  };
  times(count, (n) => talk(n).catch(() => seen.errors++));
  await sleep(rampMs + 500);
  const before = { ...seen, cpuMs: server.cpuMs() };
  seen.lags = [];
  const ms = await timed(() => sleep(1000 * seconds));
  const tokens = seen.tokens - before.tokens;
  return {
    microsForAToken: 1000 * (server.cpuMs() - before.cpuMs) / tokens,
    pace: tokens / (ms / 1000) / count / tokensASecond,
    turnsASecond: (seen.turns - before.turns) / (ms / 1000),
    lag: quantile(seen.lags, 0.99),
    threads: threadsOf(server),
    errors: seen.errors,
    allTokens: () => seen.tokens,
  };
}

const threadsOf = (server) => fs.readdirSync(`/proc/${server.child.pid}/task`).length;
const bytesIn = (folder) => fs.readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => {
  const inner = path.join(folder, entry.name);
  return sum + (entry.isDirectory() ? bytesIn(inner) : fs.statSync(inner).size);
}, 0);

/** Runs a load on a fresh server, and ends that. */
async function once(begin, ...load) {
  const result = await underLoad(await begin(), ...load);
  await killAll();
  return result;
}

/** What a token costs us and a relay. They run at the same time, as the machine's speed drifts from second to second. */
async function microsSideBySide(route, client) {
  const [ours, theirs] = [await drawbridge(), await nodeRelay(client)()];
  const results = await Promise.all([underLoad(ours, route, 200), underLoad(theirs, '/ws', 200)]);
  if (results.some(({ pace, errors }) => pace < 0.85 || errors)) throw new Error(`The load on ${route} was not held.`);
  await killAll();
  return results.map(({ microsForAToken }) => microsForAToken);
}

/** The middle one of three runs, by its lag. */
async function paceOf(count) {
  // A turn's last 20 ms and the start of the next bring no token.
  const fullPace = 0.98;
  const runs = [];
  while (runs.length < 3) runs.push(await once(drawbridge, 'light /ws', count));
  const { pace, lag } = runs.sort((a, b) => a.lag - b.lag)[1];
  return { pace, lag, isHeld: pace > fullPace && lag < 20 && !runs.some(({ errors }) => errors) };
}

const rows = {
  async cost() {
    for (const [route, client, goal] of [['/ws', 'fetch', 2.5], ['/v2/ws', 'fetch', 2], ['SSE', 'fetch', 2], ['/ws', 'http', 1]]) {
      const pairs = [];
      while (pairs.length < 3) pairs.push(await microsSideBySide(route, client));
      const [ours, theirs] = pairs.sort((a, b) => a[1] / a[0] - b[1] / b[0])[1];
      report(`200 slow streams on ${route}`, `${figure(ours)} µs of CPU a token, ${figure(theirs / ours)}x a Node relay on ${client} (${figure(theirs)})`,
        `${goal}x`, theirs / ours >= goal);
    }
  },
  async pace() {
    const { pace, lag, isHeld } = await paceOf(1000);
    report('1,000 slow streams', `${figure(100 * pace)} % of the pace, p99 lag ${figure(lag)} ms`, 'full pace, under 20 ms', isHeld);
  },
  async most() {
    let count = 1000;
    while (count > 0 && !(await paceOf(count)).isHeld) count -= 100;
    report('the most slow streams at full pace and under 20 ms', count);
  },
  async threads() {
    const server = await drawbridge();
    await (await conversations['/ws'](server.port, () => {}))('hello');
    const idle = threadsOf(server);
    const { threads } = await underLoad(server, '/ws', 2000, { message: '200 tokens every 100 ms', seconds: 1 });
    report('threads at 2,000 conversations', threads, `${idle}, as when idle`, threads === idle);
  },
  async short() {
    for (const [name, turnsInConversation, goal] of [['in new conversations', 1, 1.5], ['twenty to a conversation', 20, 1]]) {
      const msForATurn = (begin) => async () =>
        1000 / (await once(begin, '/ws', 50, { message: '20 tokens', seconds: 2, rampMs: 1000, turnsInConversation })).turnsASecond;
      const [ours, theirs] = await paired(msForATurn(drawbridge), msForATurn(nodeRelay('fetch')));
      report(`short turns, ${name}`, `${figure(1000 / ours)} a second, ${figure(theirs / ours)}x a Node relay`, `${goal}x`, theirs / ours >= goal);
    }
  },
  async request() {
    const server = await drawbridge();
    const medianMs = async (message) => {
      const spans = [];
      while (spans.length < 21) {
        const turn = await conversations['/v2/ws'](server.port, () => {}, 'user-1');
        spans.push(await timed(() => turn(message)));
      }
      return quantile(spans, 0.5);
    };
    const extra = await medianMs('word '.repeat(6000)) - await medianMs('word');
    report('a request of 30 KB to a local model', `${figure(extra)} ms more than a small one`, 'under 5 ms', extra < 5);
  },
  async history() {
    const server = await drawbridge();
    const long = await conversations['/ws'](server.port, () => {});
    for (let turn = 0; turn < 100; turn++) await long('1000 tokens');
    const neighbour = underLoad(server, '/ws', 10, { seconds: 3 });
    let hasEnded = false;
    neighbour.then(() => (hasEnded = true));
    while (!hasEnded) await long('hello');
    const { lag } = await neighbour;
    report('beside a conversation of over a megabyte', `p99 lag ${figure(lag)} ms`, 'under 10 ms', lag < 10);
  },
  async disk() {
    const server = await drawbridge();
    const { allTokens } = await underLoad(server, '/v2/ws', 200, { seconds: 15 });
    await server.stop();
    const bytes = bytesIn(server.data) / allTokens();
    report('disk for a slow /v2 token, store and recording', `${figure(bytes)} bytes`, 'under 80', bytes < 80);
  },
  async descriptors() {
    const server = await drawbridge({ files: 1024, quiet: true });
    const { pace, errors } = await underLoad(server, '/ws', 520);
    const lives = server.child.exitCode === null && server.child.signalCode === null;
    report('520 conversations with 1,024 descriptors', `${errors} turns refused, ${figure(100 * pace)} % of the pace`, 'it lives', lives && pace > 0.5);
  },
};

exports.model = async (pattern) => {
  for (const [name, row] of Object.entries(rows)) {
    if (pattern.test(name)) await row();
    await killAll();
  }
};
