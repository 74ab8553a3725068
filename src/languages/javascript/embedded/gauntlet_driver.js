// gauntlet_driver.js TASK: serves a person's function on descriptors 3 and 4.
"use strict";
const fs = require("fs");
const { inspect } = require("util");

const OLDEST_NODE = 12;
const task = JSON.parse(process.argv[2]);
const { exit } = process;

/** @param {string} reply */
function send(reply) {
  const bytes = Buffer.from(`${reply}\n`);
  for (let sent = 0; sent < bytes.length;) sent += fs.writeSync(4, bytes, sent);
}

function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  let unfinished = "";
  for (let count; (count = fs.readSync(3, buffer, 0, buffer.length, null)) > 0;) {
    const lines = buffer.toString("latin1", 0, count).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() || "";
    yield* lines;
  }
}

/** Fails the promise that is being waited for. @type {(error: unknown) => void} */
let interrupt = () => {};

/** @param {unknown} promise */
function settle(promise) {
  return new Promise((resolve, reject) => {
    interrupt = reject;
    Promise.resolve(promise).then(resolve, reject);
  });
}

/** Keeps what the file leaves running, such as a main that waits for input, from ending us. */
function takeOverProcess() {
  process.argv = [process.argv[0], task.path];
  process.exit = (status) => {
    throw new Error(`it called process.exit(${status || 0})`);
  };
  process.on("uncaughtException", (error) => interrupt(error));
  process.on("unhandledRejection", () => {});
  process.on("beforeExit", () => interrupt(new Error("it waits for a promise that never settles")));
  // Formatting what is then thrown away can cost far more than the solution does.
  if (!process.env.GAUNTLET_PRINTS)
    console.log = console.error = console.warn = console.info = console.table = () => {};
}

/** @param {string} need */
function refuseNode(need) {
  const text = `Node ${process.versions.node} is too old ${need}; --run-with names another`;
  send(JSON.stringify(["error", "not-callable", 0, text, ""]));
}

async function serve() {
  const version = parseInt(process.versions.node);
  if (version < OLDEST_NODE) return refuseNode(`for the judge, which needs ${OLDEST_NODE}`);
  const { meet } = require("./gauntlet_calling.js");
  const { describeError } = require("./gauntlet_errors.js");
  const { loaderFor, supplyNames } = require("./gauntlet_loading.js");
  const { load } = require("./gauntlet_script.js");
  const code = fs.readFileSync(`${__dirname}/gauntlet_code.txt`, "utf8");
  const text = fs.readFileSync(task.path, "utf8").replace(/^\uFEFF/, "");
  supplyNames(code, task.folder);
  takeOverProcess();
  let script;
  try {
    script = await load(text, code, task, loaderFor(task, settle));
  } catch (error) {
    if (version < 16 && /\?\.|\?\?|\|\|=|&&=|\bawait\b/.test(code))
      return refuseNode("for the syntax that this file uses");
    const [, , ...details] = describeError(error, task);
    return send(JSON.stringify(["error", "syntax", ...details]));
  }
  const { greeting, answer } = meet(script, task, {
    seconds: () => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1e6,
    show: (value) => inspect(value, { breakLength: Infinity }),
    settle,
  });
  send(JSON.stringify(greeting));
  if (!answer) return;
  const waiting = [];
  for (const request of requests()) {
    waiting.push(await answer(request));
    if (!request.endsWith(" ")) send(waiting.splice(0).join("\n"));
  }
}

serve().then(() => exit(0));
