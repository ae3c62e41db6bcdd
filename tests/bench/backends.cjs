// What a server under test calls: a company's API, and a model.
const { once } = require('node:events');
const http = require('node:http');
const { listening } = require('./rig.cjs');

/** An API that notes each request as it arrives, and answers within `slowestMs`. It outlives the servers that call it. */
async function backEnd(slowestMs = 0) {
  const seen = [];
  const server = http.createServer({ noDelay: true }, (request, response) => {
    seen.push({ url: decodeURIComponent(request.url), key: request.headers['idempotency-key'] });
    const answer = () => response.end('{"ok":true}');
    request.on('error', () => {}).on('end', () => (slowestMs ? setTimeout(answer, Math.random() * slowestMs) : answer())).resume();
  });
  await once(server.unref().listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, seen };
}

/** A workspace's `agents`, whose default is the mock model. See modelmock.cjs for what to say to it. */
async function modelAgent(tools) {
  const { port } = await listening(process.execPath, [`${__dirname}/modelmock.cjs`]);
  return { default: { kind: 'anthropic', model: 'mock', base_url: `http://127.0.0.1:${port}`, tools } };
}

module.exports = { backEnd, modelAgent };
