// `./dev bench [PART…]`. Everything runs on loopback, with default settings and every frame recorded.
const { killAll } = require('./rig.cjs');

const usual = { ...require('./wire.cjs'), ...require('./files.cjs'), ...require('./window.cjs') };
const parts = { ...usual, ...require('./endurance.cjs') };

async function main(names) {
  if (names.some((name) => !parts[name])) throw new Error(`The parts are: ${Object.keys(parts).join(', ')}`);
  for (const name of names) {
    await parts[name]();
    killAll();
  }
}

main(process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual)).then(() => process.exit(), (error) => {
  console.error(error);
  process.exit(2);
});
