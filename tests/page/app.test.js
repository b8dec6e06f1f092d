// The built site, as a player uses it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { field, press, result, startSite } from "./site.js";

const site = await startSite();
after(site.stop);
const EXAMPLE = "game=maple-thief&monster-level=30&acc=22&damage=9&crit=8";

test("typing follows into the link and takes one history entry; Back, Forward and reload behave", async () => {
  const page = await site.open(EXAMPLE);
  const entries = await page.evaluate(() => history.length);
  await field(page, "acc").fill("");
  await field(page, "acc").pressSequentially("0000027");
  await field(page, "crit").fill("9");
  assert.equal(await result(page, "evade-chance"), "3%");
  assert.equal(await page.evaluate(() => history.length), entries + 1);
  await press(page, "Rarity");
  assert.equal(await result(page, "reward"), "7");

  await page.goBack();
  assert.equal(await field(page, "acc").inputValue(), "0000027");
  await page.goBack();
  assert.equal(await result(page, "evade-chance"), "8%");
  await page.goForward();
  await page.reload();
  assert.deepEqual([await result(page, "evade-chance"), await result(page, "crit-chance")], ["3%", "9%"]);

  await page.goto(site.url);
  assert.equal(await result(page, "crit-chance"), "9%");
  await page.evaluate((link) => (location.hash = link), EXAMPLE);
  await page.waitForSelector('[data-result="crit-chance"]:text-is("8%")');
  assert.deepEqual(page.faults, []);
});

test("Copy link copies the state, or shows it where there is no clipboard", async () => {
  const page = await site.open(EXAMPLE, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Copy link");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}#${EXAMPLE}`);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByText("Copied").click();
  assert.equal(await page.inputValue(".by-hand input"), `${site.url}#${EXAMPLE}`);
});

test("the keyboard alone edits, unfolds and reads a chart", async () => {
  const page = await site.open();
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); presses++) {
      assert.ok(presses < 50, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo('[name="acc"]');
  await page.keyboard.type("20");
  await tabTo("summary");
  await page.keyboard.press("Enter");
  await tabTo('[name="within"]');
  await page.keyboard.type("1");
  assert.deepEqual([await result(page, "evade-chance"), await result(page, "kill-within")], ["10%", "0%"]);
  await tabTo('[role="slider"]');
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent(".reading"), "Damage: 25 · Normal: 4.6% · Critical: 0%");
  await tabTo(".plot summary");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".plot tbody tr");
  assert.equal(await page.locator(".plot tbody tr").count(), 82 - 24 + 1);
});

test("a tap reads a chart", async () => {
  const page = await site.open("", { hasTouch: true });
  await page.locator(".area").first().tap({ position: { x: 2, y: 40 } });
  assert.match(await page.textContent(".reading"), /^Damage: 24 /);
});

test("100,000 rolled fights are drawn over the curve, and their link replays them", async () => {
  const page = await site.open();
  await press(page, "Roll 100,000");
  const summary = await page.getByText("100,000 fights averaged").textContent();
  assert.ok(Math.abs(/averaged ([\d.]+)/.exec(summary)[1] - 16.06) < 0.05 && (await page.locator("path.dots").count()) === 1, summary);
  const replay = await site.open(new URL(page.url()).hash.slice(1));
  assert.equal(await replay.getByText("100,000 fights averaged").textContent(), summary);
});

test("the theme follows the system until it is switched, and is then kept", async () => {
  const page = await site.open("", { colorScheme: "dark" });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await press(page, "Switch between light and dark");
  await page.reload();
  assert.notEqual(await background(), dark);
  await press(page, "Switch between light and dark");
  assert.equal(await background(), dark);
});

test("blocked storage is no error, and each game keeps its inputs", async () => {
  const page = await site.blank();
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await page.goto(site.url);
  await field(page, "acc").fill("29");
  await press(page, "IdleOn");
  await press(page, "Maple Thief");
  assert.deepEqual([await result(page, "evade-chance"), page.faults], ["1%", []]);
});

test("it says so while loading, without JavaScript, without WebAssembly and when the download fails", async () => {
  const slow = await site.blank();
  await slow.route("**/*.wasm", () => {});
  await slow.goto(site.url, { waitUntil: "domcontentloaded" });
  assert.match(await slow.innerText("body"), /Loading/);

  const plain = await site.blank({ javaScriptEnabled: false });
  await plain.goto(site.url);
  assert.deepEqual([await plain.isVisible("noscript p"), await plain.isVisible("#loading")], [true, false]);

  const old = await site.blank();
  await old.addInitScript(() => delete window.WebAssembly);
  await old.goto(site.url);
  await old.getByText("needs WebAssembly").waitFor();

  const cut = await site.blank();
  await cut.route("**/*.wasm", (route) => route.abort());
  await cut.goto(site.url);
  await cut.getByText("could not load").waitFor();
});
