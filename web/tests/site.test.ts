import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test as plainTest } from "node:test";
import { read } from "../tools/gallery.ts";
import { built, desktop, froth, openPaused, output, phone, site, stateOf, step, test } from "./rig.ts";

plainTest("the site has a page for each demo, and no dead link", () => {
  const pages = readdirSync(built("web/site")).filter((name) => /^(index|gallery|demo-.*)\.html$/.test(name));
  for (const demo of froth("list").trim().split("\n")) assert.ok(pages.includes(`demo-${demo}.html`), demo);
  for (const page of pages) {
    for (const [, link] of readFileSync(built(`web/site/${page}`), "utf8").matchAll(/ (?:href|src)="(?!data:)([^"#]+)/g)) {
      assert.ok(existsSync(built(`web/site/${link}`)), `${page} links to ${link}`);
    }
  }
});

for (const [name, device] of Object.entries({ desktop, phone })) {
  test(`the site fits a ${name}, and its toys run`, device, async (page) => {
    for (const shown of ["index", "gallery", "demo-plinko"]) {
      await page.goto(site(`${shown}.html`));
      for (const toy of page.frames().slice(1)) {
        const time = await toy.evaluate(() => window.froth.ready.then(() => {
          window.froth.pause();
          window.froth.step(60);
          return window.froth.state().time;
        }));
        assert.ok(time > 0.99);
      }
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport?.width);
      await page.screenshot({ path: output(`${shown}-${name}.png`), fullPage: shown === "index" });
    }
  });
}

test("each example of the manual runs in a page", { viewport: { width: 640, height: 360 } }, async (page) => {
  // WebGL in software takes minutes to draw the swirl's million particles.
  for (const example of read("web/examples/list.txt").trim().split("\n").filter((name) => name !== "swirl.cpp")) {
    await openPaused(page, `${site("examples.html")}#example=${example}`);
    await step(page, 60);
    const { time, bodies, particles } = await stateOf(page);
    assert.ok(time > 0.99 && bodies.length + particles.length > 0, example);
  }
});
