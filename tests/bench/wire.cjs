// Streaming, relaying, many clients, and fairness between them.
const { once } = require('node:events');
const net = require('node:net');
const { setTimeout: sleep } = require('node:timers/promises');
const { sentence, scratchPath, start, timed, listening, serve, proxyTo, opening, connect, bareSocket, drain, quantile,
  paired, figure, report } = require('./rig.cjs');

const frames = 300_000;
const mock = () => listening(process.execPath, [`${__dirname}/mock.cjs`, sentence]);
const msPerFrame = (port, route, count) => async () => (await drain(port, route, opening(route, `${count} words`))) / count;

async function compare(what, peer, goal, ours, theirs) {
  const [a, b] = await paired(ours, theirs);
  report(what, `${figure(1000 / a)} frames/s, ${figure(b / a)}x ${peer} (${figure(1000 / b)})`, `${goal}x`, b / a >= goal);
}

async function shortTurns(port, route, count) {
  const client = await connect(port, route);
  const times = [];
  while (times.length < count) times.push(await timed(() => client.turn('hello')));
  client.socket.terminate();
  return times;
}

exports.streaming = async () => {
  const [ours, theirs] = [await serve({ sizes: [frames] }), await mock()];
  for (const route of ['/ws', '/v2/ws'])
    await compare(`streaming on ${route}`, 'Node ws', 2, msPerFrame(ours.port, route, frames), msPerFrame(theirs.port, route, frames));
};

exports.proxy = async () => {
  const upstream = await mock();
  const proxy = await proxyTo(upstream.port);
  const [through, direct] = [await shortTurns(proxy.port, '/ws', 5000), await shortTurns(upstream.port, '/ws', 5000)];
  const added = quantile(through, 0.5) - quantile(direct, 0.5);
  report('proxy, added to a round trip', `${figure(added)} ms at the median`, 'under 0.2 ms', added < 0.2);

  if (!process.env.MITMDUMP) return report('proxy', 'not compared: set MITMDUMP to the path of mitmdump 12');
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  start(process.env.MITMDUMP, ['--quiet', '--set', `confdir=${scratchPath('mitm')}`, '--save-stream-file', scratchPath('flows'),
    '--mode', `reverse:http://127.0.0.1:${upstream.port}@127.0.0.1:${port}`]);
  for (let tries = 0; tries < 100 && !(await connect(port, '/ws').catch(() => false)); tries++) await sleep(200);
  await compare('proxy', 'mitmproxy', 80, msPerFrame(proxy.port, '/ws', frames), msPerFrame(port, '/ws', 10_000));
};

exports.crowd = async () => {
  const server = await serve();
  await shortTurns(server.port, '/ws', 10);
  const before = server.memory();
  const widgets = [];
  const time = await timed(async () => {
    while (widgets.length < 5000) widgets.push(...await Promise.all(Array.from({ length: 50 }, () => connect(server.port, '/ws'))));
    await Promise.all(widgets.map((widget) => widget.turn('hello')));
  });
  const each = (server.memory() - before) / widgets.length / 1024;
  report('5,000 widgets', `all served in ${figure(time / 1000)} s, ${figure(each)} KiB each`, 'under 64 KiB', each < 64);
  report('a short turn among them', `${figure(quantile(await shortTurns(server.port, '/ws', 200), 0.5))} ms at the median`);
  widgets.forEach((widget) => widget.socket.terminate());
};

exports.fairness = async () => {
  for (const route of ['/ws', '/v2/ws']) {
    for (const reading of [true, false]) {
      const server = await serve({ sizes: [20_000_000] });
      await shortTurns(server.port, route, 10);
      const before = server.memory();
      const other = await bareSocket(server.port, route, opening(route, '20000000 words'));
      if (reading) other.resume();
      const times = [];
      for (const end = Date.now() + 3000; Date.now() < end;) times.push(...await shortTurns(server.port, route, 20));
      const [p99, grown] = [quantile(times, 0.99), (server.memory() - before) / 2 ** 20];
      report(`${route} beside a ${reading ? 'flood' : 'stalled reader'}`, `p99 ${figure(p99)} ms${reading ? '' : `, ${figure(grown)} MiB`}`,
        reading ? 'under 20 ms' : 'under 20 ms and 64 MiB', p99 < 20 && (reading || grown < 64));
      other.destroy();
      await server.stop();
    }
  }
};
