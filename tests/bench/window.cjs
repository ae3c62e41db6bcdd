// The real window on a virtual display, and the Qt benchmarks that measure inside it.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { program, start, timed, listening, quantile, figure, report, virtualDisplay } = require('./rig.cjs');

exports.launch = async () => {
  const env = await virtualDisplay();
  const isShown = async () => (await start('xdotool', ['search', '--onlyvisible', '--class', 'drawbridge'], { env, stdout: 'ignore' }).ended)[0] === 0;
  const times = [];
  let running;
  while (times.length < 7) {
    await running?.stop();
    times.push(await timed(async () => {
      running = await listening(program, ['--port', 0], { env });
      while (!(await isShown()));
    }));
  }
  report('window, until listening and shown', `${figure(quantile(times, 0.5))} ms`, 'under 300 ms', quantile(times, 0.5) < 300);
  await sleep(2000);
  const before = running.cpuMs();
  await sleep(10_000);
  const percent = (running.cpuMs() - before) / 100;
  report('window, idle', `${percent} % of a core`, 'under 1 %', percent < 1);
};

exports.qt = () => {
  const tests = path.dirname(__dirname);
  for (const file of fs.readdirSync(tests, { recursive: true }).filter((name) => /\/bench_\w+\.cpp$/.test(name)).sort()) {
    const output = execFileSync(path.join(path.dirname(program), `test_${file.split('/').slice(0, 2).join('_')}`), [path.basename(file, '.cpp')], { encoding: 'utf8' });
    console.log(`${file}\n${output.split('\n').filter((line) => !/^(PASS|QWARN|Config|Totals|\*|$)/.test(line)).map((line) => `  ${line.replace(/^(QINFO|RESULT)\s*: \w+::/, '')}`).join('\n')}`);
  }
};
