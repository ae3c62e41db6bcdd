// The peer to beat under model load: a plain Node relay from a model's stream to a widget, which stores nothing.
// Its arguments are the model's port, and its client: `fetch`, as the providers' SDKs use, or the leaner `http`.
const http = require('node:http');
const { WebSocketServer } = require('ws');

const [port, clientName] = process.argv.slice(2);
const address = `http://127.0.0.1:${port}/v1/messages`;
const agent = new http.Agent({ keepAlive: true });

// Each posts a body, hands on the answer's text as it comes, and resolves at its end.
const clients = {
  async fetch(body, onText) {
    const decoder = new TextDecoder();
    const response = await fetch(address, { method: 'POST', body });
    for await (const bytes of response.body) onText(decoder.decode(bytes, { stream: true }));
  },
  http: (body, onText) => new Promise((resolve) => {
    http.request(address, { method: 'POST', agent }, (response) => response.setEncoding('utf8').on('data', onText).on('end', resolve)).end(body);
  }),
};

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => console.log(`port:${server.address().port}`));
server.on('connection', (client) => {
  let messages = [];
  const send = (frame) => client.send(JSON.stringify(frame));
  client.on('error', () => {}).on('message', async (text) => {
    const { message, conversation_id } = JSON.parse(text);
    if (!conversation_id) messages = [];
    messages.push({ role: 'user', content: message });
    send({ type: 'start', conversation_id: 'the only one' });
    let [unread, answer] = ['', ''];
    await clients[clientName](JSON.stringify({ model: 'mock', stream: true, messages }), (more) => {
      const events = (unread + more).split('\n\n');
      unread = events.pop();
      for (const event of events) {
        const { delta } = JSON.parse(event.slice(event.indexOf('data: ') + 6));
        if (!delta?.text) continue;
        answer += delta.text;
        send({ type: 'token', text: delta.text });
      }
    });
    messages.push({ role: 'assistant', content: answer });
    send({ type: 'done', text: answer });
  });
});
