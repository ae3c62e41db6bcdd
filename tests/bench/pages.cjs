// Real pages: the bridge beside Playwright, and the console's browser in the Page pane.
const { execFileSync, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { program, scratchFile, listening, figure, report, statMs, virtualDisplay } = require('./rig.cjs');

function measureBridge() {
  const { status } = spawnSync(process.execPath, [path.join(__dirname, '../ui/web/bridge/bench.mjs')], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

function measureMovingPane() {
  const output = execFileSync(path.join(path.dirname(program), 'test_ui_debug'), ['bench_browserview'], { encoding: 'utf8' });
  const rate = Number(output.match(/([\d.]+) fps/)[1]);
  report('the Page pane, on a page that moves', `${figure(rate)} pictures/s`, '30', rate >= 30);
}

const childrenOf = (pid) =>
  fs.readdirSync(`/proc/${pid}/task`).flatMap((task) => fs.readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? []);
const familyOf = (pid) => [pid, ...childrenOf(pid).flatMap(familyOf)];

async function measureStillPane() {
  const page = scratchFile('still.html', '<h1>Still</h1><label>Name <input></label>');
  const running = await listening(program, ['--port', 0, '--page', `file://${page}`], { env: await virtualDisplay() });
  // Chromium has work of its own for a while after it starts.
  await sleep(15_000);
  const family = familyOf(running.child.pid);
  const cpuMs = () => family.reduce((sum, pid) => sum + (fs.existsSync(`/proc/${pid}`) ? statMs(pid, 11) : 0), 0);
  const before = cpuMs();
  await sleep(10_000);
  const percent = Math.max(0, cpuMs() - before) / 100;
  report(`the console and its browser (${family.length} processes), still`, `${percent} % of a core`, 'under 2 %', percent < 2);
  await running.stop();
}

exports.pages = async () => {
  measureBridge();
  measureMovingPane();
  await measureStillPane();
};
