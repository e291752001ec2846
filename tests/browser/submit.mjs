// A benchmark: from a click on Submit to the verdict in Chromium, beside `kote check` of the same file.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { KOTE } from "./pages.mjs";
import { BROWSERS, CHECKOUT, Practice } from "./practice.mjs";

const ROUNDS = 11;
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** Runs in the page. It ends at the first frame that has the verdict. */
async function submit() {
  const started = performance.now();
  document.querySelector(".actions .primary").click();
  await new Promise((done, fail) => {
    setTimeout(() => fail(new Error("no verdict within a minute")), 60_000);
    const observer = new MutationObserver(() => document.querySelector(".verdict.good") && done(observer.disconnect()));
    observer.observe(document.querySelector("#panel-result"), { childList: true, subtree: true });
  });
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

const browser = await BROWSERS.Chromium();
for (const [id, name] of [["network", "bfs.py"], ["grid-route", "bfs.java"]]) {
  const file = `solutions/${id}/${name}`;
  const practice = await Practice.open(browser, { [file]: readFileSync(join(CHECKOUT, "solutions", id, "reference", name)) });
  const page = await practice.tab(`#problem?id=${id}`);
  await page.locator(".actions .primary").waitFor();
  const [inPage, inTerminal] = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    inPage.push(await page.evaluate(submit));
    await page.locator(".work").waitFor({ state: "hidden" });
    const started = performance.now();
    execFileSync(KOTE, ["check", file], { cwd: practice.root, env: practice.env });
    inTerminal.push(performance.now() - started);
  }
  // The first round fills the caches.
  const [own, check] = [inPage, inTerminal].map((times) => median(times.slice(1)));
  console.log(`${file}: the page ${own.toFixed(0)} ms, check ${check.toFixed(0)} ms, ${(own / check).toFixed(2)} × (goal ≤ 1.2)`);
  await practice.close();
}
await browser.close();
