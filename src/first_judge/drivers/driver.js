// driver.js FILE KIND quiet|loud some|most NAME...
"use strict";
const fs = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { pathToFileURL } = require("url");
const util = require("util");
const vm = require("vm");

const [path, kind, volume, trimming, ...names] = process.argv.slice(2);
const parameters = ["exports", "require", "module", "__filename", "__dirname"];

/** @param {string} word @param {string} text */
function reply(word, text) {
  fs.writeSync(4, `${word} ${text.slice(-8000).trimEnd().replace(/\n/g, "\x1f")}\n`);
}

/** @param {unknown} error */
function describeError(error) {
  const stack = String(/** @type {Error} */ (error)?.stack).split("\n");
  const frames = stack.filter((line) => line.includes(path)).slice(0, 4);
  return [...frames, String(error)].join("\n");
}

/** What `import BOUND from FROM` declares. @param {string} bound @param {string} from */
function bindingsOf(bound, from) {
  const targets = bound.replace(/\*\s*as\s/, "").match(/\{[^}]*\}|[\w$]+/g) ?? [];
  return targets.map((each) => `${each.replace(/\sas\s/g, ": ")} = require(${from})`).join(", ");
}

/** Turns a module's imports and exports into a script's, on the same lines. @param {string} source */
function asScript(source) {
  return source
    .replace(/^\uFEFF?#!.*/, "")
    .replace(
      /^import\s+((?:\{[^}]*\}|[\w$\s,*])+?)\s*from\s*(["'][^"']+["'])/gm,
      (_, bound, from) => `const ${bindingsOf(bound, from)}`,
    )
    .replace(/^import\s*(["'][^"']+["'])/gm, "require($1)")
    .replace(/\bimport\.meta\b/g, `(${JSON.stringify({ url: pathToFileURL(path) })})`)
    .replace(/^export\s+default\s+(?=function\s+\w|class\s+\w)/gm, "")
    .replace(/^export\s+(?:default\b|(?=\{))/gm, "module.exports = ")
    .replace(/^export\s+/gm, "");
}

/** @param {string} code */
function parses(code) {
  try {
    return Boolean(vm.compileFunction(code));
  } catch {
    return false;
  }
}

/** The top-level statements: runs of lines that parse and that the next line does not continue.
 * @param {string} source */
function statementsOf(source) {
  const statements = [""];
  for (const line of source.split(/(?<=\n)/)) {
    const last = statements[statements.length - 1];
    if (/^(?!else\b|catch\b|finally\b)[\w$(/]/.test(line) && parses(last)) statements.push(line);
    else statements[statements.length - 1] += line;
  }
  return statements;
}

/** Blanks the statements that try the solution out. @param {string} source */
function withoutTestCalls(source) {
  const statements = statementsOf(source);
  const defines =
    /^(?:(?:async\s+)?(?:function|class)\s+([\w$]+)|(?:(?:const|let|var)\s+)?([\w$.]+)\s*=\s*(?:function|class|\{|(?:\([^()]*\)|\w+)\s*=>))/;
  const commentsAndStrings = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1).)*\1/g;
  const testing = new Set([...names, "assert"]);
  /** @param {string} code */
  const callsTest = (code) =>
    [...code.replace(commentsAndStrings, "").matchAll(/([\w$]+)\s*\(/g)].some((call) =>
      testing.has(call[1]),
    );
  for (let round = 0; round < 3; round++) {
    for (const code of statements) {
      const name = defines.exec(code);
      if (name && !/^class/.test(code) && callsTest(code)) testing.add(name[1] ?? name[2]);
    }
  }
  // What uses the result of a blanked statement has to go with it.
  const results = new Set();
  /** @param {string} code */
  const isTest = (code) =>
    !defines.test(code) &&
    !/\bexports\b/.test(code) &&
    (callsTest(code) ||
      /^(console|assert)\./.test(code) ||
      code
        .replace(commentsAndStrings, "")
        .match(/[\w$]+/g)
        ?.some((word) => results.has(word)) ||
      (trimming === "most" && /^(?!const\b|let\b|var\b).*\(/.test(code)));
  return statements
    .map((code) => {
      if (!isTest(code)) return code;
      results.add(/^(?:const|let|var)\s+([\w$]+)/.exec(code)?.[1]);
      return code.replace(/[^\n]/g, "");
    })
    .join("");
}

/** Runs the file. Gives what looks a name up in its scope, even if a later statement threw.
 * @param {string} source */
function runTopLevel(source) {
  const module = { exports: /** @type {any} */ ({}) };
  /** @type {{ lookUp: (name: string) => any, exports: any, error?: unknown }} */
  const loaded = { lookUp: () => undefined, exports: {} };
  const body = `{ arguments[5].lookUp = (name$) => eval(name$); ${source}\n}`;
  const run = vm.compileFunction(body, parameters, { filename: path });
  try {
    run(module.exports, createRequire(path), module, path, dirname(path), loaded);
  } catch (error) {
    loaded.error = error;
  }
  loaded.exports = module.exports;
  return loaded;
}

/** @param {string} source @param {ReturnType<typeof runTopLevel>} loaded
 * @returns {[string, (...values: unknown[]) => unknown] | undefined} */
function findFunction(source, loaded) {
  /** @param {string} name */
  const lookUp = (name) => {
    try {
      return loaded.lookUp(name);
    } catch {
      return loaded.exports?.name === name ? loaded.exports : loaded.exports?.[name];
    }
  };
  const classes = [...source.matchAll(/\b(?:class|function|const|let|var)\s+([A-Z][\w$]*)/g)].map(
    (match) => match[1],
  );
  for (const name of names) {
    if (typeof lookUp(name) === "function") return [name, lookUp(name)];
    for (const title of classes) {
      const Owner = lookUp(title);
      if (typeof Owner?.prototype?.[name] === "function")
        return [`new ${title}().${name}`, (...values) => new Owner()[name](...values)];
      if (typeof Owner?.[name] === "function")
        return [`${title}.${name}`, (...values) => Owner[name](...values)];
    }
  }
  return undefined;
}

function* requestLines() {
  const buffer = Buffer.alloc(65536);
  let unfinished = "";
  for (let count; (count = fs.readSync(3, buffer)) > 0;) {
    const lines = (unfinished + buffer.toString("latin1", 0, count)).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/** @param {(...values: unknown[]) => unknown} call @param {unknown} loadError */
function serve(call, loadError) {
  const lines = requestLines();
  for (const header of lines) {
    const [count, , amount] = header.split(" ").map(Number);
    const rows = Array.from({ length: count }, () => String(lines.next().value));
    const values =
      kind === "numbers"
        ? [amount, rows.map((row) => row.split(" ").map(Number))]
        : [kind === "string" ? rows[0] : rows];
    try {
      const value = call(...values);
      const isNumber = typeof value === "number" || typeof value === "bigint";
      reply("=", isNumber ? String(value) : util.inspect(value).slice(0, 200));
    } catch (error) {
      // A name is unset because the top level stopped before it, so that is the cause.
      const isUnset = /before initialization/.test(String(error));
      reply("error", describeError(isUnset ? (loadError ?? error) : error));
    }
  }
}

function main() {
  if (volume === "quiet") console.log = console.error = console.table = () => {};
  const source = asScript(fs.readFileSync(path, "utf8"));
  let loaded;
  try {
    vm.compileFunction(source, [], { filename: path });
    loaded = runTopLevel(withoutTestCalls(source));
  } catch (error) {
    return reply("syntax", String(/** @type {Error} */ (error).stack).split("\n    at ")[0]);
  }
  const found = findFunction(source, loaded);
  if (!found)
    return loaded.error ? reply("error", describeError(loaded.error)) : reply("missing", "");
  reply("ready", found[0]);
  return serve(found[1], loaded.error);
}

main();
