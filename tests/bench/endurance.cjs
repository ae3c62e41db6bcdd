// Kills and a long soak. They take minutes, so they run only when they are named.
const { setTimeout: sleep } = require('node:timers/promises');
const { scratchPath, killAll, serve, opening, connect, bareSocket, quantile, figure, report } = require('./rig.cjs');
const { modelAgent } = require('./backends.cjs');
const { witnesses, agentsFor } = require('./witnesses.cjs');

const rounds = process.env.BENCH_ROUNDS && Number(process.env.BENCH_ROUNDS);

async function kills(agent) {
  const { attend, verify } = await witnesses(scratchPath('data'), { agent, words: 300, delay_ms: 1 });
  const count = rounds ?? 200;
  for (let kill = 0; kill < count; kill++) {
    const server = await attend();
    await sleep(Math.random() * 300);
    await server.stop('SIGKILL');
    await sleep(10);
  }
  report(`${count} kills, with a ${agent}`, await verify());
}

async function soak(agent) {
  const server = await serve({ timeouts: { event_ttl_ms: 30_000, approval_ms: 200 }, tools: { ask: {} },
    agents: agent === 'model' ? await modelAgent(['ask']) : {},
    scenarios: [{ when: 'call ask', steps: [{ call: 'ask' }] }, { when: '^1000', steps: [{ say: 'word ', repeat: 1000 }] }] });
  const visit = async (route, message, staysToTheEnd) => {
    if (!staysToTheEnd) return (await bareSocket(server.port, route, opening(route, message))).destroy();
    const client = await connect(server.port, route);
    await client.turn(message);
    client.socket.close();
  };
  const samples = [];
  const began = Date.now();
  for (; rounds ? samples.length < rounds : Date.now() < began + 20 * 60_000; await sleep(250)) {
    await Promise.all(['/ws', '/v2/ws'].flatMap((route) => ['hello', 'call ask', '1000 tokens'].map((message) => visit(route, message, Math.random() < 0.7))));
    samples.push([server.memory() / 2 ** 20, server.descriptors()]);
  }
  const quarter = (n, column) => quantile(samples.slice((n - 1) * samples.length / 4, n * samples.length / 4).map((sample) => sample[column]), 0.5);
  report(`${figure((Date.now() - began) / 60_000)} minutes, ${6 * samples.length} clients, with a ${agent}`, `second and last quarter: ${figure(quarter(2, 0))} and ${figure(quarter(4, 0))} MiB, ` +
    `${quarter(2, 1)} and ${quarter(4, 1)} descriptors`, 'flat', quarter(4, 0) < 1.1 * quarter(2, 0) && quarter(4, 1) <= quarter(2, 1) + 2);
}

for (const part of [kills, soak]) {
  exports[part.name] = async (pattern) => {
    for (const agent of agentsFor(pattern)) {
      await part(agent);
      await killAll();
    }
  };
}
