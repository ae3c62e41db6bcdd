// Each feature through each interface that has it, small and ten times larger.
const { once } = require('node:events');
const { program, scratchPath, scratchFile, times, killAll, childrenCpuMs, timed, run, serve, exported, token, connect, drain, figure,
  report } = require('./rig.cjs');
const { message, auth, operator, chat, answers, request } = require('./peers.cjs');

const foreign = 'Ваше замовлення 📦 đã được gửi "sáng" nay, 明日\tdəyər\n';
const workspace = (size = 10) => ({ sizes: [Math.ceil(size / 10) * 10], tools: { act: { rules: [{ when: { text: { matches: 'act' } }, approval: 'auto' }] }, ask: {} }, scenarios: [
  { when: '^foreign', steps: [{ say: foreign, repeat: Math.ceil(size / 10) }] },
  { when: '^long', steps: [{ say: 'Ваше_"gửi"_📦'.repeat(size / 21 + 1) }] },
  ...['act', 'ask'].map((call) => ({ when: `^${call}`, steps: [{ call, args: { text: '{{message}}' } }, { say: foreign }] })),
] });
const address = ({ port }, route) => `ws://127.0.0.1:${port}${route}`;
const routes = () => [['/ws', ['--key', 'k']], ['/v2/ws', ['--token', token()]]];
const command = (...args) => () => run(program, args);

/** Does `visit` that many times, fifty at once. */
const many = (count, visit) => Promise.all(times(50, async () => {
  for (let n = 0; n < count / 50; n++) await visit();
}));

