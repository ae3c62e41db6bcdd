// Peers that send whatever they are given, and say in a few words what came of it.
const { once } = require('node:events');
const http = require('node:http');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { WebSocket, WebSocketServer } = require('ws');
const { token } = require('./rig.cjs');

const message = (text, more) => ({ widget_key: 'k', message: text, ...more });
const auth = (claims) => ({ type: 'auth', token: token(claims) });
const operator = () => auth({ sub: 'operator-1', role: 'operator' });
const chat = (text, more) => ({ type: 'chat', message: text, ...more });

/** "2 done, 1 busy", in the order of first appearance. */
function tally(outcomes) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  return [...counts].map(([outcome, count]) => (outcomes.length > 1 ? `${count} ${outcome}` : outcome)).join(', ');
}

/** What ends a turn or refuses a frame, in either protocol. */
function ending(frame) {
  if (frame.type === 'done') return frame.metadata.truncated ? 'truncated' : 'done';
  return frame.type === 'error' ? frame.code : frame.delta?.stop_reason;
}

/** Sends frames, objects or text, and tallies the first `count` that `judge` has a word for, or those up to a close. */
async function answers({ port }, route, frames, { count = 1, judge = ending } = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${route}`, { maxPayload: 0, skipUTF8Validation: true });
  const send = (frame) => socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
  const outcomes = [];
  await new Promise((resolve) => {
    socket.on('open', () => frames.forEach(send)).on('error', () => {}).on('close', (code) => resolve(outcomes.push(`close ${code}`)));
    socket.on('message', (text) => {
      const outcome = outcomes.length < count && judge(JSON.parse(text), send);
      if (outcome && outcomes.push(outcome) === count) resolve();
    });
  });
  const result = tally(outcomes);
  socket.terminate();
  return result;
}

/** An HTTP request's response, before its body is read. With a body it is a POST. */
async function request({ port }, path, body, headers) {
  const sent = http.request({ host: '127.0.0.1', port, path, method: body ? 'POST' : 'GET', agent: false,
    headers: { 'X-Widget-Key': 'k', Authorization: `Bearer ${token()}`, ...headers } });
  const [response] = await once(sent.on('error', () => {}).end(typeof body === 'object' ? JSON.stringify(body) : body), 'response');
  return response.on('error', () => {});
}

const status = async (...args) => `HTTP ${(await request(...args)).resume().statusCode}`;

/** A TCP connection that has sent these bytes. */
function tcp({ port }, ...pieces) {
  const socket = net.connect(port, '127.0.0.1').on('error', () => {});
  pieces.forEach((piece) => socket.write(piece));
  return socket;
}

/** The first thing that a bare socket hears: an HTTP status, a close frame, another frame, or the end. */
const heard = (socket) => new Promise((resolve) => {
  socket.on('close', () => resolve('closed')).once('data', (bytes) =>
    resolve(bytes[0] === 0x88 ? `close ${bytes.readUInt16BE(2)}` : bytes[0] > 0x80 ? 'a frame' : `HTTP ${bytes.subarray(9, 12)}`));
});

/** Writes the bytes that many times, unless the other end closes or takes nothing for two seconds. */
async function pour(socket, bytes, count) {
  for (let n = 0; n < count; n++) {
    const stop = await Promise.race([new Promise((resolve) => socket.write(bytes, (error) => resolve(error && 'closed'))), sleep(2000, 'held back')]);
    if (stop) return stop;
  }
  return 'all taken';
}

/** Waits until the server has no more to do. */
async function atRest(server) {
  for (let before = -Infinity; server.cpuMs() - before > 10; await sleep(400)) before = server.cpuMs();
  return 'at rest';
}

/** The port of a server that answers `done` on /ws, and hands the TCP socket of any other path to `other`. */
async function otherServer(other) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 0, skipUTF8Validation: true });
  server.on('connection', (client, { url, socket }) => {
    client.on('error', () => {});
    if (url === '/ws') client.on('message', () => client.send('{"type":"done","metadata":{}}'));
    else other(socket);
  });
  await once(server, 'listening');
  return server.address().port;
}

module.exports = { message, auth, operator, chat, tally, ending, answers, request, status, tcp, heard, pour, atRest, otherServer };
