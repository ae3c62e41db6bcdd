// What the two protocols and the operator API accept, and how much one client can have under way.
const { once } = require('node:events');
const http = require('node:http');
const { MiB, times, token, connect, textFrame, bareSocket } = require('../rig.cjs');
const { message, auth, operator, chat, tally, ending, answers, request, status, pour, atRest } = require('../peers.cjs');

const workspace = { tools: { ask: {} }, scenarios: [
  { when: '^slow', steps: [{ wait_ms: 1000 }] },
  { when: '^stuck', steps: [{ wait_ms: 600_000 }] },
  { when: '^ask', steps: [{ call: 'ask', args: { text: '{{message}}' } }] },
  { when: '^large', steps: [{ say: `${'x'.repeat(999)} `, repeat: 30_000 }] },
  { when: '^read', steps: times(50, () => ({ call: 'read_page' })) },
  ...[40, 41].map((count) => ({ when: `^${count} steps`, steps: [{ call: 'do_page_action', args: { steps: times(count, () => ({ op: 'check', target: 'a' })) } }] })),
] };
const checkbox = () => [{ id: 'a', kind: 'checkbox', label: 'A' }];
const page = { readable: true, actionable: true };
const nested = (depth) => `{"widget_key":"k","message":"hi","x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
const dataUrl = (size) => `data:text/plain,${'x'.repeat(size)}`;

const widget = (frames, options) => async (capped) => answers(await capped.serve(workspace), '/ws', frames(), options);
const session = (frames, options) => async (capped) => answers(await capped.serve(workspace), '/v2/ws', [auth(), ...frames()], options);

/** A server, and a session of it in which that turn has come as far as the frame of that type. */
async function begun(capped, text, type) {
  const server = await capped.serve(workspace);
  const client = await connect(server.port, '/v2/ws');
  const { session_id } = await client.ask([auth(), chat(text)], type);
  client.socket.terminate();
  return { server, session_id };
}

/** Counts the bridge requests of a turn, answering each with these elements. */
const bridge = (text, elements) => async (capped) => {
  let requests = 0;
  const judge = (frame, send) => {
    if (frame.req_id && ++requests) send({ type: frame.steps ? 'page_done' : 'page_elements', req_id: frame.req_id, elements: elements(), results: [] });
    return ending(frame);
  };
  const outcome = await answers(await capped.serve({ ...workspace, timeouts: { prefetch_ms: 5000 } }), '/ws', [message(text, { page })], { judge });
  return `${outcome} after ${requests}`;
};

/** How each file of a message ends. The host serves /size/N, and /hops/N after that many redirects. */
const files = (...paths) => async (capped) => {
  const host = http.createServer(({ url }, response) => {
    const [, kind, count] = url.split('/');
    if (kind === 'hops') response.writeHead(count > 0 ? 302 : 200, { Location: `/hops/${count - 1}` }).end('x');
    else pour(response, Buffer.alloc(MiB, 'x'), count).then(() => response.end());
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${host.address().port}`;
  return answers(await capped.serve({ session: { file_hosts: [address] } }), '/v2/ws', [auth(), chat('hi', { content_urls: paths.map((path) => `http://${address}${path}`) })],
    { count: paths.length, judge: ({ delta }) => delta?.status !== 'processing' && delta?.status });
};

/** Pours one frame into each of several sockets, which read all that comes. */
async function crowd(server, sockets, route, first, frame, count) {
  const bytes = textFrame(frame);
  const outcomes = await Promise.all(times(sockets, async () => pour((await bareSocket(server.port, route, first)).resume(), bytes, count)));
  return `${tally(outcomes)}, ${await atRest(server)}`;
}

