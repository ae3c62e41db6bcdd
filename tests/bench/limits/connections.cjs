// Sockets, HTTP and the proxy: peers that are slow, that flood, or that never read.
const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { MiB, times, run, serve, frameHead, textFrame, bareSocket } = require('../rig.cjs');
const { message, auth, operator, chat, tally, answers, request, status, tcp, heard, pour, atRest, otherServer } = require('../peers.cjs');

const blanks = Buffer.alloc(4 * MiB, ' ');
const repeated = (bytes, size = MiB) => Buffer.alloc(size - (size % bytes.length), bytes);
const padded = (size) => JSON.stringify(message('hi')).padEnd(size);
const postHead = (size) => `POST /message HTTP/1.1\r\nX-Widget-Key: k\r\nContent-Length: ${size}\r\n\r\n`;
const saying = (megabytes) => ({ scenarios: [{ when: 'endless', steps: [{ say: `${'x'.repeat(999)} `, repeat: 1000 * megabytes }] }] });
const endless = saying(100);

/** What a client hears that writes `first`, and then `rest` for as long as it is taken. */
async function flood(server, first, rest, count) {
  const socket = await bareSocket(server.port, '/ws');
  const outcome = heard(socket);
  socket.write(first);
  await pour(socket, rest, count);
  socket.write(textFrame(message('hi')));
  return outcome;
}

const neverReading = (route, first, frame) => async (capped) =>
  pour(await bareSocket((await capped.serve()).port, route, first), repeated(textFrame(frame)), 2000);

const proxied = async (capped, other) => capped.proxyTo(await otherServer(other));

/** Opens 400 sockets that each send all but the last byte of 4 MiB. */
async function unfinished(server) {
  const sockets = await Promise.all(times(400, () => bareSocket(server.port, '/ws')));
  const outcomes = [];
  for (const socket of sockets) {
    socket.write(frameHead(0x81, 4 * MiB));
    outcomes.push(await pour(socket, blanks.subarray(1), 1));
  }
  await atRest(server);
  sockets.forEach((socket) => socket.destroy());
  return tally(outcomes);
}

