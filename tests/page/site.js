// Serves dist/ from a subfolder on loopback, and opens it in Chromium.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"];

export async function startSite() {
  const server = createServer(async (request, response) => {
    const name = /^\/some\/folder\/([\w.-]*)$/.exec(request.url)?.[1];
    const file = `dist/${name || "index.html"}`;
    const body = name === undefined ? null : await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
  const url = `http://127.0.0.1:${server.address().port}/some/folder/`;

  /** A fresh profile's page, not yet loaded. `faults` gathers what it throws. */
  async function blank(options = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    const page = Object.assign(await context.newPage(), { faults: [] });
    page.on("pageerror", (error) => page.faults.push(error.message));
    page.setDefaultTimeout(20_000);
    return page;
  }

  async function open(link = "", options = {}) {
    const page = await blank(options);
    await page.goto(url + (link && `#${link}`));
    await page.waitForSelector(".headline");
    return page;
  }

  return { url, blank, open, stop: () => browser.close().then(() => server.close()) };
}

export const result = (page, key) => page.textContent(`[data-result="${key}"]`);
export const field = (page, key) => page.locator(`[name="${key}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const unfold = (page) => page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