module.exports = [
  ...[[256, /done/], [257, /bad_request/], [2e6, /bad_request/]].map(([depth, due]) => [`JSON of ${depth} levels`, due, widget(() => [nested(depth)])]),
  ['a frame of two million values', /done/, widget(() => [message('hi', { x: Array(2e6).fill(0) })])],
  ['a frame of 300,000 keys', /done/, widget(() => [message('hi', Object.fromEntries(times(3e5, (n) => [`k${n}`, 0])))])],
  ...[[32_000, /done/], [32_001, /bad_request/], [1e6, /bad_request/]].map(([size, due]) =>
    [`a message of ${size} characters`, due, widget(() => [message('😀'.repeat(size))])]),
  ...[[6000, /end_turn/], [6200, /unauthorized/], [3e6, /unauthorized/]].map(([size, due]) => [`a token of ${token({ x: 'x'.repeat(size) }).length} characters`, due,
    async (capped) => answers(await capped.serve(), '/v2/ws', [auth({ x: 'x'.repeat(size) }), chat('hi')])]),

  ['2,000 messages behind a turn', /^\d+ done, \d+ busy$/, widget(() => [message('slow'), ...times(2000, () => message('hi'))], { count: 2001 })],
  ['3 messages behind a turn with a page', /^3 done, 1 busy$/, widget(() => [message('slow', { page: { actionable: true } }), ...times(3, () => message('hi'))], { count: 4 })],
  ['frames without end behind a turn', /held back/, async (capped) =>
    pour((await bareSocket((await capped.serve(workspace)).port, '/ws', [message('stuck')])).resume(), Buffer.concat(times(1e5, () => textFrame('?'))), 2000)],
  ['16 messages of 4 MB behind each of 4 turns', /at rest/, async (capped) =>
    crowd(await capped.serve(workspace), 4, '/ws', [message('stuck')], message('hi', { page_url: 'x'.repeat(4e6) }), 16)],
  ['66 messages queued in a session', /^64 message_queued, 2 busy$/, async (capped) => {
    const { server, session_id } = await begun(capped, 'stuck', 'message_start');
    return answers(server, '/v2/ws', [auth(), ...times(66, () => chat('hi', { session_id }))], { count: 66, judge: (frame) => frame.position ? frame.type : frame.code });
  }],
  ['1,030 running sessions on a socket', /subscribed, \d+ busy$/,
    session(() => times(1030, () => chat('stuck')), { count: 1030, judge: (frame) => frame.type === 'subscribed' ? frame.type : frame.code })],
  ['3,000 short sessions on a socket', /^3000 end_turn$/, session(() => times(3000, () => chat('hi')), { count: 3000 })],
  ['4,200 running sessions of one user', /^4096 subscribed, 104 busy$/, async (capped) => {
    const server = await capped.serve(workspace);
    const outcomes = [];
    const judge = ({ type, code }) => (type === 'subscribed' || code) && outcomes.push(code ?? type);
    await Promise.all(times(6, () => answers(server, '/v2/ws', [auth(), ...times(700, () => chat('stuck'))], { count: 700, judge })));
    return tally(outcomes);
  }],
  ['60 running sessions with 4 MB each', /at rest/, async (capped) =>
    crowd(await capped.serve(workspace), 1, '/v2/ws', [auth()], chat('stuck', { content_urls: [dataUrl(4e6)] }), 60)],
  ['20,000 waiting approvals of one user', /at rest/, async (capped) =>
    crowd(await capped.serve(workspace), 20, '/v2/ws', [auth()], chat('ask'.padEnd(32_000, '.')), 1000)],
  ['12 readers of a 30 MB history, stalled', /HTTP 200/, async (capped) => {
    const { server, session_id } = await begun(capped, 'large', 'message_stop');
    return tally(await Promise.all(times(12, async () => `HTTP ${(await request(server, `/v2/sessions/${session_id}/history`)).statusCode}`)));
  }],
  ['70 messages of a visitor in a minute', /^60 HTTP 200, 10 HTTP 429$/, async (capped) => {
    const server = await capped.serve({ sites: [{ key: 'k', widgets: { default: { agent: 'default' } } }] });
    const outcomes = [];
    while (outcomes.length < 70) outcomes.push(await status(server, '/message', { message: 'hi', session_id: 'visitor-1' }));
    return tally(outcomes);
  }],

  ...[[20, /end_turn/], [21, /bad_request/]].map(([count, due]) =>
    [`${count} files in a message`, due, session(() => [chat('hi', { content_urls: times(count, () => dataUrl(9)) })])]),
  ['files of 20, 20 and 1 MiB', /^2 completed, 1 failed$/, files('/size/20', '/size/20', '/size/1')],
  ['files of 21 MiB and of a terabyte', /^2 failed$/, files('/size/21', '/size/1000000')],
  ['files behind 5 and 6 redirects', /^1 completed, 1 failed$/, files('/hops/5', '/hops/6')],

  ['50 bridge exchanges', /^done after 40$/, bridge('read', () => [])],
  ['50 bridge exchanges of 1 MB', /^done after 40$/, bridge('read', () => times(20_000, (n) => ({ id: `e${n}`, kind: 'input', label: 'A label' })))],
  ['a batch of 40 steps', /^done after 2$/, bridge('40 steps', checkbox)],
  ['a batch of 41 steps', /^done after 1$/, bridge('41 steps', checkbox)],
  ['a history page of a million records', /^200 records$/, async (capped) => {
    const server = await capped.serve({ ...workspace, timeouts: { approval_ms: 1 } });
    await answers(server, '/v2/ws', [auth(), ...times(300, () => chat('ask'))], { count: 300 });
    return answers(server, '/operator/ws', [operator(), { type: 'read_history', id: 1, filter: {}, limit: 1e6 }],
      { judge: (frame) => frame.records ? `${frame.records.length} records` : frame.code });
  }],
];