module.exports = [
  ['silence, half a head, a slow head, half a body', /^3 closed, 1 HTTP 408$/, async (capped) => {
    const server = await capped.serve();
    const slow = tcp(server, 'GET /ws HTTP/1.1\r\nX-Slow: ');
    setInterval(() => slow.write('x'), 500).unref();
    return tally(await Promise.all([tcp(server), tcp(server, 'GET /ws HTTP/1.1\r\nUpgr'), slow, tcp(server, postHead(9), '{')].map(heard)));
  }],
  ['no auth on /v2/ws and /operator/ws', /^1 unauthorized, 1 unavailable$/, async (capped) => {
    const server = await capped.serve({ timeouts: { auth_ms: 200 } });
    return tally([await answers(server, '/v2/ws', []), await answers(server, '/operator/ws', [])]);
  }],
  ['a session that answers no ping', /close 4008/, async (capped) => answers(await capped.serve({ timeouts: { heartbeat_ms: 100 } }), '/v2/ws', [auth()])],
  ['more connections than descriptors', /at rest/, async (capped) => {
    const server = await capped.serve();
    await run('prlimit', ['--pid', server.child.pid, '--nofile=100']);
    const sockets = times(300, () => tcp(server, 'GET /ws'));
    const outcome = await atRest(server);
    sockets.forEach((socket) => socket.destroy());
    return outcome;
  }],
  ['8,300 half-open handshakes', /^the oldest is closed$/, async (capped) => {
    const server = await capped.serve();
    const sockets = [];
    while (sockets.length < 8300) await Promise.all(times(100, () => once(sockets[sockets.push(tcp(server, 'GET /ws').resume()) - 1], 'connect')));
    await atRest(server);
    const outcome = sockets[0].destroyed && !sockets.at(-1).destroyed ? 'the oldest is closed' : 'the oldest is kept';
    sockets.forEach((socket) => socket.destroy());
    return outcome;
  }],
  ...[[63 * 1024, /200/], [65 * 1024, /431/], [4 * MiB, /431/]].map(([size, due]) =>
    [`a request's head of ${size} bytes`, due, async (capped) => heard(tcp(await capped.serve(), `GET /healthz HTTP/1.1\r\nX: ${'x'.repeat(size)}\r\n\r\n`))]),
  ['a body of 4 MiB', /200/, async (capped) => status(await capped.serve(), '/message', padded(4 * MiB))],
  ...[4 * MiB + 1, 2 ** 50].map((size) => [`a body of ${size} bytes`, /413/, async (capped) => heard(tcp(await capped.serve(), postHead(size)))]),
  ['a chunked body without end', /413/, async (capped) => {
    const socket = tcp(await capped.serve(), 'POST /message HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n');
    return (await Promise.all([heard(socket), pour(socket, repeated('1\r\nx\r\n'), 30)]))[0];
  }],
  ['400 unfinished bodies of 4 MiB', /503/, async (capped) => {
    const server = await capped.serve();
    const sockets = times(400, () => tcp(server, postHead(4 * MiB), blanks.subarray(1)));
    const outcome = await Promise.race(sockets.map(heard));
    await atRest(server);
    sockets.forEach((socket) => socket.destroy());
    return outcome;
  }],
  ['requests from a client that never reads', /held back/, async (capped) => pour(tcp(await capped.serve()), repeated('GET /healthz HTTP/1.1\r\n\r\n'), 2000)],

  ...[[4 * MiB, /done/], [4 * MiB + 1, /close 1009/]].map(([size, due]) =>
    [`a frame of ${size} bytes`, due, async (capped) => answers(await capped.serve(), '/ws', [padded(size)])]),
  ['a frame of a petabyte', /close 1009/, async (capped) => flood(await capped.serve(), frameHead(0x81, 2 ** 50), blanks, 1)],
  ['fragments of a byte, without end', /close 1009/, async (capped) =>
    flood(await capped.serve(), frameHead(1, 0), repeated(Buffer.concat([frameHead(0, 1), Buffer.from(' ')])), 30)],
  ['five million empty fragments', /close 1002/, async (capped) => flood(await capped.serve(), frameHead(1, 0), repeated(frameHead(0, 0)), 30)],
  ['400 unfinished frames of 4 MiB', /all taken|closed|held back/, async (capped) => unfinished(await capped.serve())],
  ['pings from a client that never reads', /all taken/, async (capped) =>
    pour(await bareSocket((await capped.serve()).port, '/ws'), repeated(Buffer.concat([frameHead(0x89, 125), blanks.subarray(0, 125)])), 100)],
  ['mistakes from a /ws client that never reads', /held back/, neverReading('/ws', [], '?')],
  ['pings from a /v2/ws client that never reads', /held back/, neverReading('/v2/ws', [auth()], { type: 'ping' })],
  ['questions from an operator who never reads', /held back/, neverReading('/operator/ws', [operator()], { type: 'read_history', id: 1 })],
  ['frames for a fault that delays them', /held back/, async (capped) => {
    const server = await capped.serve({ faults: [{ match: 'delay-me', action: 'delay', delay_ms: 600_000 }] });
    return pour(await bareSocket(server.port, '/ws'), repeated(textFrame('delay-me')), 2000);
  }],
  ['30 readers of 100 MB, stalled on /ws', /at rest/, async (capped) => {
    const server = await capped.serve(endless);
    await Promise.all(times(30, () => bareSocket(server.port, '/ws', [message('endless')])));
    return atRest(server);
  }],
  ['readers of 100 MB, stalled on /v2/ws and SSE', /at rest/, async (capped) => {
    const server = await capped.serve(endless);
    await Promise.all([bareSocket(server.port, '/v2/ws', [auth(), chat('endless')]), request(server, '/v2/chat', { message: 'endless' })]);
    return atRest(server);
  }],
  ['40 readers of 30 MB, stalled on POST /message', /(?=.*HTTP 200)(?=.*HTTP 50[23])/, async (capped) => {
    const server = await capped.serve(saying(30));
    return tally(await Promise.all(times(40, async () => `HTTP ${(await request(server, '/message', { message: 'endless' })).statusCode}`)));
  }],

  ['proxy: a message of 128 MiB', /done/, async (capped) => answers(await proxied(capped), '/ws', [padded(128 * MiB)])],
  ['proxy: a message of 128 MiB and a byte', /close 1009/, async (capped) => flood(await proxied(capped), frameHead(0x81, 128 * MiB + 1), blanks, 1)],
  ['proxy: a body of 64 MiB and a byte', /413/, async (capped) => heard(tcp(await proxied(capped), postHead(64 * MiB + 1)))],
  ['proxy: 400 unfinished frames of 4 MiB', /all taken|closed|held back/, async (capped) => unfinished(await proxied(capped))],
  ['proxy: a server that never reads', /held back/, async (capped) =>
    pour(await bareSocket((await proxied(capped, (socket) => socket.pause())).port, '/deaf'), repeated(textFrame(padded(1000))), 2000)],
  ['proxy: a client that never reads', /held back/, (capped) => new Promise((resolve, reject) => {
    const talk = (socket) => sleep(200).then(() => resolve(pour(socket, repeated(Buffer.from([0x81, 100, ...blanks.subarray(0, 100)])), 2000)));
    proxied(capped, talk).then(({ port }) => bareSocket(port, '/loud')).catch(reject);
  })],
  ['proxy: an SSE client that never reads', /at rest/, async (capped) => {
    const upstream = await serve(endless);
    const proxy = await capped.proxyTo(upstream.port);
    await request(proxy, '/v2/chat', { message: 'endless' });
    await atRest(upstream);
    return proxy.memory() < 64 * MiB ? 'at rest' : 'the stream piles up';
  }],
];
