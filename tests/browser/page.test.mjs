// The page of `kote show --html` in real Chromium. Run `cargo build`, then in `tools/web`,
// `npm ci` and `npm test`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";

import { executablePath, launch, openBoard, show, write } from "./pages.mjs";

const MAZE = "3 4\nS...\n.##.\n...G\n";

assert.ok(executablePath || !process.env.KOTE_REQUIRE_TOOLCHAINS, "chromium is not installed");
const skip = !executablePath && "left out: needs chromium on PATH";

let browser;

before(async () => {
  if (!skip) browser = await launch();
});

after(() => browser?.close());

/** Opens a replay, paused unless `options` says otherwise. Any error or request fails the test. */
async function open(t, args, input, { locale, ...options } = {}) {
  const url = show(args, input, locale);
  const page = await browser.newPage({ reducedMotion: "reduce", offline: true, ...options });
  page.setDefaultTimeout(120_000);
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const position = (page) => page.textContent("#position");

/** The colour at a share of the first board's width and height, its rulers aside. */
const colourAt = (page, x, y) =>
  page.locator(".stage canvas").first().evaluate((canvas, [x, y]) => {
    const along = (extent, share) => 18 + (extent - 18) * share;
    const [red, green, blue] = canvas.getContext("2d").getImageData(along(canvas.width, x), along(canvas.height, y), 1, 1).data;
    return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
  }, [x, y]);
const named = (page, name) =>
  page.evaluate((name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`), name);

test("buttons and the scrubber move both searches", { skip }, async (t) => {
  const page = await open(t, ["grid-shortest-path"], MAZE);
  assert.equal(await position(page), "0 / 16");
  assert.equal(await colourAt(page, 0.28, 0.05), await named(page, "unseen"));
  await page.getByRole("button", { name: "One step forward" }).click({ clickCount: 2 });
  assert.deepEqual(await texts(page, "section:first-child .frontier li"), ["(0,1)", "(2,0)"]);
  assert.deepEqual(await texts(page, "section:last-child .frontier li"), ["(1,0)", "(0,0)"]);
  assert.deepEqual(await texts(page, "section:first-child dd"), ["2", "2", "(1,0)", "1"]);
  assert.equal(await colourAt(page, 0.28, 0.05), await named(page, "waiting"));
  assert.equal(await colourAt(page, 0.375, 0.5), await named(page, "wall"));
  await page.getByRole("slider").fill("16");
  assert.deepEqual(await texts(page, ".outcome"), ["Route: 5 moves", "Route: 5 moves"]);
  assert.equal(await colourAt(page, 0.25, 5 / 6), await named(page, "route"));
  await page.getByRole("button", { name: "To the start" }).click();
  assert.deepEqual(await texts(page, ".outcome"), ["", ""]);
  assert.equal(await colourAt(page, 0.28, 0.05), await named(page, "unseen"));
});

test("the keyboard alone does everything", { skip }, async (t) => {
  const page = await open(t, ["grid-shortest-path"], MAZE);
  for (const [key, step] of [["ArrowRight", 1], ["End", 16], ["ArrowLeft", 15], ["PageUp", 13], ["Home", 0], ["ArrowLeft", 0]]) {
    await page.keyboard.press(key);
    assert.equal(await position(page), `${step} / 16`);
  }
  for (const key of "-++++") await page.keyboard.press(key);
  assert.equal(await page.textContent("#speed"), "16 steps/s");
  await page.keyboard.press("Space");
  await page.getByText("16 / 16").waitFor();
  const reached = [];
  for (let tab = 0; tab < 10; tab++) {
    await page.keyboard.press("Tab");
    reached.push(await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent));
  }
  assert.equal(
    reached.join(),
    "한국어,Light or dark,To the start,One step back,Play,One step forward,To the end,Step,Slower,Faster",
  );
});

test("it plays by itself unless less motion is wanted, and pauses", { skip }, async (t) => {
  const page = await open(t, ["grid-shortest-path"], `1 900\nS${".".repeat(898)}G\n`, { reducedMotion: "no-preference" });
  await page.waitForFunction(() => document.querySelector("#scrubber").valueAsNumber > 0);
  for (const key of ["Home", ..."--------", "Space"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Pause" }).click();
  const paused = await position(page);
  for (const key of "++++++++") await page.keyboard.press(key);
  await page.waitForTimeout(200);
  assert.equal(await position(page), paused);
});

test("both languages and both themes are in one page", { skip }, async (t) => {
  const page = await open(t, ["grid-shortest-path"], MAZE, { locale: "ko", colorScheme: "dark" });
  await page.keyboard.press("End");
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  assert.equal(await page.textContent(".outcome"), "경로: 5번 이동");
  assert.equal(await colourAt(page, 0.25, 5 / 6), "#ffffff");
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Light or dark" }).click();
  assert.equal(await page.textContent(".outcome"), "Route: 5 moves");
  assert.equal(await colourAt(page, 0.25, 5 / 6), "#0a3a6b");
});

test("names and output stay text", { skip }, async (t) => {
  const markup = "</script><img src=x onerror=alert(1)><!-- /*SCRIPT*/ $& {speed}";
  write("problems/odd/problem.toml", `title = '${markup}'\ninput = "board: grid 1 x 2 of < &"\n[search]\ngrid = "board"\nsame = true\n`);
  write("problems/odd/tests/a&amp;.in", "<&\n");
  write("problems/odd/tests/a&amp;.out", "2\n");
  write("mine.rs", 'fn main() { eprintln!("@visit <b>bold</b></script>"); }');
  const page = await open(t, ["odd", "mine.rs"]);
  assert.equal(await page.textContent("h1"), markup);
  assert.equal(await page.textContent("#subtitle"), "odd · a&amp;");
  assert.match(await page.textContent("#notes"), /"@visit <b>bold<\/b><\/script>"/);
  assert.equal(await page.locator("img, b").count(), 0);
});

test("a finding leads to its step", { skip }, async (t) => {
  write("mine.rs", 'fn main() { eprintln!("@visit 0 0\\n@visit 1 0\\n@visit 1 1\\n@visit 2 1"); }');
  const page = await open(t, ["grid-shortest-path", "mine.rs"], MAZE);
  await page.locator(".finding", { hasText: "(1,1) is a wall" }).getByRole("button").click();
  assert.deepEqual(await texts(page, ".at dd"), ["(1,1)", "(0,1)"]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await colourAt(page, 0.28, 0.38), await named(page, "faulty"));
});

const BFS = `from collections import deque
R, C = map(int, input().split())
board = [input() for _ in range(R)]
queue, moves = deque([(0, 0)]), {(0, 0): 0}
while queue:
    r, c = queue.popleft()
    for nr, nc in (r + 1, c), (r, c + 1):
        if nr < R and nc < C and board[nr][nc] != "#" and (nr, nc) not in moves:
            moves[nr, nc] = moves[r, c] + 1
            queue.append((nr, nc))
print(moves.get((R - 1, C - 1), -1))
`;
const WINDING = "5 3\nS..\n##.\n...\n.##\n..G\n";

test("a wrong answer stands beside the expected one, and a finding leads to its step, which names its line", { skip }, async (t) => {
  write("mine.py", BFS);
  const page = await open(t, ["grid-shortest-path", "mine.py"], WINDING);
  assert.deepEqual(await texts(page, "#answers figure"), ["Expected10\n", "Yours-1\n"]);
  assert.equal(await page.locator(".finding .code").count(), 0);
  await page.getByRole("button", { name: "Show me" }).click();
  assert.equal(await page.textContent(".at dd"), "(2,2)");
  assert.equal(await page.textContent("section .code"), "line 6r, c = queue.popleft()");
});

test("Space plays and pauses whichever button has the focus", { skip }, async (t) => {
  const page = await open(t, ["grid-shortest-path"], openBoard(30));
  await page.getByRole("button", { name: "Slower" }).click({ clickCount: 6 });
  await page.getByRole("button", { name: "Light or dark" }).click();
  for (const label of ["Pause", "Play"]) {
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), label);
    assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  }
  await page.keyboard.press("Enter");
  assert.equal(await page.getAttribute("html", "data-theme"), "light");
});

test("fire, exits and stale entries are told apart", { skip }, async (t) => {
  const fire = await open(t, ["fire-escape"], "3 4\n##.#\nF.J#\n####\n");
  assert.equal(await colourAt(fire, 0.05, 0.4), await named(fire, "chased"));
  assert.equal(await colourAt(fire, 0.625, 0.025), await named(fire, "exit"));
  assert.deepEqual((await texts(fire, "#legend li")).slice(0, 4), ["start", "exit", "where fire starts", "fire"]);
  const stack = await open(t, ["grid-shortest-path", "--dfs", "stack"], "2 3\nS..\n..G\n");
  for (let step = 0; step < 4; step++) await stack.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(stack, "section:last-child .frontier li"), ["(0,2)", "(1,2)", "(0,1)"]);
  assert.deepEqual(await texts(stack, ".frontier .stale"), ["(0,1)"]);
});

test("a thin board opens close up and follows the search, and a large one zooms", { skip }, async (t) => {
  const measure = (page) => page.locator(".stage").first().evaluate(({ clientHeight, clientWidth, scrollLeft, scrollWidth }) => ({ clientHeight, clientWidth, scrollLeft, scrollWidth }));
  const thin = await open(t, ["grid-shortest-path"], `1 900\nS${".".repeat(898)}G\n`);
  assert.ok((await measure(thin)).clientHeight >= 28);
  await thin.getByRole("slider").fill("451");
  const { scrollLeft, clientWidth, scrollWidth } = await measure(thin);
  assert.ok(Math.abs(scrollLeft + clientWidth / 2 - scrollWidth / 2) < 40);
  const large = await open(t, ["grid-shortest-path"], openBoard(100));
  const whole = await measure(large);
  assert.equal(whole.scrollWidth, whole.clientWidth);
  await large.getByRole("button", { name: "Zoom in" }).click({ clickCount: 2 });
  assert.ok((await measure(large)).scrollWidth > 1.5 * whole.clientWidth);
  await large.keyboard.press("Shift+ArrowRight");
  assert.ok((await measure(large)).scrollLeft > 0);
  for (const key of "xxx") await large.keyboard.press(key);
  assert.deepEqual(await measure(large), whole);
});

test("long counters do not run into each other on a phone", { skip }, async (t) => {
  const page = await open(t, ["grid-shortest-path"], openBoard(340), { viewport: { width: 350, height: 667 } });
  await page.getByRole("slider").fill("110000");
  const overflowing = await page.locator("dl > div").evaluateAll((counters) => counters.filter((it) => it.scrollWidth > it.clientWidth).length);
  assert.equal(overflowing, 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 350);
});

test("inside another page it obeys, and tells its height and the learner's line", { skip }, async (t) => {
  write("mine.py", BFS);
  const text = readFileSync(new URL(show(["grid-shortest-path", "mine.py"], WINDING)), "utf8");
  const page = await browser.newPage({ offline: true });
  t.after(() => page.close());
  await page.evaluate(async (srcdoc) => {
    const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", width: 350, srcdoc });
    addEventListener("message", ({ data }) => (data.height ? (frame.height = data.height) : (document.title = `line ${data.line}`)));
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    frame.contentWindow.postMessage({ kote: "replay", step: 2, pair: 0, theme: "dark" }, "*");
  }, text.replace('"framing":"alone"', '"framing":"driven"'));
  await page.waitForFunction(() => document.title === "line 6");
  const [, inner] = page.frames();
  assert.deepEqual(await texts(inner, ".frontier li"), ["(0,2)", "(0,2)"]);
  assert.equal(await inner.getAttribute("html", "data-theme"), "dark");
  assert.equal(await inner.getByRole("button").count(), 0);
  await inner.waitForFunction(() => innerHeight > 300 && document.documentElement.scrollHeight === innerHeight);
});

test("a 500×500 board is drawn to its end", { skip }, async (t) => {
  const page = await open(t, ["grid-shortest-path"], openBoard(500));
  assert.equal(await colourAt(page, 0.5, 0.5), await named(page, "unseen"));
  await page.keyboard.press("End");
  assert.equal(await page.textContent(".outcome"), "Route: 998 moves");
  assert.equal(await page.textContent(".visits dd"), "250,000");
  assert.notEqual(await colourAt(page, 0.5, 0.5), await named(page, "unseen"));
});

test("graphs, layers and minesweeper boards fit a phone", { skip }, async (t) => {
  for (const id of ["network", "family-distance", "ripening-stack", "minesweeper-open", "lever-maze"]) {
    const page = await open(t, [id], undefined, { viewport: { width: 375, height: 667 } });
    const picture = () => page.locator(".stage canvas").first().evaluate((canvas) => canvas.toDataURL());
    const first = await picture();
    await page.keyboard.press("End");
    assert.notEqual(await picture(), first, id);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, id);
  }
});
