// Runs a script in a thread with a large stack.
// Usage: thread.cjs STACK_MIB MEMORY_MIB SCRIPT [ARGUMENT...]
"use strict";

const fs = require("fs");
const { Writable } = require("stream");
const { pathToFileURL } = require("url");
const { Worker, isMainThread } = require("worker_threads");

/**
 * A worker's own streams go through the main thread, and lose text when it exits.
 * @param {number} descriptor
 */
const direct = (descriptor) =>
  new Writable({
    write(chunk, _encoding, done) {
      fs.writeFileSync(descriptor, chunk);
      done();
    },
  });

if (isMainThread) {
  const [stack, memory, ...argv] = process.argv.slice(2);
  const resourceLimits = { stackSizeMb: Number(stack), maxOldGenerationSizeMb: Number(memory) };
  // Left unpiped, the worker's own streams are never asked for text; they are replaced below.
  new Worker(__filename, { argv, resourceLimits, trackUnmanagedFds: false, stdout: true, stderr: true })
    .on("error", (error) => console.error(error))
    .on("exit", (code) => (process.exitCode = code));
} else {
  process.argv.splice(1, 1);
  const [stdout, stderr] = [1, 2].map((fd) => Object.assign(direct(fd), { fd }));
  const stdin = fs.createReadStream("", { fd: 0, autoClose: false });
  for (const [name, value] of Object.entries({ stdin, stdout, stderr })) {
    Object.defineProperty(process, name, { value });
  }
  globalThis.console = new console.Console(stdout, stderr);
  require("./site.cjs");
  const script = process.argv[1];
  if (script.endsWith(".mjs")) import(pathToFileURL(script).href);
  else require("module").runMain(script);
}
