// What the tests share: Chromium, the built site, and the native program to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, test as plainTest } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { BodyState, Froth } from "../page/player.ts";
import { built, checkout } from "../tools/gallery.ts";

export type State = ReturnType<Froth["state"]>;

export { built };
export const site = (page: string): string => new URL(`build/web/site/${page}`, checkout).href;
/** Where the tests leave their pages and screenshots, to be looked at. */
export const output = (name: string): string => built(`web/test-output/${name}`);
mkdirSync(output(""), { recursive: true });

export const desktop: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const phone: BrowserContextOptions = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const tablet: BrowserContextOptions = { viewport: { width: 820, height: 1100 }, hasTouch: true, isMobile: true };

export const launchOptions = {
  executablePath: process.env.FROTH_CHROMIUM ?? "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
};
const browser = await chromium.launch(launchOptions);
after(() => browser.close());

/** A test with a page of its own. It fails on an error on the console, and on any request that is not for a file. */
export function test(name: string, device: BrowserContextOptions, body: (page: Page) => Promise<void>): void {
  plainTest(name, async () => {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(60_000);
    // tsx names functions through this, also those that are sent to the page.
    await context.addInitScript("globalThis.__name = (value) => value");
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(`a request for ${request.url()}`));
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

export const froth = (...words: string[]): string => execFileSync(built("bin/froth"), words, { encoding: "utf8", maxBuffer: 1 << 28 });

export function write(name: string, contents: string | Uint8Array): string {
  writeFileSync(output(name), contents);
  return output(name);
}

/** The address of the page that `froth export` makes. */
export function exported(scene: string, ...flags: string[]): string {
  const file = output(`${scene.slice(scene.lastIndexOf("/") + 1)}.html`);
  froth("export", scene, "-o", file, ...flags);
  return pathToFileURL(file).href;
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
  await page.evaluate(() => window.froth.ready);
}

/** Opens it with no step taken. */
export async function openPaused(page: Page, address: string): Promise<void> {
  await open(page, address);
  await page.evaluate(() => {
    window.froth.pause();
    window.froth.restart();
  });
}

export const stateOf = (page: Page): Promise<State> => page.evaluate(() => window.froth.state());
export const step = (page: Page, count: number): Promise<void> => page.evaluate((steps) => window.froth.step(steps), count);
export const frames = (page: Page): Promise<unknown> =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export async function bodyNamed(page: Page, name: string): Promise<BodyState> {
  const body = (await stateOf(page)).bodies.find((each) => each.name === name);
  assert.ok(body, `there is no body '${name}'`);
  return body;
}

export function assertNear(value: number, expected: number, margin: number): void {
  assert.ok(Math.abs(value - expected) <= margin, `${value} is not within ${margin} of ${expected}`);
}

export type Pixel = [x: number, y: number];

/** Each call gives all the fingers that are down. */
export async function fingersOn(page: Page): Promise<(type: "touchStart" | "touchMove" | "touchEnd", ...at: Pixel[]) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  return async (type, ...at) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: at.map(([x, y], id) => ({ x, y, id })) });
    await frames(page);
  };
}
