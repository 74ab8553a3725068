// Adds to build/web what the site takes from npm and from the rest of the project.

import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { writeManual } from "./manual.js";
import { sealRelease } from "./release.js";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const site = "../build/web";

/** @param {string} entry @param {string} outfile @param {import("esbuild").BuildOptions} options */
function bundle(entry, outfile, options) {
  buildSync({ entryPoints: [entry], outfile, bundle: true, minify: true, ...options });
}

// This replaces what tsc made of the one module that imports CodeMirror.
bundle("src/code/editor.ts", `${site}/scripts/code/editor.js`, { format: "esm" });

// A worker in the sandbox can load nothing, so each is one file. Pyodide's imports are for Node.
for (const language of ["javascript", "python"])
  bundle(`sandbox/${language}.ts`, `${site}/code/${language}.js`, {
    loader: { ".py": "text" },
    external: ["node:*", "ws"],
    // Chromium starts only classic workers there. Pyodide refuses those, as it would have to import
    // itself, and knows them by importScripts.
    define: { "import.meta.url": "location.href", "globalThis.importScripts": "undefined" },
  });
for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"])
  copyFileSync(`node_modules/pyodide/${name}`, `${site}/code/${name}`);
copyFileSync("../src/report/embedded/report.css", `${site}/code/report.css`);

const examples = readdirSync("../examples/problems")
  .filter((name) => name !== "README.md")
  .sort()
  .map((name) => ({ name, text: readFileSync(`../examples/problems/${name}`, "utf8") }));
const sample = readFileSync("../src/problem/file/embedded/sample.md", "utf8");

const constraints = readFileSync("../docs/format.md", "utf8")
  .split("\n## ")
  .find((section) => section.startsWith("Constraints\n"));
const rules = [...(constraints ?? "").matchAll(/^\| (.+?) \| (.*`.*) \|$/gm)].map(
  ([, kind, cell]) => [kind, cell?.replaceAll("\\|", "|")],
);

// A host that compresses files does not say how large they will be, and progress needs to know.
const sizes = Object.fromEntries(
  readdirSync(`${site}/code`).map((name) => [name, statSync(`${site}/code/${name}`).size]),
);
writeFileSync(`${site}/code/catalogue.json`, JSON.stringify({ examples, sample, rules, sizes }));

writeManual(site);
sealRelease(site);
