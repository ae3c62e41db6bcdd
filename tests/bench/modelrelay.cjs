// The peer to beat under model load: a plain Node relay from a model's stream to a widget, which stores nothing.
const http = require('node:http');
const { WebSocketServer } = require('ws');

const model = { host: '127.0.0.1', port: process.argv[2], path: '/v1/messages', method: 'POST', agent: new http.Agent({ keepAlive: true }) };
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('listening', () => console.log(`port:${server.address().port}`));
server.on('connection', (client) => {
  const messages = [];
  const send = (frame) => client.send(JSON.stringify(frame));
  client.on('error', () => {}).on('message', (text) => {
    messages.push({ role: 'user', content: JSON.parse(text).message });
    send({ type: 'start' });
    http.request(model, (response) => {
      let [unread, answer] = ['', ''];
      response.setEncoding('utf8').on('data', (more) => {
        const events = (unread + more).split('\n\n');
        unread = events.pop();
        for (const event of events) {
          const { delta } = JSON.parse(event.slice(event.indexOf('data: ') + 6));
          if (!delta?.text) continue;
          answer += delta.text;
          send({ type: 'token', text: delta.text });
        }
      }).on('end', () => {
        messages.push({ role: 'assistant', content: answer });
        send({ type: 'done', text: answer });
      });
    }).end(JSON.stringify({ model: 'mock', stream: true, messages }));
  });
});
