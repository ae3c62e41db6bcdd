// `drawbridge video` beside the length of what it films.
const { execFileSync } = require('node:child_process');
const { program, scratchPath, timed, run, figure, report } = require('./rig.cjs');

const secondsOf = (file) =>
  Number(execFileSync('ffprobe', ['-v', 'error', '-show_entries', 'format=duration', '-of', 'csv=p=0', file]));

exports.video = async () => {
  for (const [demo, format] of [['checkout', 'mp4'], ['checkout', 'gif'], ['real-page', 'mp4']]) {
    const file = scratchPath(`${demo}.${format}`);
    const taken = (await timed(() => run(program, ['video', demo, file]))) / 1000;
    const length = secondsOf(file);
    report(`the ${demo} demo as ${format}`, `${figure(length)} s in ${figure(taken)} s: ${figure(length / taken)}x`, '2x', length >= 2 * taken);
  }
};
