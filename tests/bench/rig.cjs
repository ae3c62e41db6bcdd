// What every benchmark needs: the built program, a scratch folder, light clients, and a table of results.
const { spawn } = require('node:child_process');
const { createHmac } = require('node:crypto');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { WebSocket } = require('ws');

const program = process.env.DRAWBRIDGE;
const MiB = 2 ** 20;
const secret = 'a secret that only the benchmarks use';
const sentence = 'Your order of two packs of filter papers ships tomorrow. ';
const wordsInSentence = sentence.trim().split(' ').length;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'drawbridge-bench-'));
const environment = { ...process.env, DRAWBRIDGE_JWT_SECRET: secret, XDG_CACHE_HOME: scratch, XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch };
const children = new Set();
let files = 0;

const killAll = () => Promise.all([...children].map((child) => (child.kill('SIGKILL'), once(child, 'exit'))));
process.on('exit', () => {
  killAll();
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

const scratchPath = (name) => path.join(scratch, `${++files}-${name}`);

function scratchFile(name, content) {
  const file = scratchPath(name);
  fs.writeFileSync(file, content);
  return file;
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/**
 * `cap` bounds its heap, in MiB, `files` its descriptors, and `signal` kills it.
 * A `quiet` program's standard error is not shown, and the end of it is kept in `complaint`.
 */
function start(command, args, { env, stdout = 'pipe', cap, files, quiet, signal } = {}) {
  const limits = [cap && `--data=${cap * MiB}`, files && `--nofile=${files}`].filter(Boolean);
  const [file, ...words] = [...(limits.length ? ['prlimit', ...limits] : []), command, ...args].map(String);
  const child = spawn(file, words, { env: { ...environment, ...env }, stdio: ['ignore', stdout, quiet ? 'pipe' : 'inherit'] });
  children.add(child);
  signal?.addEventListener('abort', () => child.kill('SIGKILL'));
  child.complaint = '';
  child.stderr?.on('data', (text) => (child.complaint = (child.complaint + text).slice(-2000)));
  child.ended = Promise.all([once(child, 'exit'), child.stderr && once(child.stderr, 'end')]).then(([end]) => end);
  child.on('exit', () => children.delete(child));
  return child;
}

const procFile = (pid, name) => fs.readFileSync(`/proc/${pid}/${name}`, 'utf8');
const statMs = (pid, first) => procFile(pid, 'stat').split(') ')[1].split(' ').slice(first, first + 2).reduce((sum, ticks) => sum + 10 * ticks, 0);

/** The CPU time of all the programs started so far, running or ended. */
const childrenCpuMs = () => [...children].reduce((sum, { pid }) => sum + statMs(pid, 11), statMs('self', 13));

/** Milliseconds that `work` takes. */
async function timed(work) {
  const before = performance.now();
  await work();
  return performance.now() - before;
}

/** Whether the condition comes to hold in time. */
async function until(condition, ms = 30_000) {
  for (const end = Date.now() + ms; !condition() && Date.now() < end;) await sleep(10);
  return condition();
}

/** Runs a command to its end, with its output in a file or nowhere. Gives its status or signal, and its complaint. */
async function attempt(command, args, { output, ...options } = {}) {
  const stdout = output ? fs.openSync(output, 'w') : 'ignore';
  const child = start(command, args, { stdout, quiet: true, ...options });
  if (output) fs.closeSync(stdout);
  const [status, signal] = await child.ended;
  return `exit ${status ?? signal} ${child.complaint}`.trim();
}

async function run(command, args, output) {
  const outcome = await attempt(command, args, { output });
  if (!outcome.startsWith('exit 0')) throw new Error(`${path.basename(command)} ${args[0]}: ${outcome}`);
}

/** Starts a program that prints the port it listens on as the last thing on its first line. */
async function listening(command, args, options) {
  const child = start(command, args, options);
  const [line] = await Promise.race([once(child.stdout, 'data'), child.ended]);
  const port = Number(/(\d+)\s/.exec(String(line).split(':').at(-1))?.[1]);
  if (!port) throw new Error(`${path.basename(command)} did not start. ${child.complaint}`);
  return {
    port,
    child,
    memory: (field = 'VmRSS') => 1024 * parseInt(procFile(child.pid, 'status').split(`${field}:`)[1], 10),
    descriptors: () => fs.readdirSync(`/proc/${child.pid}/fd`).length,
    cpuMs: () => statMs(child.pid, 11),
    stop: (signal = 'SIGTERM') => (child.kill(signal), child.ended),
  };
}

/** A server with default settings but no rate limits. The message "N words" streams N words; any other is echoed. */
async function serve({ sizes = [], scenarios = [], agents, data = scratchPath('data'), ...more } = {}, options = {}) {
  const streams = sizes.map((n) => ({ when: `^${n} words`, steps: [{ say: sentence, repeat: n / wordsInSentence }] }));
  const workspace = scratchFile('workspace.json', JSON.stringify({
    sites: [{ key: 'k', widgets: { default: { agent: 'default' } },
      limits: { account_per_minute: null, visitor_per_minute: null, visitor_per_day: null } }],
    agents: { default: { scenarios: [...streams, ...scenarios, { steps: [{ say: 'You said {{message}}' }] }] }, ...agents },
    ...more,
  }));
  const args = ['serve', '--workspace', workspace, '--data', data, '--port', 0, ...(more.faults ? ['--faults'] : [])];
  return { ...(await listening(program, args, options)), data };
}

/** A file with the data folder's newest recording, in that format. */
async function exported(data, format) {
  const file = scratchPath(`trace.${format}`);
  await run(program, ['trace', '--data', data, '--format', format], file);
  return file;
}

const proxyTo = (port, options) =>
  listening(program, ['proxy', '--upstream', `ws://127.0.0.1:${port}`, '--port', 0, '--data', scratchPath('data')], options);

function token(claims) {
  const signed = [{ alg: 'HS256', typ: 'JWT' }, { sub: 'user-1', exp: Math.round(Date.now() / 1000) + 7200, ...claims }]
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

/** The head of a client's frame. Its mask is zero, so the payload follows as it is. */
function frameHead(firstByte, size) {
  const length = size < 126 ? [128 + size] : size < 65536 ? [254, size >> 8, size] : [255, ...Buffer.from(size.toString(16).padStart(16, 0), 'hex')];
  return Buffer.from([firstByte, ...length, 0, 0, 0, 0]);
}

function textFrame(frame) {
  const body = Buffer.from(typeof frame === 'string' ? frame : JSON.stringify(frame));
  return Buffer.concat([frameHead(0x81, body.length), body]);
}

const handshake = (port, route) => [`GET ${route} HTTP/1.1`, `Host: 127.0.0.1:${port}`, 'Connection: Upgrade', 'Upgrade: websocket',
  'Sec-WebSocket-Version: 13', `Sec-WebSocket-Key: ${Buffer.alloc(16, 7).toString('base64')}`, '', ''].join('\r\n');

/** A bare socket that has sent these frames, so that no client library is what gets measured. */
async function bareSocket(port, route, frames = []) {
  const socket = net.connect(port, '127.0.0.1').on('error', () => {});
  socket.write(handshake(port, route));
  await once(socket, 'readable');
  socket.read();
  for (const frame of frames) socket.write(textFrame(frame));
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

/** Starts Xvfb, and gives the environment in which a window opens on it. */
async function virtualDisplay() {
  const [number] = await once(start('Xvfb', ['-displayfd', 1, '-noreset', '-screen', 0, '1440x900x24']).stdout, 'data');
  return { DISPLAY: `:${String(number).trim()}`, XDG_RUNTIME_DIR: fs.mkdtempSync(scratchPath('run')) };
}

/** One line of results. A goal that is missed makes the whole run fail. */
function report(what, result, goal, met = true) {
  console.log(`${what.padEnd(52)} ${result}${goal ? `  [goal: ${goal}${met ? '' : ', MISSED'}]` : ''}`);
  if (!met) process.exitCode = 1;
}

module.exports = { program, MiB, sentence, scratchPath, scratchFile, times, killAll, start, childrenCpuMs, timed, until, attempt, run,
  listening, serve, exported, proxyTo, token, opening, connect, frameHead, textFrame, handshake, bareSocket, drain, quantile, paired, figure, report,
  statMs, virtualDisplay };
