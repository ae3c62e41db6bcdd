// A model that speaks Anthropic's stream. The visitor's message steers it: "200 tokens every 20 ms" streams that many,
// and "call NAME" first calls that tool with the message as its `text`. Each token tells when it was written.
const http = require('node:http');

const now = () => Number(process.hrtime.bigint() / 1000n);
const event = (type, fields) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const [beforeTime, afterTime] = event('content_block_delta', { index: 0, delta: { type: 'text_delta', text: ' tTIME' } }).split('TIME');
const token = () => beforeTime + now() + afterTime;
const textOf = ({ content }) => (typeof content === 'string' ? content : content.findLast((part) => part.type === 'text')?.text);
// Past the response object, which would cost this mock more than a token costs the server.
const writeChunk = (socket, text) => socket.write(`${text.length.toString(16)}\r\n${text}\r\n`);
let calls = 0;

/** What is to be done in each millisecond. A timer for each stream would fall behind by the time that its peers take. */
const agenda = new Map();
let latestMs = Math.floor(performance.now());
function schedule(ms, job) {
  const due = latestMs + ms;
  if (!agenda.has(due)) agenda.set(due, []);
  agenda.get(due).push(job);
}
setInterval(() => {
  for (const end = Math.floor(performance.now()); latestMs < end;) {
    for (const job of agenda.get(++latestMs) ?? []) job();
    agenda.delete(latestMs);
  }
}, 1);

function ending(tool, text) {
  const call = !tool ? '' : event('content_block_start', { index: 1, content_block: { type: 'tool_use', id: `call_${++calls}`, name: tool, input: { text } } }) +
    event('content_block_stop', { index: 1 });
  return event('content_block_stop', { index: 0 }) + call +
    event('message_delta', { delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } }) + event('message_stop');
}

function answer(response, { messages }) {
  const text = textOf(messages.findLast((message) => message.role === 'user' && textOf(message)));
  const hasCalled = !textOf(messages.at(-1));
  const tool = hasCalled ? undefined : /\bcall (\w+)/.exec(text)?.[1];
  const [, count = 3, gap = 0] = /(\d+) tokens(?: every (\d+) ms)?/.exec(text) ?? [];
  const opening = event('message_start', { message: { role: 'assistant', content: [], usage: { input_tokens: 1 } } }) +
    event('content_block_start', { index: 0, content_block: { type: 'text', text: '' } });
  response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  if (!Number(gap)) return response.end(opening + Array.from({ length: count }, token).join('') + ending(tool, text));
  response.write(opening);
  let left = Number(count);
  const step = () => {
    if (response.destroyed) return;
    if (left-- === 0) return response.end(ending(tool, text));
    writeChunk(response.socket, token());
    schedule(Number(gap), step);
  };
  schedule(Number(gap), step);
}

const server = http.createServer({ noDelay: true, keepAliveTimeout: 60_000 }, (request, response) => {
  const parts = [];
  request.on('data', (part) => parts.push(part)).on('end', () => answer(response, JSON.parse(Buffer.concat(parts))));
});
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => console.log(`port:${server.address().port}`));
