// Scripts, rules and their regular expressions, and MCP servers and models that flood or stall.
const { once } = require('node:events');
const http = require('node:http');
const { MiB, times, connect } = require('../rig.cjs');
const { auth, chat, ending, answers, pour } = require('../peers.cjs');

/** How a turn ends, and what its last tool call came to. */
async function turn(capped, workspace, text = 'go') {
  let call = '';
  const judge = (frame) => {
    if (frame.content_block?.type === 'approval_request') return 'held for approval';
    if (frame.content_block?.type === 'tool_result') call = ` after ${frame.content_block.status}`;
    return ending(frame);
  };
  return await answers(await capped.serve(workspace), '/v2/ws', [auth(), chat(text)], { judge }) + call;
}

const script = (steps, more, text) => (capped) => turn(capped, { scenarios: [{ when: '^go', steps }], ...more }, text);
const callWith = (tool, text) => script([{ call: 'act', args: { text: '{{message}}' } }], { tools: { act: tool } }, text);
const mcp = (tools, args, timeout_ms = 20_000) => script([{ call: 'm__t0', args }],
  { mcpServers: { m: { command: process.execPath, args: [`${__dirname}/mcp.cjs`, String(tools)], timeout_ms } }, tools: { m__t0: { approval: 'auto' } } });

const event = (delta, finish_reason) => `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
const call = (index) => ({ index, id: `c${index}`, function: { name: 'act', arguments: '{}' } });
const forever = (text) => (response) => pour(response, Buffer.from(text.repeat(MiB / text.length)), Infinity);
const calls = (count) => (response) => response.end(`${event({ tool_calls: times(count, call) }, 'tool_calls')}data: [DONE]\n\n`);

/** A workspace whose sessions talk to a model. `reply` gets the response to write, and the size of the request. */
async function modelWorkspace(reply, status = 200, result = 'ok') {
  const api = http.createServer((request, response) => request.resume().on('end', () =>
    reply(response.writeHead(status, { 'retry-after': '0' }), Number(request.headers['content-length']))));
  await once(api.listen(0, '127.0.0.1'), 'listening');
  return { session: { agent: 'model' }, tools: { act: { approval: 'auto', result } },
    agents: { model: { kind: 'openai', model: 'm', base_url: `http://127.0.0.1:${api.address().port}`, tools: ['act'] } } };
}
const model = (...args) => async (capped) => turn(capped, await modelWorkspace(...args));

// The second text stays under a million steps from any one starting point, and has thousands of them.
const slowTexts = { 'one long run': `go ${'a'.repeat(31_000)}!`, 'many short runs': `go ${`${'a'.repeat(17)}!`.repeat(1700)}` };
const slowPattern = '(a+)+$';

module.exports = [
  ...Object.entries(slowTexts).flatMap(([kind, text]) => [
    [`a scenario's pattern on ${kind}`, /^error$/, (capped) => turn(capped, { scenarios: [{ when: slowPattern, steps: [] }] }, text)],
    [`a rule's pattern on ${kind}`, /held/, callWith({ rules: [{ when: { text: { matches: slowPattern } }, approval: 'auto' }] }, text)],
    [`a schema's pattern on ${kind}`, /after error/, callWith({ input_schema: { properties: { text: { pattern: slowPattern } } } }, text)],
  ]),
  ['a repeat of two billion', /max_tokens/, script([{ say: `${'x'.repeat(9999)} `, repeat: 2e9 }])],
  ['a step of 100,000 {{message}}', /max_tokens|^error/, script([{ say: '{{message}} '.repeat(1e5) }], {}, 'go'.padEnd(32_000, 'x'))],
  ['a result that doubles 40 times', /error/, script([{ call: 'act', args: { text: 'x' } }, ...times(40, () => ({ call: 'act', args: { text: '{{result}}{{result}}' } }))],
    { tools: { act: { approval: 'auto', result: '{{args.text}}' } } })],

  ['MCP: 2,000 tools', /after success/, mcp(2000, { how: 'answer', size: 1 })],
  ['MCP: 2,001 tools', /after error/, mcp(2001, { how: 'answer', size: 1 })],
  ['MCP: 200,000 tools', /after error/, mcp(200_000, { how: 'answer', size: 1 })],
  ['MCP: a result of 31 MiB', /after success/, mcp(1, { how: 'answer', size: 31 * MiB })],
  ['MCP: a result of 33 MiB', /after error/, mcp(1, { how: 'answer', size: 33 * MiB })],
  ['MCP: a line without end', /after error/, mcp(1, { how: 'line' })],
  ['MCP: no answer', /after error/, mcp(1, { how: 'stall' }, 300)],
  ['MCP: a log without end', /after error/, mcp(1, { how: 'log' }, 1000)],
  ['MCP: complaints without end', /after error/, mcp(1, { how: 'complain' }, 1000)],
  ['MCP: pings, and it never reads', /after error/, mcp(1, { how: 'ping' })],

  ['model: text without end', /^error$/, model(forever(event({ content: 'word '.repeat(2000) })))],
  ['model: a line without end', /^error$/, model(forever('data: '))],
  ['model: comments without end', /^error$/, model(forever(`: ${'x'.repeat(1000)}\n\n`))],
  ['model: arguments without end', /^error$/, model(forever(event({ tool_calls: [{ index: 0, function: { arguments: 'x'.repeat(10_000) } }] })))],
  ['model: a refusal without end', /^error$/, model(forever('x'), 500)],
  ['model: a call in every reply', /^error after success$/, model(calls(1))],
  ['model: a result of 5 MB', /^20\d kB$/, (capped) => new Promise((resolve, reject) => {
    let requests = 0;
    model((response, size) => (requests++ ? resolve(`${Math.round(size / 1000)} kB`) : calls(1)(response)), 200, 'x'.repeat(5e6))(capped).catch(reject);
  })],
  ['model: a history of 40 long turns', /^(3[6-9]|4[0-4])\d kB$/, async (capped) => {
    let last, session_id;
    const server = await capped.serve(await modelWorkspace((response, size) => response.end(event({ content: `${(last = size)}` }, 'stop'))));
    const client = await connect(server.port, '/v2/ws');
    for (let n = 0; n < 40; n++) ({ session_id } = await client.ask([auth(), chat('x'.repeat(32_000), { session_id })], 'message_stop'));
    return `${Math.round(last / 1000)} kB`;
  }],
  ['model: 100,000 calls in a reply', /^error/, model(calls(1e5))],
];
