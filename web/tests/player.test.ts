import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test as plainTest } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  assertNear, bodyNamed, built, desktop, exported, fingersOn, frames, open, openPaused, output, phone, stateOf, step, test, write,
} from "./rig.ts";

// Ten meters fill the shorter side of the page.
const puck = write("puck.lua", `
world:setCamera{size = {10, 10}}
local puck = world:addBody{name = "puck", shape = Circle{1}}
world:addGlobalForceGenerator(field(function(s) return s.velocity * s.mass * -5 end))
world:addBehavior(function() if world:input():down("Left") then puck:setVelocity{-1, 0} end end)`);

plainTest("pages are as small as the manual says", () => {
  const size = (file: string | URL) => gzipSync(readFileSync(file)).length;
  assert.ok(size(built("web/bin/first_program.html")) <= 1e6, `${size(built("web/bin/first_program.html"))} bytes`);
  assert.ok(size(new URL(exported(puck))) <= 2e6, `${size(new URL(exported(puck)))} bytes`);
});

test("the starter's program runs as a page", desktop, async (page) => {
  await openPaused(page, pathToFileURL(built("web/bin/first_program.html")).href);
  await step(page, 60);
  assertNear((await stateOf(page)).bodies[1].velocity[1], -9.81, 0.01);
  await page.screenshot({ path: output("first-program.png") });
});

test("the mouse drags, and only keys that are used are taken", desktop, async (page) => {
  await open(page, exported(puck));
  await page.mouse.move(640, 360);
  await page.mouse.down();
  await frames(page);
  await page.mouse.move(640 + 144, 360 - 72);
  await step(page, 120);
  await page.mouse.up();
  assertNear((await bodyNamed(page, "puck")).position[0], 2, 0.05);
  assertNear((await bodyNamed(page, "puck")).position[1], 1, 0.05);

  const isTaken = (key: string, ctrlKey = false) => page.evaluate((init) => {
    const taken = !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
    document.body.dispatchEvent(new KeyboardEvent("keyup", { ...init, bubbles: true }));
    return taken;
  }, { key, code: key, ctrlKey });
  assert.deepEqual([await isTaken("ArrowLeft"), await isTaken("ArrowDown"), await isTaken("F5"), await isTaken("r", true)], [true, false, false, false]);
  await page.keyboard.down("ArrowLeft");
  await step(page, 60);
  assert.ok((await bodyNamed(page, "puck")).position[0] < 1.2);
});

test("the inspector opens, and a screenshot is a download", desktop, async (page) => {
  await open(page, exported("water-mill", "--engine", "box2d"));
  await page.keyboard.press("i");
  await step(page, 60);
  await frames(page);
  await page.screenshot({ path: output("inspector.png") });
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("F12")]);
  assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
});

test("on a phone one finger drags, two zoom, and keys have buttons", phone, async (page) => {
  await open(page, exported(puck));
  assert.equal(await page.evaluate(() => document.querySelector("canvas")?.width), 780);
  const touch = await fingersOn(page);
  await touch("touchStart", [170, 200], [220, 200]);
  await touch("touchMove", [145, 380], [245, 380]);
  await touch("touchEnd");
  // That doubled the 39 pixels to a meter, and took the point under the fingers down by 180.
  await touch("touchStart", [195, 740]);
  await touch("touchMove", [195 + 78, 740]);
  await step(page, 120);
  await touch("touchEnd");
  assertNear((await bodyNamed(page, "puck")).position[0], 1, 0.05);

  const button = await page.getByLabel("Left").boundingBox();
  assert.ok(button);
  await touch("touchStart", [button.x + 20, button.y + 20]);
  await step(page, 60);
  assert.ok((await bodyNamed(page, "puck")).position[0] < 0.2);
  await page.screenshot({ path: output("phone.png") });
});

test("a gamepad's sticks and buttons reach a script", desktop, async (page) => {
  await openPaused(page, exported(write("pad.lua", `
    local ship = world:addBody{name = "ship"}
    world:addBehavior(function()
      local pad = world:input():gamepad(1)
      if pad:down("start") then ship:setVelocity(pad.leftStick * pad.rightTrigger) end
    end)`)));
  // Chromium cannot emulate one.
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 9, value: index === 7 ? 0.5 : 0 }));
    navigator.getGamepads = () => [{ buttons, axes: [0.6, -0.8, 0, 0] } as unknown as Gamepad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await frames(page);
  await step(page, 1);
  const [x, y] = (await bodyNamed(page, "ship")).velocity;
  assertNear(x, 0.3, 0.001);
  assertNear(y, 0.4, 0.001);
});

test("a title, a name and a script stay text", desktop, async (page) => {
  const nasty = "</script></title><!--<script>window.broken = 1</script> & é";
  await open(page, exported(write("nasty.lua", `world:addBody{name = "${nasty}"}`), "--title", nasty));
  assert.equal(await page.title(), nasty);
  await bodyNamed(page, nasty);
  assert.equal(await page.evaluate("window.broken"), undefined);
});

test("it survives a lost context", { viewport: { width: 640, height: 360 } }, async (page) => {
  await openPaused(page, exported("toy-chest"));
  await frames(page);
  const clip = { x: 0, y: 40, width: 640, height: 320 };
  const before = await page.screenshot({ clip });
  const loser = await page.evaluateHandle(() => document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"));
  await loser.evaluate((extension) => extension?.loseContext());
  await page.getByText("taken the graphics away").waitFor();
  await loser.evaluate((extension) => extension?.restoreContext());
  await page.locator("#notice").waitFor({ state: "hidden" });
  await frames(page);
  assert.ok(before.equals(await page.screenshot({ clip })));
});

test("in another page, it rests while it cannot be seen", desktop, async (page) => {
  await page.goto(pathToFileURL(write("host.html", `<iframe src="${exported(puck)}"></iframe><p style="height: 5000px">`)).href);
  const time = () => page.frames()[1].evaluate(() => window.froth.ready.then(() => window.froth.state().time));
  await page.frames()[1].waitForFunction(() => window.froth.ready.then(() => window.froth.state().time > 0));
  await page.evaluate(() => scrollTo(0, 4000));
  await frames(page);
  await frames(page);
  await page.waitForTimeout(500);
  const rested = await time();
  await page.waitForTimeout(500);
  assert.equal(await time(), rested);
  await page.evaluate(() => scrollTo(0, 0));
  while (await time() === rested) await frames(page);
});

test("it explains a bad scene, a page that was cut short, and a browser with no WebGL2", desktop, async (page) => {
  const whole = readFileSync(new URL(exported(puck)), "utf8");
  const says = async (text: string, words: RegExp) => {
    await page.goto(pathToFileURL(write("bad.html", text)).href);
    await page.locator("#message", { hasText: words }).waitFor();
  };
  await says(whole.replace("s.velocity *", "s.velocity * *"), /puck\.lua:4/);
  await says(whole.slice(0, whole.length / 2), /not whole/);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await says(whole, /WebGL ?2/);
});
