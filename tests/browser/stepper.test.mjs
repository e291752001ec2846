// The panel that steps through a run, in Chromium and in Firefox.

import assert from "node:assert/strict";
import { it } from "node:test";

import { BROWSERS, Practice, eventually } from "./practice.mjs";

const SOURCE = `def fill(r, c):
    grid[r][c] = queue.pop(0)
    if r < 1:
        fill(r + 1, c + 1)
grid = [[0] * 500 for _ in range(500)]
queue = [7, 8, 9]
print("<b>before</b>")
fill(0, 1)
print(queue[5])
`;
const FILES = { "problems/fill/tests/example-1.in": "1\n", "problems/fill/tests/example-1.out": "1\n", "solutions/fill/a.py": SOURCE };

for (const [name, launch] of Object.entries(BROWSERS)) {
  it(`${name} draws the variables of each step, and moves by keys and buttons`, { timeout: 180_000 }, async (test) => {
    const browser = await launch();
    const practice = await Practice.open(browser, FILES);
    test.after(() => practice.close().finally(() => browser.close()));
    const page = await practice.tab("#problem?id=fill");
    const press = (name) => page.getByRole("button", { name, exact: true }).click();
    const texts = (selector) => page.locator(selector).allTextContents();
    await page.getByRole("tab", { name: "Steps" }).click();
    await press("Step through the first example");
    await page.locator(".step-panel").waitFor();

    for (let turn = 0; turn < 4; turn++) await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(".step-code"), ["grid[r][c] = queue.pop(0)"]);
    assert.deepEqual(await texts("[data-name=queue] .step-items > *"), ["front", "7", "8", "9", "back"]);
    assert.deepEqual(await texts(".step-output"), ["<b>before</b>\n"]);
    assert.deepEqual(await texts("[data-name=grid] .step-about"), ["500 × 500 · the rest is not shown"]);

    await press("Next time at this line");
    assert.deepEqual(await texts(".step-call"), ["top level", "fill(0, 1)", "fill(1, 2)"]);
    const place = (selector) => page.locator(selector).evaluate((cell) => [cell.parentElement.rowIndex - 1, cell.cellIndex - 1, cell.textContent]);
    assert.deepEqual(await place("td.step-named"), [1, 2, "0"]);
    await press("Next");
    assert.deepEqual(await place("td.step-changed"), [1, 2, "8"]);
    await press("Out of this call");
    assert.deepEqual(await texts(".step-call"), ["top level", "fill(0, 1)"]);

    // Space plays, whichever button has the focus.
    await page.keyboard.press("Space");
    await eventually(() => page.locator(".step-fault").count());
    assert.match((await texts(".step-fault"))[0], /line 9: IndexError/);
    await page.keyboard.press("Home");
    assert.deepEqual(await texts(".step-output, [data-name]"), []);
    assert.deepEqual(practice.faults, []);
  });
}
