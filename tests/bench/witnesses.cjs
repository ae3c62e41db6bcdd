// Eight sessions that stream and approve without a break, and remember all that they saw, whatever befalls the server.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { program, scratchPath, scratchFile, times, until, run, serve, token, connect } = require('./rig.cjs');
const { backEnd, modelAgent } = require('./backends.cjs');

/** An MCP server whose one tool appends its argument to a file, so that a second run shows. */
const marker = (file) => ({ command: process.execPath, args: ['-e', `
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (method === 'tools/call') require('fs').appendFileSync(process.argv[1], params.arguments.text + '\\n');
    console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { supportedVersions: ['2026-07-28'], tools: [{ name: 'mark' }], content: [] } }));
  });`, file] });

/**
 * A turn streams `words`, calls a tool, and streams more, `delay_ms` apart. The tool is in turn an MCP server's and a
 * back end's, which takes a while, so that kills fall within its calls. `agent` is 'script' or 'model'.
 */
const witnesses = async (data, { agent, words, delay_ms }) => {
  const [marks, api] = [scratchFile('marks', ''), await backEnd(20)];
  const tools = { m__mark: { approval: 'user' }, refund: { approval: 'user', http: { method: 'POST', url: `${api.url}/{{args.text}}` } } };
  const toolNames = Object.keys(tools);
  const workspace = { data, mcpServers: { m: marker(marks) }, tools, agents: agent === 'model' ? await modelAgent(toolNames) : {},
    scenarios: toolNames.map((call) => ({ when: call,
      steps: [{ say: 'word ', repeat: words }, { call, args: { text: '{{message}}' } }, { say: 'word ', repeat: 10, delay_ms }] })) };
  const nextMessage = () => `10 tokens every ${delay_ms} ms, call ${toolNames[++messages % 2]} with mark-${messages}`;
  const sessions = times(8, () => ({ seen: [], finished: 0 }));
  const errors = [];
  let messages = 0;

  async function follow(port, session) {
    const chat = () => client.send({ type: 'chat', session_id: session.id, message: nextMessage() });
    const approve = () => client.send({ type: 'approval', session_id: session.id, approval_key: session.asked, decisions: [{ type: 'approve' }] });
    // The decision is sent again after every failure, as a client that missed its answer would.
    const tryAgain = () => {
      if (session.asked) approve();
      if (!session.seen.length || session.seen.at(-1).includes('message_stop')) chat();
    };
    let retry;
    const client = await connect(port, '/v2/ws', (frame) => {
      session.id ??= frame.session_id;
      if (frame.event_id) session.seen.push(JSON.stringify(frame));
      if (frame.event_id) session.last = frame.event_id;
      if (frame.delta?.stop_reason === 'end_turn') session.finished++;
      if (frame.content_block?.type === 'approval_request') approve(session.asked = frame.content_block.approval_key);
      if (frame.type === 'message_stop' || (frame.status === 'completed' && !session.asked)) chat();
      if (frame.type === 'error' && frame.code !== 'already_decided') errors.push(frame);
      if (frame.code === 'unavailable') retry = retry?.refresh() ?? setTimeout(tryAgain, 100);
    });
    client.send({ type: 'auth', token: token() });
    if (session.id) client.send({ type: 'subscribe', session_id: session.id, last_event_id: session.last });
    tryAgain();
  }

  /** Starts the server, and has every session go on with it. */
  async function attend(options) {
    const server = await serve(workspace, options);
    await Promise.all(sessions.map((session) => follow(server.port, session)));
    return server;
  }

  /** Whether every session finishes another turn. */
  function carryOn() {
    const before = sessions.map(({ finished }) => finished);
    return until(() => sessions.every(({ finished }, n) => finished > before[n]));
  }

  /** Once the last server has ended: checks what the store kept, and says so. */
  async function verify() {
    const { port } = await serve(workspace);
    for (const { id, seen } of sessions) {
      const replay = [];
      const client = await connect(port, '/v2/ws', (frame) => frame.event_id && replay.push(JSON.stringify(frame)));
      client.send({ type: 'auth', token: token() }, { type: 'subscribe', session_id: id });
      await until(() => replay.length >= seen.length);
      assert.ok(seen.every((event, index) => replay[index] === event), 'an event that a client saw is lost, changed or repeated');
    }
    const ran = `${fs.readFileSync(marks, 'utf8')} ${api.seen.map(({ url }) => url)}`.match(/mark-\d+/g) ?? [];
    assert.ok(api.seen.length > 0 && ran.length > api.seen.length, 'a kind of tool was never called');
    assert.equal(new Set(api.seen.map(({ key }) => key)).size, api.seen.length, 'two calls shared an Idempotency-Key');
    assert.equal(new Set(ran).size, ran.length, 'an approved call ran twice');
    const audit = scratchPath('audit');
    await run(program, ['audit', '--data', data], audit);
    const approved = new Set(fs.readFileSync(audit, 'utf8').split('\n').filter((line) => line.includes('"approve"')).map((line) => /mark-\d+/.exec(line)[0]));
    assert.deepEqual(ran.filter((mark) => !approved.has(mark)), [], 'a call ran with no approval in the audit log');
    return `all ${sessions.reduce((sum, { seen }) => sum + seen.length, 0)} events replay; each of ${ran.length} calls ran once, ${api.seen.length} of them in the back end`;
  }

  return { errors, attend, carryOn, verify };
};

/** Those of the two kinds of agent that a part's pattern picks. */
const agentsFor = (pattern) => ['script', 'model'].filter((agent) => pattern.test(agent));

module.exports = { witnesses, agentsFor };
