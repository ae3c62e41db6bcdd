// Makes the files that are built into the executable.
//   node bundle.mjs ENTRY OUTPUT    writes OUTPUT, its gzip as OUTPUT.gz, and what it was made of as OUTPUT.d
// Packages come from node_modules in the working folder, so a build needs none in the source tree.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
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

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const unescaped = (xml) => xml.replace(/&(\w+);/g, (_, name) => ENTITIES[name]);

/** The web desk's finished translations in a Qt catalogue, by their English. */
function deskTranslations(catalogue) {
  const context = /<name>WebDesk<\/name>(.*?)<\/context>/s.exec(catalogue)?.[1] ?? "";
  const messages = context.matchAll(/<source>([^<]*)<\/source>\s*<translation>([^<]*)<\/translation>/g);
  return Object.fromEntries([...messages].map(([, source, words]) => [unescaped(source), unescaped(words)]));
}

/** What a script takes of each file, when it imports a folder of resources/ as "resources:FOLDER". */
const RESOURCE_READERS = {
  icons: (name, text) => [name, text.trim()],
  translations: (name, text) => [name.replace("drawbridge_", ""), deskTranslations(text)],
};

/** Lets the web desk share the window's icons and catalogues. It adds each file that it reads to `filesRead`. */
const sharedResources = (filesRead) => ({
  name: "shared-resources",
  setup(build) {
    build.onResolve({ filter: /^resources:/ }, (wanted) => ({
      path: wanted.path.split(":")[1],
      namespace: "resources",
    }));
    build.onLoad({ filter: /./, namespace: "resources" }, ({ path: kind }) => {
      const folder = path.join(here, "../../resources", kind);
      const files = readdirSync(folder).map((name) => path.join(folder, name));
      filesRead.push(folder, ...files);
      const entries = files.map((file) => RESOURCE_READERS[kind](path.parse(file).name, readFileSync(file, "utf8")));
      return { contents: JSON.stringify(Object.fromEntries(entries)), loader: "json" };
    });
  },
});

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

  const resourcesRead = [];
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [path.resolve(here, entry)],
    absWorkingDir: packages,
    // An alias is looked up from the working folder, and not from the file that imports it.
    alias: Object.fromEntries(Object.keys(dependencies).map((name) => [name, name])),
    plugins: entry.endsWith(".css") ? [] : [importedSheets, lexerOnly, sharedResources(resourcesRead)],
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
  const sources = Object.keys(metafile.inputs).filter((input) => !input.startsWith("resources:"));
  return {
    text: outputFiles[0].text,
    inputs: [...sources.map((input) => path.resolve(packages, input)), ...resourcesRead],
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
