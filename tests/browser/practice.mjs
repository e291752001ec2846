// A workspace that the real `kote web` serves, and a browser that has it open.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { KOTE, launch } from "./pages.mjs";

const { firefox } = createRequire(new URL("../../tools/web/package.json", import.meta.url))("playwright-core");

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

function launchFirefox() {
  const paths = ["firefox", "firefox-esr"].flatMap((name) => process.env.PATH.split(delimiter).map((path) => join(path, name)));
  // This channel drives a Firefox as it is installed, through WebDriver BiDi. Playwright is held at
  // 1.64, since later ones send a command that Firefox 153 lacks.
  return firefox.launch({ channel: "moz-firefox", executablePath: paths.find(existsSync) });
}

export const BROWSERS = { Chromium: launch, Firefox: launchFirefox };

export class Practice {
  root = mkdtempSync(join(tmpdir(), "kote-web-"));
  env = { KOTE_CACHE_DIR: join(CHECKOUT, "target/tmp/cache"), ...process.env, KOTE_LOCALE: "en" };
  /** Errors of the page's scripts, and requests to anywhere but the server. */
  faults = [];

  static async open(browser, files = {}, viewport = { width: 1280, height: 800 }) {
    const practice = new Practice();
    for (const [name, text] of Object.entries(files)) practice.write(name, text);
    await practice.start(0);
    practice.context = await browser.newContext({ viewport });
    practice.context.setDefaultTimeout(90_000);
    return practice;
  }

  async start(port = new URL(this.address).port) {
    this.server = spawn(KOTE, ["web", "--no-open", "--port", port], { cwd: this.root, env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    this.address = String(await once(this.server.stdout, "data")).trim();
  }

  async stop() {
    if (this.server.kill()) await once(this.server, "exit");
  }

  async close() {
    await this.context.close();
    await this.stop();
    rmSync(this.root, { recursive: true });
  }

  async tab(hash = "") {
    const page = await this.context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(new URL(this.address).origin) || this.faults.push(request.url()));
    await page.goto(this.address + hash);
    return page;
  }

  write(name, text) {
    mkdirSync(dirname(join(this.root, name)), { recursive: true });
    writeFileSync(join(this.root, name), text);
  }

  read(name) {
    return existsSync(join(this.root, name)) ? readFileSync(join(this.root, name), "utf8") : "";
  }
}

export async function eventually(happened) {
  for (let turn = 0; turn < 1200; turn++) {
    if (await happened()) return;
    await new Promise((done) => setTimeout(done, 50));
  }
  throw new Error(`never happened: ${happened}`);
}
