import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { assertNear, desktop, fingersOn, frames, froth, open, openPaused, output, type Pixel, site, type State, stateOf, step, tablet, test } from "./rig.ts";

const playground = site("playground.html");
const banks = JSON.stringify({
  froth: 1,
  world: { engine: "wide" },
  camera: { center: [0, 3], size: [18, 10] },
  forces: ["gravity"],
  bodies: [[-6, 1.5, 8, 3], [7, 1.5, 10, 3], [0, -0.5, 30, 1]].map(([x, y, ...box]) => ({ type: "static", shape: { box }, position: [x, y] })),
});

async function drop(page: Page, name: string, text: string): Promise<void> {
  await page.evaluate(([fileName, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], fileName));
    document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, text]);
}

async function drag(page: Page, tool: string, from: Pixel, to: Pixel = from): Promise<void> {
  await page.mouse.move(...from);
  await page.keyboard.press(tool);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
  await frames(page);
}

/** Finds where the world lies on the screen, by drawing two circles and undoing them. */
async function findPixels(page: Page): Promise<(x: number, y: number) => Pixel> {
  await drag(page, "c", [300, 200]);
  await drag(page, "c", [700, 200]);
  const [[left, top], [right]] = (await stateOf(page)).bodies.slice(-2).map(({ position }) => position);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  const scale = 400 / (right - left);
  return (x, y) => [300 + (x - left) * scale, 200 - (y - top) * scale];
}

const hashOf = async (page: Page) => (await stateOf(page)).hash;
const bodiesReach = (page: Page, count: number) => page.waitForFunction((wanted) => window.froth.state().bodies.length === wanted, count);
const told = (page: Page, words: RegExp) => page.locator("dialog[open]", { hasText: words }).waitFor();

test("a car is drawn, crosses a bridge over water, and is saved, exported, shared and opened again", desktop, async (page) => {
  await open(page, playground);
  await page.screenshot({ path: output("playground.png") });
  await drop(page, "banks.json", banks);
  await bodiesReach(page, 3);
  const at = await findPixels(page);
  await drag(page, "l", at(-1.9, 0.1), at(1.9, 1.5));
  await drag(page, "n", at(-2.1, 2.9), at(2.1, 2.9));
  await drag(page, "b", at(-6.5, 3.4), at(-4.3, 4));
  for (const x of [-6.1, -4.7]) {
    await drag(page, "c", at(x, 3.5), at(x, 3.02));
    await drag(page, "m", at(x, 3.5));
  }
  const built = await hashOf(page);
  await page.keyboard.down("ArrowRight");
  await step(page, 100);
  await frames(page);
  await page.screenshot({ path: output("car.png") });
  await step(page, 80);
  await page.keyboard.up("ArrowRight");
  const [x, y] = (await stateOf(page)).bodies.at(-3)?.position ?? [0, 0];
  assert.ok(x > 3, `the car is at ${x}`);
  assertNear(y, 3.7, 0.1);
  await page.keyboard.press("Escape");
  assert.equal(await hashOf(page), built);

  for (const [keys, name] of [["Control+s", "car.json"], ["Control+e", "car.html"]]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press(keys)]);
    await download.saveAs(output(name));
  }
  assert.equal((JSON.parse(froth("sim", output("car.json"), "--seconds", "0")) as State).hash, built);
  await page.getByText("Share").click();
  await told(page, /whole toy/);
  const link = await page.locator("#link").inputValue();

  await open(page, playground);
  assert.equal(await hashOf(page), built, "after a reload");
  await page.addInitScript(() => location.protocol === "file:" && localStorage.clear());
  await open(page, link);
  await page.waitForFunction((hash) => window.froth.state().hash === hash, built);
  await openPaused(page, pathToFileURL(output("car.html")).href);
  assert.equal(await hashOf(page), built, "in the exported page");
});

test("Lua runs as it is typed, and an error keeps the last good version", desktop, async (page) => {
  await open(page, playground);
  const count = (await stateOf(page)).bodies.length;
  await page.locator("#toggle").click();
  await page.locator(".cm-content").click();
  await page.keyboard.insertText("world:addBody{position = {3, 5}}\n");
  await bodiesReach(page, count + 1);
  await page.keyboard.insertText("world:addBdy{}");
  await page.locator("#problem", { hasText: /:2:.*addBody/s }).waitFor();
  await page.screenshot({ path: output("lua-error.png") });
  await open(page, playground);
  assert.equal((await stateOf(page)).bodies.length, count + 1);
  assert.match(await page.locator("#code").textContent() ?? "", /addBdy/);
});

test("an example opens with its script", desktop, async (page) => {
  await open(page, playground);
  // With no frame between the two.
  await page.getByLabel("Examples").evaluate((choice: HTMLSelectElement) => {
    choice.value = "bathtub";
    choice.dispatchEvent(new Event("change"));
    window.froth.step(60);
  });
  await page.locator(".cm-content", { hasText: /addParticles/ }).waitFor();
  await page.waitForTimeout(1000);
  await page.screenshot({ path: output("example.png") });
  assertNear((await stateOf(page)).time, 1, 1e-3);
});

test("a link that is broken or too large gets a message", desktop, async (page) => {
  const linkTo = (text: string) => `${playground}#toy=${gzipSync(text).toString("base64url")}`;
  await open(page, linkTo(banks).slice(0, -9));
  await told(page, /cut short/);
  await page.keyboard.press("Escape");
  for (const [link, words] of [[`${playground}#toy=%%%`, /broken/], [linkTo(" ".repeat(20 << 20)), /unpacks to more/],
    [`${playground}#toy=${"A".repeat(100_001)}`, /a link holds/]] as const) {
    await page.goto(link);
    await told(page, words);
    await page.keyboard.press("Escape");
  }
  await drop(page, "large.lua", `world:addBody{} -- ${randomBytes(100_000).toString("hex")}`);
  await bodiesReach(page, 1);
  await page.getByText("Share").click();
  await told(page, /too large for a link/);
});

test("a finger draws on a tablet", tablet, async (page) => {
  await open(page, playground);
  const count = (await stateOf(page)).bodies.length;
  const touch = await fingersOn(page);
  const { y: top } = await page.locator("canvas").boundingBox() ?? { y: 0 };
  await touch("touchStart", [24, top + 144]); // the box, fourth in the one column
  await touch("touchEnd");
  await touch("touchStart", [400, 400]);
  await touch("touchMove", [500, 450]);
  await touch("touchEnd");
  await page.screenshot({ path: output("tablet.png") });
  assert.equal((await stateOf(page)).bodies.length, count + 1);
});
