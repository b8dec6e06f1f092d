// Accessibility, layout on a small phone, and the download budget.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import axe from "axe-core";
import { startSite, unfold } from "./site.js";

const BUDGET = 250_000;
const site = await startSite();
after(site.stop);

const PANELS = [
  "game=maple-thief&seed=1",
  ...["attack", "defence", "gains", "drops", "luck"].map((panel) => `game=idleon&show=${panel}`),
  "game=secret-world",
  "game=secret-world&show=healing",
  "game=rarity",
];
const AWKWARD = [
  `game=maple-thief&monster-level=999&acc=950&attack=2000&skill=avenger&skill-percent=1000&rolls=game&def=x&monster-hp=1e7&${"k".repeat(99)}=1`,
  "game=idleon&accuracy=2&accuracy-needed=3&damage=1-1e40&crit=33.333333&crit-multiplier=1.23456&monster-hp=1e40",
  "game=idleon&accuracy=2&accuracy-needed=3&damage=1-2&monster-hp=5e33",
  "game=secret-world&combat-power=99998.77&coefficient=99.9&penetrate=12.3456&crit-power-rating=99999&monster-hp=1e9",
  "game=rarity&class=1&level=999&strength=999&dexterity=999&constitution=999",
];

for (const link of [...PANELS, ...AWKWARD]) {
  test(`no axe violation, sideways scroll or NaN at 320 px, light and dark: ${link.slice(0, 60)}`, async () => {
    const page = await site.open(link, { viewport: { width: 320, height: 640 } });
    if (PANELS.includes(link)) {
      const headline = await page.locator(".headline").boundingBox();
      assert.ok(headline.y + headline.height <= 640, "the headline is on the first screen");
    }
    await unfold(page);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.doesNotMatch(await page.innerHTML("#app"), /NaN|Infinity|\{\}/);
    assert.deepEqual(page.faults, []);
    await page.context().close();
  });
}

test("all that the page downloads is its own, and within the budget under brotli", async (t) => {
  const page = await site.blank();
  const responses = [];
  page.on("request", (request) => responses.push(request.url()));
  await page.goto(site.url, { waitUntil: "networkidle" });
  assert.ok(responses.some((url) => url.endsWith(".wasm")) && responses.every((url) => url.startsWith(site.url)));
  let total = 0;
  for (const url of responses) total += brotliCompressSync(await (await fetch(url)).arrayBuffer()).length;
  t.diagnostic(`${total} bytes`);
  assert.ok(total <= BUDGET, `${total} bytes`);
});
