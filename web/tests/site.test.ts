import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test as plainTest } from "node:test";
import { built, desktop, froth, output, phone, site, test } from "./rig.ts";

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
