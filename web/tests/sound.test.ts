import assert from "node:assert/strict";
import { test as plainTest } from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { installEar } from "./ear.ts";
import { assertNear, exported, launchOptions, open, test, write } from "./rig.ts";

const small = { viewport: { width: 320, height: 240 } };

/** A WAV file of a sine at half of full scale. */
function tone(hertz: number, seconds: number): Uint8Array {
  const rate = 22050;
  const samples = Int16Array.from({ length: seconds * rate }, (_, i) => 16384 * Math.sin((2 * Math.PI * hertz * i) / rate));
  const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
  const [monoPcm, sixteenBits] = [0x1_0001, 0x10_0002];
  return Buffer.concat([
    Buffer.from("RIFF"), words(36 + samples.byteLength), Buffer.from("WAVEfmt "), words(16, monoPcm, rate, 2 * rate, sixteenBits),
    Buffer.from("data"), words(samples.byteLength), new Uint8Array(samples.buffer),
  ]);
}

write("tone.wav", tone(440, 5));
const humming = write("humming.lua", `world:addBehavior(Emitter{effect = {rate = 5, loopSound = "tone.wav"}})`);
const isLoud = () => window.heard().level > 0.01;
const isSilent = () => window.heard().level === 0;

test("a script plays a built-in sound, and a file at a volume and a pitch", small, async (page) => {
  await page.addInitScript(installEar);
  await open(page, exported(write("piano.lua", `
    world:addBehavior(function()
      if world:input():pressed("K") then playSound(world, "boom") end
      if world:input():pressed("T") then playSound(world, "tone.wav", {volume = 0.5, pitch = 2}) end
    end)`)));
  await page.keyboard.press("k");
  await page.waitForFunction(isLoud);
  await page.waitForFunction(isSilent);
  await page.keyboard.press("t");
  await page.waitForFunction(isLoud);
  await wait(300);
  const { pitch, level } = await page.evaluate(() => window.heard());
  assertNear(pitch, 880, 6);
  assertNear(level, 0.25, 0.01);
});

test("a loop is silent while its toy is paused or out of view, even if it is sent keys", small, async (page) => {
  await page.addInitScript(installEar);
  await page.goto(pathToFileURL(write("humming-host.html", `<iframe src="${exported(humming)}"></iframe><p style="height: 5000px">`)).href);
  const toy = page.frames()[1];
  await toy.evaluate(() => window.froth.ready);
  await page.mouse.click(100, 100);
  await toy.waitForFunction(isLoud);
  await page.keyboard.press("p");
  await toy.waitForFunction(isSilent);
  await page.keyboard.press("p");
  await toy.waitForFunction(isLoud);

  await page.evaluate(() => scrollTo(0, 4000));
  await toy.waitForFunction(isSilent, null, { polling: 50 });
  await page.keyboard.press("Shift");
  await wait(500);
  assert.ok(await toy.evaluate(isSilent));
  await page.evaluate(() => scrollTo(0, 0));
  await toy.waitForFunction(isLoud);
});

// Playwright makes each of its pages think that it is seen, so Puppeteer drives this one.
plainTest("sound waits for a click, and in a hidden tab the toy rests in silence", async (context) => {
  const browser = await puppeteer.launch({ ...launchOptions, pipe: true, defaultViewport: small.viewport });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const complaints: unknown[] = [];
  page.on("console", (message) => /error|AudioContext/.test(message.type() + message.text()) && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error));
  await page.evaluateOnNewDocument(`globalThis.__name = (value) => value; (${installEar})()`);
  await page.goto(exported(humming));

  // The drivers' own calls count as gestures.
  const session = await page.createCDPSession();
  const expression = "froth.ready.then(() => new Promise((resolve) => setTimeout(resolve, 1000))).then(() => heard().level)";
  assert.equal((await session.send("Runtime.evaluate", { expression, awaitPromise: true })).result.value, 0);
  await page.mouse.click(100, 100);
  await page.waitForFunction(isLoud);

  const time = () => page.evaluate(() => window.froth.state().time);
  await (await browser.newPage()).bringToFront();
  await page.waitForFunction(() => document.hidden && window.heard().level === 0, { polling: 50 });
  const rested = await time();
  await wait(2000);
  assert.equal(await time(), rested);

  await page.evaluate(`globalThis.timeOnReturn = new Promise((resolve) =>
    addEventListener("visibilitychange", () => requestAnimationFrame(() => resolve(froth.state().time)))); 0`);
  await page.bringToFront();
  assert.equal(await page.evaluate("timeOnReturn"), rested, "it must not catch up on the time that it was away");
  await page.waitForFunction(isLoud);
  await page.waitForFunction((since) => window.froth.state().time > since, {}, rested);
  assert.deepEqual(complaints, []);
});
