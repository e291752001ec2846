// Writes pages with the real binary, and starts the Chromium that is on PATH.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const { chromium } = createRequire(new URL("../../tools/web/package.json", import.meta.url))("playwright-core");

export const KOTE = resolve(process.env.KOTE_BINARY ?? fileURLToPath(new URL("../../target/debug/kote", import.meta.url)));
const NO_NETWORK = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];

const folder = mkdtempSync(join(tmpdir(), "kote-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((path) => join(path, name)))
  .find(existsSync);

export function launch() {
  // Chromium cannot start its sandbox as root.
  return chromium.launch({ executablePath, chromiumSandbox: process.getuid?.() !== 0, args: [...NO_NETWORK, "--disable-gpu"] });
}

export function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

/** Runs `kote show` and gives the address of its page. */
export function show(args, input, locale = "en") {
  if (input) write("given.in", input);
  const env = { ...process.env, KOTE_LOCALE: locale, KOTE_CACHE_DIR: join(folder, "cache") };
  execFileSync(KOTE, ["show", ...args, ...(input ? ["--input", "given.in"] : []), "--html", "page.html"], { cwd: folder, env });
  return pathToFileURL(join(folder, "page.html")).href;
}

/** A square board with no walls, from corner to corner. */
export function openBoard(side) {
  const row = ".".repeat(side - 1);
  return `${side} ${side}\nS${row}\n${`.${row}\n`.repeat(side - 2)}${row}G\n`;
}
