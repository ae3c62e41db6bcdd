// Kills and a long soak. They take minutes, so they run only when they are named.
const { setTimeout: sleep } = require('node:timers/promises');
const { scratchPath, serve, opening, connect, bareSocket, quantile, figure, report } = require('./rig.cjs');
const witnesses = require('./witnesses.cjs');

exports.kills = async () => {
  const { attend, verify } = witnesses(scratchPath('data'), { words: 300, delay_ms: 1 });
  for (let kill = 0; kill < 200; kill++) {
    const server = await attend();
    await sleep(Math.random() * 300);
    await server.stop('SIGKILL');
    await sleep(10);
  }
  report('200 kills', await verify());
};

exports.soak = async () => {
  const server = await serve({ sizes: [1000], timeouts: { event_ttl_ms: 30_000, approval_ms: 200 }, tools: { ask: {} },
    scenarios: [{ when: '^ask', steps: [{ call: 'ask' }] }] });
  const visit = async (route, message, staysToTheEnd) => {
    if (!staysToTheEnd) return (await bareSocket(server.port, route, opening(route, message))).destroy();
    const client = await connect(server.port, route);
    await client.turn(message);
    client.socket.close();
  };
  const samples = [];
  for (const end = Date.now() + 20 * 60_000; Date.now() < end; await sleep(250)) {
    await Promise.all(['/ws', '/v2/ws'].flatMap((route) => ['hello', 'ask', '1000 words'].map((message) => visit(route, message, Math.random() < 0.7))));
    samples.push([server.memory() / 2 ** 20, server.descriptors()]);
  }
  const quarter = (n, column) => quantile(samples.slice((n - 1) * samples.length / 4, n * samples.length / 4).map((sample) => sample[column]), 0.5);
  report(`20 minutes, ${6 * samples.length} clients`, `second and last quarter: ${figure(quarter(2, 0))} and ${figure(quarter(4, 0))} MiB, ` +
    `${quarter(2, 1)} and ${quarter(4, 1)} descriptors`, 'flat', quarter(4, 0) < 1.1 * quarter(2, 0) && quarter(4, 1) <= quarter(2, 1) + 2);
};
