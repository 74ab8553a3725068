// Node loads this before a whole program, to report the error that ends it.
"use strict";

process.on("uncaughtExceptionMonitor", (error) => {
  if (process.listenerCount("uncaughtException")) return;
  const { describeError } = require("./gauntlet_errors.js");
  const path = process.argv[1];
  const reply = describeError(error, { path, folder: require("path").dirname(path) });
  require("fs").writeSync(4, `${JSON.stringify(reply)}\n`);
});

if (process.env.GAUNTLET_REPEAT)
  Object.assign(require("module"), { runMain: require("./gauntlet_repeater.js").repeat });
