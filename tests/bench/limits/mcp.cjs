// An MCP server with as many tools as its argument says, each of which misbehaves as the call's `how` says.
const lines = require('node:readline').createInterface({ input: process.stdin });

const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));

function forever(stream, text) {
  const bytes = Buffer.from(text.repeat(65536 / text.length));
  const write = () => stream.write(bytes, (error) => error || setImmediate(write));
  lines.close();
  write();
}

const ways = {
  answer: (id, size) => send({ id, result: { content: [{ type: 'text', text: 'x'.repeat(size) }] } }),
  stall: () => {},
  line: () => forever(process.stdout, 'x'),
  log: () => forever(process.stdout, 'a line of its log\n'),
  complain: () => forever(process.stderr, 'a complaint\n'),
  ping: () => forever(process.stdout, `${JSON.stringify({ jsonrpc: '2.0', id: 'x'.repeat(60_000), method: 'ping' })}\n`),
};

lines.on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') ways[params.arguments.how](id, params.arguments.size);
  else if (id) send({ id, result: { supportedVersions: ['2026-07-28'], tools: Array.from({ length: process.argv[2] }, (_, n) => ({ name: `t${n}` })) } });
});
