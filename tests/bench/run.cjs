// `./dev bench [PART…]`. Everything runs on loopback, with default settings and every frame recorded.
// In the parts that are tables, `PART:PATTERN` runs only the rows that match.
const { killAll } = require('./rig.cjs');

const load = (...files) => Object.assign({}, ...files.map((file) => require(`./${file}.cjs`)));
const usual = load('model', 'wire', 'files', 'growth', 'limits', 'window', 'pages', 'office', 'search', 'video', 'webdesk');
const parts = { ...usual, ...load('endurance', 'disk', 'nginx') };

async function main(words) {
  const chosen = words.map((word) => word.split(/:(.*)/));
  if (chosen.some(([name]) => !parts[name])) throw new Error(`The parts are: ${Object.keys(parts).join(', ')}`);
  for (const [name, pattern] of chosen) {
    await parts[name](new RegExp(pattern));
    await killAll();
  }
}

main(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual)).then(() => process.exit(), (error) => {
  console.error(error);
  process.exit(2);
});
