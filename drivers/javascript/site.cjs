// Makes this machine look like the site's: Linux, with the input at /dev/stdin.
"use strict";

const fs = require("fs");

// The site's working folder is the root, so the relative spellings work there too.
const STDIN = /^(\.{1,2}\/|\/)*dev\/stdin$/;

/** @param {unknown} path */
const isStdin = (path) => typeof path === "string" && STDIN.test(path);

const { createReadStream, existsSync, openSync, readFileSync } = fs;
/** @type {Buffer | undefined} */
let input;

Object.assign(fs, {
  /** @type {(path: any, options?: any) => string | Buffer} */
  readFileSync(path, options) {
    if (!isStdin(path)) return readFileSync(path, options);
    // As with the real file, each reading gives all of it.
    input ??= readFileSync(0);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? input.toString(encoding) : input;
  },
  /** @type {(path: any, options?: any) => fs.ReadStream} */
  createReadStream(path, options) {
    if (!isStdin(path)) return createReadStream(path, options);
    return createReadStream("", { ...(typeof options === "string" ? { encoding: options } : options), fd: 0 });
  },
  /** @type {(path: any, flags: any, mode?: any) => number} */
  openSync: (path, flags, mode) => (isStdin(path) ? 0 : openSync(path, flags, mode)),
  /** @type {(path: any) => boolean} */
  existsSync: (path) => isStdin(path) || existsSync(path),
});

Object.defineProperty(process, "platform", { value: "linux" });
Object.defineProperties(require("os"), { EOL: { value: "\n" }, platform: { value: () => "linux" } });
module.exports = { isStdin };
