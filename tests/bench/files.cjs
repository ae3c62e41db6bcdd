// Searching and opening traces, beside jq, and how each feature grows with ten times the input.
const fs = require('node:fs');
const { program, scratchPath, timed, run, serve, token, opening, connect, drain, paired, figure, report } = require('./rig.cjs');

/** A stopped server's data folder whose recording has that many frames, half of each protocol, and one needle. */
async function recordingOf(count) {
  const server = await serve({ sizes: [count / 4] });
  for (const route of ['/ws', '/v2/ws', '/ws', '/v2/ws']) await drain(server.port, route, opening(route, `${count / 4} words`));
  await (await connect(server.port, '/ws')).turn('needle');
  await server.stop();
  return server.data;
}

async function exported(data, format) {
  const file = scratchPath(`trace.${format}`);
  await run(program, ['trace', '--data', data, '--format', format], file);
  return file;
}

const timing = (command, ...args) => () => timed(() => run(command, args));

exports.search = async () => {
  const data = await recordingOf(1_000_000);
  const [ours, jq] = await paired(timing(program, 'trace', '--data', data, '--filter', 'needle', '--format', 'jsonl'),
    timing('jq', '-c', 'select(.text | contains("needle"))', await exported(data, 'jsonl')));
  report('search in a million frames', `${figure(ours)} ms, ${figure(jq / ours)}x jq (${figure(jq)} ms)`, '10x', jq / ours >= 10);
};

exports.har = async () => {
  const file = await exported(await recordingOf(440_000), 'har');
  const [ours, jq] = await paired(timing(program, 'trace', file, '--filter', 'needle', '--format', 'jsonl'), timing('jq', 'empty', file));
  report(`opening a ${figure(fs.statSync(file).size / 1e6)} MB HAR`, `${figure(ours)} ms, ${figure(jq / ours)}x jq (${figure(jq)} ms)`, '1x', ours < jq);
};

async function post(port, route, body, headers) {
  const response = await fetch(`http://127.0.0.1:${port}${route}`, { method: 'POST', headers, body: JSON.stringify(body) });
  for await (const _ of response.body);
  if (!response.ok) throw new Error(`${route} answered ${response.status}`);
}

/** Has `count` conversations of one turn each, a hundred at a time. */
async function converse(port, count, message) {
  await Promise.all(Array.from({ length: 100 }, async () => {
    const widget = await connect(port, '/ws');
    for (let n = 0; n < count / 100; n++) await widget.turn(message);
    widget.socket.terminate();
  }));
}

const features = {
  'SSE, events': [50_000, async (n) => {
    const { port } = await serve({ sizes: [n] });
    return timed(() => post(port, '/v2/chat', { message: `${n} words` }, { Authorization: `Bearer ${token()}` }));
  }],
  'POST /message, words': [50_000, async (n) => {
    const { port } = await serve({ sizes: [n] });
    return timed(() => post(port, '/message', { message: `${n} words` }, { 'X-Widget-Key': 'k' }));
  }],
  'resuming a session, events': [50_000, async (n) => {
    const { port } = await serve({ sizes: [n] });
    const { session_id } = await (await connect(port, '/v2/ws')).turn(`${n} words`);
    return drain(port, '/v2/ws', [{ type: 'auth', token: token() }, { type: 'subscribe', session_id }]);
  }],
  'lint, frames': [100_000, async (n) => timing(program, 'lint', '--data', await recordingOf(n))()],
  'export as HAR, frames': [100_000, async (n) => timing(program, 'trace', '--data', await recordingOf(n), '--format', 'har')()],
  'replay, turns': [100, async (n) => {
    const server = await serve();
    const widget = await connect(server.port, '/ws');
    for (let turn = 0; turn < n; turn++) await widget.turn('hello');
    await server.stop();
    return timing(program, 'replay', await exported(server.data, 'jsonl'), `ws://127.0.0.1:${(await serve()).port}/ws`, '--key', 'k')();
  }],
  'audit as CSV, records': [2000, async (n) => {
    const server = await serve({ scenarios: [{ steps: [{ call: 'act', args: { n: 1 } }] }],
      tools: { act: { rules: [{ when: { n: { below: 2 } }, approval: 'auto' }] } } });
    await converse(server.port, n, 'act');
    return timing(program, 'audit', '--data', server.data, '--format', 'csv')();
  }],
  'start-up, conversations': [10_000, async (n) => {
    const server = await serve();
    await converse(server.port, n, 'hello');
    await server.stop();
    return timed(() => serve({ data: server.data }));
  }],
};

exports.growth = async () => {
  for (const [what, [size, measure]] of Object.entries(features)) {
    const [small, large] = [await measure(size), await measure(10 * size)];
    report(what, `${figure(size)}: ${figure(small)} ms; ${figure(10 * size)}: ${figure(large)} ms`, 'linear', large < 15 * small);
  }
};