async function fetched(server, path, body) {
  const response = await request(server, path, body);
  await once(response.resume(), 'end');
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}`);
}

/** One conversation of that many turns on each protocol. Gives the id of the session. */
async function converse({ port }, turns, text) {
  let conversation_id, session_id;
  const widget = await connect(port, '/ws', (frame) => (conversation_id ??= frame.conversation_id));
  const session = await connect(port, '/v2/ws');
  session.send(auth());
  for (let turn = 0; turn < turns; turn++)
    [, { session_id }] = await Promise.all([widget.ask([message(text, { conversation_id })], 'done'), session.ask([chat(text, { session_id })], 'message_stop')]);
  return session_id;
}

/** That many conversations of one turn, each on a connection of its own. Gives the id of one session. */
async function visits(server, count, text) {
  await many(count / 2, () => Promise.all([answers(server, '/ws', [message(text)]), answers(server, '/v2/ws', [auth(), chat(text)])]));
  return converse(server, 1, text);
}

/** Serves some traffic, and then does all that can be done with what it leaves. */
const everythingAfter = (traffic) => async (n, time) => {
  const server = await serve(workspace(n));
  const [data, files] = [['--data', server.data], { jsonl: scratchPath('jsonl'), har: scratchPath('har') }];
  const session = await time('serving', () => traffic(server, n));
  await time('GET history', () => fetched(server, `/v2/sessions/${session}/history`));
  await time("an operator's transcript", () => answers(server, '/operator/ws', [operator(), { type: 'read_conversation', id: 1, conversation: session }], { judge: ({ id }) => id }));
  await server.stop();
  await time('lint', command('lint', ...data));
  await time('search', command('trace', ...data, '--filter', 'ЗАМОВЛЕННЯ .type=done'));
  await time('extract', command('extract', 'scenario', ...data, '--conversation', session));
  for (const [format, file] of Object.entries(files)) {
    await time(`export as ${format}`, () => run(program, ['trace', ...data, '--format', format], file));
    await time(`lint of ${format}`, command('lint', file));
  }
  await time('backup', command('backup', scratchPath('backup'), ...data));
  await time('forget', command('forget', session, ...data));
};

/** One turn of that size, through every interface. */
const oneTurn = (text) => async (n, time) => {
  const server = await serve(workspace(n));
  const body = { message: text(n) };
  await time('SSE', () => fetched(server, '/v2/chat', body));
  await time('POST /message', () => fetched(server, '/message', body));
  const session_id = await converse(server, 1, text(n));
  await time('resuming', () => drain(server.port, '/v2/ws', [auth(), { type: 'subscribe', session_id }]));
  for (const [route, credentials] of routes()) await time(`simulate on ${route}`, command('simulate', address(server, route), ...credentials, '--say', text(n)));
};

const replayOf = (traffic) => async (n, time) => {
  const server = await serve(workspace(n));
  await traffic(server, n);
  await server.stop();
  const [file, live] = [await exported(server.data, 'jsonl'), await serve(workspace(n))];
  await time('replay', command('replay', file, address(live, ''), '--key', 'k', '--token', token()));
};

// A row is [what there are N of, the small N, a function of N that passes each of its jobs to `time`].
const rows = [
  ['words in a turn', 50_000, oneTurn((n) => `${n} words`)],
  ['words in a turn', 50_000, everythingAfter((server, n) => converse(server, 1, `${n} words`))],
  ['words in a turn', 10_000, replayOf((server, n) => converse(server, 1, `${n} words`))],
  ['foreign words', 20_000, oneTurn(() => 'foreign')],
  ['foreign words', 20_000, everythingAfter((server) => converse(server, 1, 'foreign'))],
  ['bytes in a frame', 700_000, oneTurn(() => 'long')],
  ['bytes in a frame', 700_000, everythingAfter((server) => converse(server, 1, 'long'))],
  ['turns', 200, everythingAfter((server, n) => converse(server, n, `act ${foreign}`))],
  ['turns', 100, replayOf((server, n) => converse(server, n, 'act'))],
  ['turns', 100, async (n, time) => {
    const server = await serve(workspace());
    for (const [route, credentials] of routes())
      await time(`simulate on ${route}`, command('simulate', address(server, route), ...credentials, ...times(n, () => '--say=act')));
  }],
  ['connections', 500, everythingAfter((server, n) => visits(server, n, `act ${foreign}`))],
  ['connections', 4, replayOf((server, n) => Promise.all(times(n / 2, () => converse(server, 1, 'act'))))],
  ['requests', 500, async (n, time) => {
    const server = await serve(workspace());
    await time('SSE', () => many(n, () => fetched(server, '/v2/chat', { message: foreign })));
    await time('POST /message', () => many(n, () => fetched(server, '/message', { message: foreign })));
  }],
  ['prompts', 5, async (n, time) => {
    const [server, cases] = [await serve(workspace(1000)), scratchFile('cases.json', JSON.stringify({ prompts: times(n, () => 'foreign') }))];
    for (const [route, credentials] of routes()) await time(`check on ${route}`, command('check', address(server, route), ...credentials, '--cases', cases));
  }],
  ['waiting requests', 200, async (n, time) => {
    const server = await serve(workspace());
    await time('asking', () => Promise.all(times(n / 100, (user) => answers(server, '/v2/ws', [auth({ sub: `user-${user}` }), ...times(100, () => chat('ask'))],
      { count: 100, judge: ({ content_block }) => content_block?.approval_key }))));
    await time('approvals list', command('approvals', 'list', '--url', `http://127.0.0.1:${server.port}`, '--token', operator().token));
    await server.stop();
    const again = await time('start-up', () => serve({ ...workspace(), data: server.data }));
    const decide = ({ type, request }, send) => type === 'done' || (type === 'waiting' && send({ type: 'decide', id: 1, approval_key: request.key, decision: { type: 'approve' } }));
    await time('approving', () => answers(again, '/operator/ws', [operator()], { count: n, judge: decide }));
  }],
  // One in five leaves an audit record.
  ['conversations', 10_000, async (n, time) => {
    const server = await serve(workspace());
    await time('serving', () => Promise.all(times(100, async () => {
      const widget = await connect(server.port, '/ws');
      for (let turn = 0; turn < n / 100; turn++) await widget.turn(turn % 5 ? foreign : `act ${foreign}`);
    })));
    await server.stop();
    const again = await time('start-up', () => serve({ data: server.data }));
    const pages = (filter) => () => answers(again, '/operator/ws', [operator(), { type: 'read_history', id: 1, filter, limit: 200 }],
      { judge: ({ id, next }, send) => (next ? send({ type: 'read_history', id, filter, limit: 200, before: next }) : id) });
    await time('every page of the audit history', pages({}));
    await time('an audit search that finds none', pages({ operator: 'nobody', tool: 'act' }));
    for (const format of ['csv', 'jsonl']) await time(`audit as ${format}`, command('audit', '--data', server.data, '--format', format));
  }],
];

async function measure(n, jobs) {
  const costs = new Map();
  await jobs(n, async (job, work) => {
    const before = childrenCpuMs();
    let result;
    costs.set(job, { ms: await timed(async () => (result = await work())), cpuMs: childrenCpuMs() - before });
    return result;
  });
  await killAll();
  return costs;
}

exports.growth = async (pattern) => {
  for (const [unit, n, jobs] of rows.filter(([unit]) => pattern.test(unit))) {
    const [small, large] = [await measure(n, jobs), await measure(10 * n, jobs)];
    // CPU time is the steadier figure, but it is counted in ticks of 10 ms.
    for (const [job, a] of small) {
      const b = large.get(job);
      report(`${figure(n)} ${unit}: ${job}`, `${figure(a.ms)} ms, at 10x ${figure(b.ms)} ms; CPU ${a.cpuMs} and ${b.cpuMs} ms`, 'linear', b.cpuMs < 15 * (a.cpuMs + 10));
    }
  }
};
