// What every benchmark needs: the built program, a scratch folder, light clients, and a table of results.
const { spawn } = require('node:child_process');
const { createHmac } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { WebSocket } = require('ws');

const program = process.env.DRAWBRIDGE;
const secret = 'a secret for benchmarks';
const sentence = 'Your order of two packs of filter papers ships tomorrow. ';
const wordsInSentence = sentence.trim().split(' ').length;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'drawbridge-bench-'));
const environment = { ...process.env, DRAWBRIDGE_JWT_SECRET: secret, XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch };
const children = new Set();
let files = 0;

function killAll() {
  for (const child of children) child.kill('SIGKILL');
}
process.on('exit', () => {
  killAll();
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

const scratchPath = (name) => path.join(scratch, `${++files}-${name}`);

function start(command, args, { env, stdout = 'pipe' } = {}) {
  const child = spawn(command, args.map(String), { env: { ...environment, ...env }, stdio: ['ignore', stdout, 'inherit'] });
  children.add(child);
  child.ended = once(child, 'exit').finally(() => children.delete(child));
  return child;
}

/** Milliseconds that `work` takes. */
async function timed(work) {
  const before = performance.now();
  await work();
  return performance.now() - before;
}

/** Runs a command to its end, with its output in a file or nowhere. */
async function run(command, args, output) {
  const stdout = output ? fs.openSync(output, 'w') : 'ignore';
  const [status] = await start(command, args, { stdout }).ended;
  if (output) fs.closeSync(stdout);
  if (status !== 0) throw new Error(`${path.basename(command)} ${args[0]} ended with ${status}`);
}

/** Starts a program that prints the port it listens on as the last thing on its first line. */
async function listening(command, args, options) {
  const child = start(command, args, options);
  const [line] = await Promise.race([once(child.stdout, 'data'), child.ended]);
  const port = Number(/(\d+)\s/.exec(String(line).split(':').at(-1))?.[1]);
  if (!port) throw new Error(`${path.basename(command)} did not start`);
  const proc = (name) => fs.readFileSync(`/proc/${child.pid}/${name}`, 'utf8');
  return {
    port,
    memory: () => 1024 * Number(/VmRSS:\s*(\d+)/.exec(proc('status'))[1]),
    descriptors: () => fs.readdirSync(`/proc/${child.pid}/fd`).length,
    cpuMs: () => proc('stat').split(') ')[1].split(' ').slice(11, 13).reduce((sum, ticks) => sum + 10 * ticks, 0),
    stop: (signal = 'SIGTERM') => (child.kill(signal), child.ended),
  };
}

/** A server with default settings but no rate limits. The message "N words" streams N words; any other is echoed. */
async function serve({ sizes = [], scenarios = [], data = scratchPath('data'), ...more } = {}) {
  const workspace = scratchPath('workspace.json');
  const streams = sizes.map((n) => ({ when: `^${n} words`, steps: [{ say: sentence, repeat: n / wordsInSentence }] }));
  fs.writeFileSync(workspace, JSON.stringify({
    sites: [{ key: 'k', widgets: { default: { agent: 'default' } },
      limits: { account_per_minute: null, visitor_per_minute: null, visitor_per_day: null } }],
    agents: { default: { scenarios: [...streams, ...scenarios, { steps: [{ say: 'You said {{message}}' }] }] } },
    ...more,
  }));
  return { ...(await listening(program, ['serve', '--workspace', workspace, '--data', data, '--port', 0])), data };
}

function token(sub = 'user-1') {
  const signed = [{ alg: 'HS256', typ: 'JWT' }, { sub, exp: Math.round(Date.now() / 1000) + 7200 }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  return `${signed}.${createHmac('sha256', secret).update(signed).digest('base64url')}`;
}

/** The frames that start a turn on that path. */
const opening = (route, message) =>
  route === '/ws' ? [{ widget_key: 'k', message }] : [{ type: 'auth', token: token() }, { type: 'chat', message }];

/** An ordinary client. `ask` sends frames, and resolves with the first frame of the type given. */
async function connect(port, route, onFrame) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${route}`);
  let awaited;
  socket.on('error', () => {}).on('close', () => awaited?.reject(new Error('the connection closed')));
  socket.on('message', (text) => {
    const frame = JSON.parse(text);
    if (frame.type === 'ping') socket.send('{"type":"pong"}');
    onFrame?.(frame);
    if (frame.type === awaited?.type) awaited.resolve(frame);
  });
  await once(socket, 'open');
  const send = (...frames) => frames.forEach((frame) => socket.send(JSON.stringify(frame)));
  const ask = (frames, type) => new Promise((resolve, reject) => {
    awaited = { type, resolve, reject };
    send(...frames);
  });
  const turn = (message) => ask(opening(route, message), route === '/ws' ? 'done' : 'message_stop');
  return { socket, send, ask, turn };
}

/** A bare socket that has sent these short frames, so that no client library is what gets measured. */
async function bareSocket(port, route, frames) {
  const socket = net.connect(port, '127.0.0.1').on('error', () => {});
  socket.write([`GET ${route} HTTP/1.1`, `Host: 127.0.0.1:${port}`, 'Connection: Upgrade', 'Upgrade: websocket',
    'Sec-WebSocket-Version: 13', `Sec-WebSocket-Key: ${Buffer.alloc(16, 7).toString('base64')}`, '', ''].join('\r\n'));
  await once(socket, 'readable');
  socket.read();
  for (const body of frames.map((frame) => Buffer.from(JSON.stringify(frame)))) {
    const size = body.length < 126 ? [128 + body.length] : [128 + 126, body.length >> 8, body.length % 256];
    socket.write(Buffer.from([129, ...size, 0, 0, 0, 0, ...body]));
  }
  return socket;
}

/** Milliseconds from sending the frames until the turn's last frame begins to arrive. */
async function drain(port, route, frames) {
  const socket = await bareSocket(port, route, frames);
  const last = Buffer.from(route === '/ws' ? '"type":"done"' : '"type":"message_stop"');
  return timed(async () => {
    let tail = Buffer.alloc(0);
    for await (const bytes of socket) {
      if (bytes.includes(last) || Buffer.concat([tail, bytes.subarray(0, last.length)]).includes(last)) return;
      tail = bytes.subarray(-last.length);
    }
    throw new Error('the connection closed before the turn ended');
  });
}

const quantile = (values, q) => [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(q * values.length))];

/** Runs the two in turn, five times, and gives the pair whose ratio is the median. */
async function paired(ours, theirs) {
  const pairs = [];
  for (let round = 0; round < 5; round++) pairs.push([await ours(), await theirs()]);
  return pairs.sort((a, b) => a[1] / a[0] - b[1] / b[0])[2];
}

const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 3 });

/** One line of results. A goal that is missed makes the whole run fail. */
function report(what, result, goal, met = true) {
  console.log(`${what.padEnd(38)} ${result}${goal ? `  [goal: ${goal}${met ? '' : ', MISSED'}]` : ''}`);
  if (!met) process.exitCode = 1;
}

module.exports = { program, sentence, scratchPath, killAll, start, timed, run, listening, serve, token, opening, connect,
  bareSocket, drain, quantile, paired, figure, report };
