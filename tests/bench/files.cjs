// Searching and opening traces, beside jq, comparing them, and their reports.
const fs = require('node:fs');
const { program, scratchFile, times, timed, attempt, run, serve, exported, opening, connect, drain, paired, figure, report } = require('./rig.cjs');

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

/** A JSONL trace of that many turns, each of twenty tokens. `answerTo` gives a turn's last word, or nothing to skip it. */
function traceOfTurns(name, count, answerTo) {
  const line = (from, frame) => JSON.stringify({ time: '2030-03-09T08:30:00.000Z', connection: 'c1', from, text: JSON.stringify(frame) });
  const turn = (n) => {
    const words = [...times(19, () => 'word '), answerTo(n)];
    return [line('client', { widget_key: 'k', message: `question ${n % 50}` }), line('server', { type: 'start', conversation_id: name }),
      ...words.map((text) => line('server', { type: 'token', text })), line('server', { type: 'done', message_id: `${name}${n}`, answer: words.join('') })];
  };
  return scratchFile(`${name}.jsonl`, [...Array(count).keys()].filter(answerTo).flatMap(turn).join('\n'));
}

exports.diff = async () => {
  const others = { 'one turn in a hundred is missing': (n) => n % 100 > 0 && `yes ${n}`, 'every turn differs': (n) => `no ${n}` };
  for (const [how, answerTo] of Object.entries(others)) {
    const spans = [];
    for (const count of [2_000, 20_000]) {
      const files = [traceOfTurns('a', count, (n) => `yes ${n}`), traceOfTurns('b', count, answerTo)];
      spans.push(await timed(async () => {
        const outcome = await attempt(program, ['diff', ...files]);
        if (!outcome.startsWith('exit 1')) throw new Error(`diff: ${outcome}`);
      }));
    }
    const [small, large] = spans;
    report(`diff where ${how}`, `${figure(small)} ms for 2,000 turns, ${figure(large)} ms for 20,000`, 'at most 15x', large <= 15 * small);
  }
};

exports.report = async () => {
  const { launchChromium } = await import('../ui/web/widget/rig.mjs');
  const browser = await launchChromium();
  const spans = [];
  for (const frames of [10_000, 100_000]) {
    const trace = traceOfTurns('a', Math.ceil(frames / 23), (n) => `yes ${n}`);
    const file = scratchFile('report.html', '');
    const written = await timed(() => run('sh', ['-c', '"$0" trace "$1" --format html >"$2"', program, trace, file]));
    const page = await browser.newPage();
    const opened = await timed(async () => {
      await page.goto(`file://${file}`);
      await page.locator('.turn').first().waitFor();
    });
    spans.push({ written, opened });
  }
  await browser.close();
  const [small, large] = spans;
  report('writing the HTML report', `${figure(small.written)} ms for 10,000 frames, ${figure(large.written)} ms for 100,000`, 'at most 15x',
    large.written <= 15 * small.written);
  report('opening it in Chromium', `${figure(small.opened)} ms and ${figure(large.opened)} ms`, 'under 2 s', large.opened < 2000);
};
