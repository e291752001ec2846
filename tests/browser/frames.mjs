// What a frame of the page costs on large boards. Run `cargo build`, then in `tools/web`,
// `npm ci` and `npm run bench`.

import { launch, openBoard, show } from "./pages.mjs";

const FRAMES = 60;

const browser = await launch();
for (const side of [20, 35, 500]) {
  const page = await browser.newPage({ reducedMotion: "reduce", offline: true, viewport: { width: 1400, height: 900 } });
  await page.goto(show(["grid-shortest-path"], openBoard(side)), { timeout: 0 });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busy();
  await page.evaluate(async (frames) => {
    const scrubber = document.querySelector("#scrubber");
    for (let frame = 1; frame <= frames; frame++) {
      scrubber.value = Math.round((scrubber.max * frame) / frames);
      scrubber.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
  }, FRAMES);
  console.log(`${side}×${side}: ${((((await busy()) - before) * 1000) / FRAMES).toFixed(1)} ms of CPU a frame`);
  await page.close();
}
await browser.close();
