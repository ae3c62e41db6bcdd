// The nginx configuration of docs/team.md, as it is printed there, in front of two servers. It runs only when it is named.
const { once } = require('node:events');
const fs = require('node:fs');
const https = require('node:https');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { WebSocket } = require('ws');
const { scratchPath, start, run, serve, token, report } = require('./rig.cjs');

const siteNames = ['chat.shop.example', 'chat.outlet.example'];

async function freePort() {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Only ports and the folder of the certificates differ from the page. Gives the options that reach a name through it. */
async function startNginx(servers) {
  const [folder, port] = [fs.mkdtempSync(scratchPath('nginx')), await freePort()];
  await run('openssl', ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-subj', '/CN=chat', '-addext',
    `subjectAltName=${[...siteNames, 'other.example'].map((name) => `DNS:${name}`)}`, '-out', `${folder}/certificate.pem`, '-keyout', `${folder}/key.pem`]);
  const printed = /```nginx\n(.*?)```/s.exec(fs.readFileSync(`${__dirname}/../../docs/team.md`, 'utf8'))[1];
  const placed = printed.replace('listen 443', `listen 127.0.0.1:${port}`).replaceAll('/etc/ssl/chat', folder)
    .replace(/127\.0\.0\.1:(8787|8788)/g, (_, written) => `127.0.0.1:${servers[written - 8787].port}`);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(' ');
  fs.writeFileSync(`${folder}/nginx.conf`, `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${paths}\n${placed} }`);
  start('nginx', ['-p', folder, '-c', `${folder}/nginx.conf`, '-e', 'stderr']);
  while (!fs.existsSync(`${folder}/pid`)) await sleep(20);
  return (name, headers) => ({ host: '127.0.0.1', port, servername: name, ca: fs.readFileSync(`${folder}/certificate.pem`), headers: { Host: name, ...headers } });
}

async function firstFrame(options, route, frame, type) {
  const socket = new WebSocket(`wss://127.0.0.1:${options.port}${route}`, options);
  await once(socket, 'open');
  socket.send(JSON.stringify(frame));
  return new Promise((resolve) => socket.on('message', (text) => {
    const answer = JSON.parse(text);
    if (answer.type === type || answer.type === 'error') resolve(answer, socket.close());
  }));
}

async function post(options, path, body) {
  const [response] = await once(https.request({ ...options, path, method: 'POST', agent: false }).end(JSON.stringify(body)), 'response');
  return response;
}

exports.nginx = async () => {
  const servers = await Promise.all(siteNames.map((name) => serve({ listen: { behind_tls_proxy: true }, scenarios: [
    { when: '^slow', steps: [{ say: 'first' }, { wait_ms: 60_000 }] }, { steps: [{ say: name }] }] })));
  const through = await startNginx(servers);
  const check = (what, result, due) => report(what, result, result !== due && due, result === due);
  for (const name of siteNames) {
    check(`${name}: /ws`, (await firstFrame(through(name), '/ws', { widget_key: 'k', message: 'hi' }, 'done')).answer, name);
    check(`${name}: /v2/ws`, (await firstFrame(through(name), '/v2/ws', { type: 'auth', token: token() }, 'auth_ok')).type, 'auth_ok');
    check(`${name}: a desk`, (await firstFrame(through(name), '/operator/ws', { type: 'auth', token: token({ role: 'operator' }) }, 'ready')).type, 'ready');
  }
  const signedIn = (name) => through(name, { Authorization: `Bearer ${token()}` });
  const stream = await post(signedIn(siteNames[0]), '/v2/chat', { message: 'slow' });
  const firstWord = new Promise((resolve) => stream.on('error', () => {}).on('data', (bytes) => bytes.includes('first') && resolve('at once')));
  check("an event stream's first word", await Promise.race([firstWord, sleep(5000, 'held back')]), 'at once');
  stream.destroy();
  check('a request of 2 MiB', (await post(signedIn(siteNames[0]), '/v2/chat', { message: 'hi', padding: ' '.repeat(2 << 20) })).resume().statusCode, 200);
  check('a name that is not listed', (await post(signedIn('other.example'), '/v2/chat', { message: 'hi' })).resume().statusCode, 421);
  await servers[0].stop('SIGKILL');
  check('the other site, while one is down', (await firstFrame(through(siteNames[1]), '/ws', { widget_key: 'k', message: 'hi' }, 'done')).answer, siteNames[1]);
};
