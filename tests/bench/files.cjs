// Searching and opening traces, beside jq.
const fs = require('node:fs');
const { program, timed, run, serve, exported, opening, connect, drain, paired, figure, report } = require('./rig.cjs');

/** A stopped server's data folder whose recording has that many frames, half of each protocol, and one needle. */
async function recordingOf(count) {
  const server = await serve({ sizes: [count / 4] });
  for (const route of ['/ws', '/v2/ws', '/ws', '/v2/ws']) await drain(server.port, route, opening(route, `${count / 4} words`));
  await (await connect(server.port, '/ws')).turn('needle');
  await server.stop();
  return server.data;
}

const timing = (command, ...args) => () => timed(() => run(command, args));

exports.search = async () => {
  const data = await recordingOf(1_000_000);
  const [ours, jq] = await paired(timing(program, 'trace', '--data', data, '--filter', 'needle', '--format', 'jsonl'),
    timing('jq', '-c', 'select(.text | contains("needle"))', await exported(data, 'jsonl')));
  report('search in a million frames', `${figure(ours)} ms, ${figure(jq / ours)}x jq (${figure(jq)} ms)`, '10x', jq / ours >= 10);
};

exports.har = async () => {
  const file = await exported(await recordingOf(440_000), 'har');
  const [ours, jq] = await paired(timing(program, 'trace', file, '--filter', 'needle', '--format', 'jsonl'), timing('jq', 'empty', file));
  report(`opening a ${figure(fs.statSync(file).size / 1e6)} MB HAR`, `${figure(ours)} ms, ${figure(jq / ours)}x jq (${figure(jq)} ms)`, '1x', ours < jq);
};
