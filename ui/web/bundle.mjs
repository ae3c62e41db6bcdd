// Makes the files that are built into the executable.
//   node bundle.mjs ENTRY OUTPUT    writes OUTPUT, its gzip as OUTPUT.gz, and what it was made of as OUTPUT.d
// Packages come from node_modules in the working folder, so a build needs none in the source tree.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const here = path.dirname(fileURLToPath(import.meta.url));

/**
 * The end of marked's module makes a whole parser, which keeps its HTML renderer in any bundle. Only its lexer is used,
 * so that end is cut off. The version is pinned, and the build fails if another one ends differently.
 */
const lexerOnly = {
  name: "lexer-only",
  setup(build) {
    build.onLoad({ filter: /marked\.esm\.js$/ }, (module) => {
      const text = readFileSync(module.path, "utf8");
      const end = /var \w+=new \w+;function \w+\(\w+,\w+\)\{return \w+\.parse\(.*export\{.*?(\w+ as Lexer)/s.exec(text);
      if (!end) throw new Error("marked's module no longer ends as bundle.mjs expects.");
      return { contents: `${text.slice(0, end.index)}export{${end[1]}};` };
    });
  },
};

/** Gives the bundle's text, and the files that it was made of. `packages` is the folder that holds node_modules. */
export async function bundle(entry, packages = here) {
  const esbuild = createRequire(path.join(packages, "package.json"))("esbuild");
  const { dependencies } = JSON.parse(readFileSync(path.join(packages, "package.json"), "utf8"));

  // A script takes a style sheet as text, to adopt it in a shadow root.
  const importedSheets = {
    name: "imported-sheets",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async (sheet) => {
        const { code } = await esbuild.transform(readFileSync(sheet.path), { loader: "css", minify: true });
        return { contents: code, loader: "text" };
      });
    },
  };

  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [path.resolve(here, entry)],
    absWorkingDir: packages,
    // An alias is looked up from the working folder, and not from the file that imports it.
    alias: Object.fromEntries(Object.keys(dependencies).map((name) => [name, name])),
    plugins: entry.endsWith(".css") ? [] : [importedSheets, lexerOnly],
    loader: { ".html": "copy" },
    outdir: "unwritten",
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    logLevel: "warning",
  });
  return {
    text: outputFiles[0].text,
    inputs: Object.keys(metafile.inputs).map((input) => path.resolve(packages, input)),
  };
}

const isCommand = path.basename(process.argv[1] ?? "") === "bundle.mjs";
if (isCommand) {
  const [entry, output] = process.argv.slice(2);
  const { text, inputs } = await bundle(entry, process.cwd());
  const escaped = (file) => file.replaceAll(" ", "\\ ");
  writeFileSync(output, text);
  writeFileSync(`${output}.gz`, gzipSync(text, { level: 9 }));
  writeFileSync(`${output}.d`, `${escaped(output)}: ${inputs.map(escaped).join(" ")}\n`);
}
