// The peer to beat: a Node `ws` mock that batches its writes by hand, checks nothing and stores nothing.
const { randomUUID } = require('node:crypto');
const { WebSocketServer } = require('ws');

const words = process.argv[2].split(/(?<= )/);
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => console.log(`port:${server.address().port}`));
server.on('connection', (client, request) => client.on('error', () => {}).on('message', (text) => {
  const { message } = JSON.parse(text);
  if (!message) return;
  const widget = request.url === '/ws';
  const turn = { session_id: randomUUID(), message_id: randomUUID() };
  const count = parseInt(message, 10) || 0;
  for (let first = 0; first < count; first += 256) {
    request.socket.cork();
    for (let n = first; n < Math.min(first + 256, count); n++) {
      const text = words[n % words.length];
      client.send(JSON.stringify(widget ? { type: 'token', text }
        : { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text }, ...turn, event_id: randomUUID() }));
    }
    request.socket.uncork();
  }
  client.send(widget ? '{"type":"done"}' : '{"type":"message_stop"}');
}));
