// Runs a program on one input after another, each in a context of its own.
// The protocol is described in src/program/warm.rs.
// Usage: warm.cjs FILE [FUNCTION]
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const { dirname, join } = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const { isStdin } = require("./site.cjs");

const MAX_OUTPUT_BYTES = 1 << 20;
const MAX_NOTES = 1 << 15;
const [path, name] = process.argv.slice(2);
const isFunction = Boolean(process.env.KOTE_IS_FUNCTION);
const environment = { ...process.env };
const requireBeside = createRequire(path);
const EXIT = Symbol("exit");

/** @type {(names: string, source: string) => vm.Script} */
const wrapped = (names, source) => new vm.Script(`(function (${names}) { ${source.replace(/^#!/, "//")}\n})`);
// A function is called by the usual driver, so that its arguments belong to its own context.
const main = fs.readFileSync(isFunction ? join(__dirname, "driver.cjs") : path, "utf8");
const program = wrapped("exports, require, module, __filename, __dirname", main);
const globals = wrapped("given", "Object.assign(globalThis, given, { global: globalThis });");
/** @type {Map<string, vm.Script>} */
const scripts = new Map();

/** One run, with stand-ins for all that would reach the real process. */
class Run {
  /** @type {Buffer[]} */
  answer = [];
  /** @type {Buffer[]} Standard error, after a zero byte, in a run that has a setting. */
  notes = [];
  size = 0;
  /** @type {number | undefined} */
  status;
  context = vm.createContext();

  /** @type {(args: string[], setting: string, input: Buffer) => void} */
  start(args, setting, input) {
    const output = new Writable({
      write: (chunk, _encoding, done) => {
        if (!isFunction) this.print(chunk);
        done();
      },
    });
    if (setting) this.notes.push(Buffer.of(0));
    const quiet = new Writable({
      write: (chunk, _encoding, done) => {
        if (setting && this.notes.length < MAX_NOTES) this.notes.push(chunk);
        done();
      },
    });
    const stream = () => Object.assign(Readable.from([input], { objectMode: false }), { fd: 0 });
    const own = {
      argv: [process.argv[0], ...(isFunction ? ["", path, name] : [path, ...args])],
      stdin: stream(),
      stdout: output,
      stderr: quiet,
      exit: (status = 0) => {
        this.status ??= status;
        throw EXIT;
      },
    };
    const env = { ...environment, KOTE_EDIT: setting };
    const ownProcess = { env, platform: "linux", nextTick: process.nextTick, ...own };
    const require = this.requirer(input, stream, ownProcess);
    const console = new Console(output, quiet);
    const timers = { setTimeout, setImmediate, clearTimeout, queueMicrotask };
    globals.runInContext(this.context)({ process: ownProcess, console, Buffer, structuredClone, ...timers });
    const module = { exports: {} };
    Object.assign(require, { main: module });
    program.runInContext(this.context)(module.exports, require, module, path, dirname(path));
  }

  /** @param {string | Buffer} text */
  print(text) {
    this.size += text.length;
    if (this.size > MAX_OUTPUT_BYTES) process.exit(1);
    if (this.status === undefined) this.answer.push(Buffer.from(text));
  }

  /** @type {(input: Buffer, stream: () => Readable, process: object) => (id: string) => unknown} */
  requirer(input, stream, process) {
    /** @type {(id: string) => unknown} */
    const require = (id) => stand[id.replace(/^node:/, "")] ?? requireBeside(id);
    /** @type {Record<string, unknown>} */
    const stand = {
      "./site.cjs": {},
      process,
      module: { createRequire: () => require },
      vm: {
        runInThisContext: (/** @type {string} */ source) => {
          if (!scripts.has(source)) scripts.set(source, new vm.Script(source));
          return scripts.get(source)?.runInContext(this.context);
        },
      },
      fs: {
        existsSync: fs.existsSync,
        createReadStream: stream,
        /** @type {(file: any, options?: any) => string | Buffer} */
        readFileSync(file, options) {
          if (file !== 0 && !isStdin(file)) return file === path ? own : fs.readFileSync(file, options);
          const encoding = typeof options === "string" ? options : options?.encoding;
          return encoding ? input.toString(encoding) : input;
        },
        writeFileSync: (/** @type {unknown} */ _file, /** @type {string} */ text) => this.print(text),
      },
    };
    return require;
  }
}

const own = fs.readFileSync(path, "utf8");
const requests = fs.openSync(String(process.env.KOTE_REQUESTS), "r");
const replies = fs.openSync(String(process.env.KOTE_REPLIES), fs.constants.O_WRONLY);
/** @type {Run | undefined} */
let run;

/** @param {number} length */
function receive(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    filled += fs.readSync(requests, bytes, filled, length - filled, null) || process.exit(0);
  }
  return bytes;
}

function next() {
  const status = run ? [Buffer.of(run.status ?? 0), ...run.answer, ...run.notes] : [];
  const reply = Buffer.concat([Buffer.alloc(4), ...status]);
  reply.writeUInt32BE(reply.length - 4);
  fs.writeFileSync(replies, reply);
  let rest = receive(receive(4).readUInt32BE());
  const line = () => {
    const end = rest.indexOf("\n");
    const text = rest.toString("utf8", 0, end);
    rest = rest.subarray(end + 1);
    return text;
  };
  const args = Array.from({ length: Number(line()) }, line);
  const setting = line();
  run = new Run();
  run.start(args, setting, rest);
}

process.on("uncaughtException", () => run && (run.status ??= 1));
// A run is over when it has left nothing to wait for.
process.on("beforeExit", () => setImmediate(next));
