// Kills and a long soak. They take minutes, so they run only when they are named.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { scratchPath, serve, token, opening, connect, bareSocket, quantile, figure, report } = require('./rig.cjs');

/** An MCP server whose one tool appends its argument to a file, so that a second run shows. */
const marker = (file) => ({ command: process.execPath, args: ['-e', `
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (method === 'tools/call') require('fs').appendFileSync(process.argv[1], params.arguments.mark + '\\n');
    console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { supportedVersions: ['2026-07-28'], tools: [{ name: 'mark' }], content: [] } }));
  });`, file] });

exports.kills = async () => {
  const marks = scratchPath('marks');
  const workspace = { data: scratchPath('data'), mcpServers: { m: marker(marks) }, tools: { m__mark: { approval: 'user' } },
    scenarios: [{ steps: [{ say: 'word ', repeat: 300 }, { call: 'm__mark', args: { mark: '{{message}}' } }, { say: 'word ', repeat: 10, delay_ms: 1 }] }] };
  const sessions = Array.from({ length: 8 }, () => ({ seen: [] }));
  let messages = 0;

  const follow = async (port, session) => {
    const chat = () => client.send({ type: 'chat', session_id: session.id, message: `mark-${++messages}` });
    const approve = () => client.send({ type: 'approval', session_id: session.id, approval_key: session.asked, decisions: [{ type: 'approve' }] });
    const client = await connect(port, '/v2/ws', (frame) => {
      session.id ??= frame.session_id;
      if (frame.event_id) session.seen.push(JSON.stringify(frame));
      if (frame.event_id) session.last = frame.event_id;
      if (frame.content_block?.type === 'approval_request') approve(session.asked = frame.content_block.approval_key);
      if (frame.type === 'message_stop' || (frame.status === 'completed' && !session.asked)) chat();
    });
    client.send({ type: 'auth', token: token() });
    if (session.id) client.send({ type: 'subscribe', session_id: session.id, last_event_id: session.last });
    // The decision is sent again after every kill, as a client that missed its answer would.
    if (session.asked) approve();
    if (!session.id || session.seen.at(-1)?.includes('message_stop')) chat();
  };
  for (let kill = 0; kill < 200; kill++) {
    const server = await serve(workspace);
    await Promise.all(sessions.map((session) => follow(server.port, session)));
    await sleep(Math.random() * 300);
    await server.stop('SIGKILL');
    await sleep(10);
  }

  const { port } = await serve(workspace);
  for (const { id, seen } of sessions) {
    const replay = [];
    const client = await connect(port, '/v2/ws', (frame) => frame.event_id && replay.push(JSON.stringify(frame)));
    client.send({ type: 'auth', token: token() }, { type: 'subscribe', session_id: id });
    for (let waited = 0; replay.length < seen.length && waited < 300; waited++) await sleep(100);
    assert.ok(seen.every((event, index) => replay[index] === event), 'an event that a client saw is lost, changed or repeated');
  }
  const ran = fs.readFileSync(marks, 'utf8').trim().split('\n');
  assert.equal(new Set(ran).size, ran.length, 'an approved call ran twice');
  report('200 kills', `all ${sessions.reduce((sum, { seen }) => sum + seen.length, 0)} events replay; each of ${ran.length} calls ran once`);
};

exports.soak = async () => {
  const server = await serve({ sizes: [1000], timeouts: { event_ttl_ms: 30_000, approval_ms: 200 }, tools: { ask: {} },
    scenarios: [{ when: '^ask', steps: [{ call: 'ask' }] }] });
  const visit = async (route, message, staysToTheEnd) => {
    if (!staysToTheEnd) return (await bareSocket(server.port, route, opening(route, message))).destroy();
    const client = await connect(server.port, route);
    await client.turn(message);
    client.socket.close();
  };
  const samples = [];
  for (const end = Date.now() + 20 * 60_000; Date.now() < end; await sleep(250)) {
    await Promise.all(['/ws', '/v2/ws'].flatMap((route) => ['hello', 'ask', '1000 words'].map((message) => visit(route, message, Math.random() < 0.7))));
    samples.push([server.memory() / 2 ** 20, server.descriptors()]);
  }
  const quarter = (n, column) => quantile(samples.slice((n - 1) * samples.length / 4, n * samples.length / 4).map((sample) => sample[column]), 0.5);
  report(`20 minutes, ${6 * samples.length} clients`, `second and last quarter: ${figure(quarter(2, 0))} and ${figure(quarter(4, 0))} MiB, ` +
    `${quarter(2, 1)} and ${quarter(4, 1)} descriptors`, 'flat', quarter(4, 0) < 1.1 * quarter(2, 0) && quarter(4, 1) <= quarter(2, 1) + 2);
};
