import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { exported, frames, froth, openPaused, output, step, test, write } from "./rig.ts";

/** Of the color channels, out of 255. */
function meanDifference(a: PNG, b: PNG): number {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  return a.data.reduce((sum, value, i) => sum + (i % 4 === 3 ? 0 : Math.abs(value - b.data[i])), 0) / (a.width * a.height * 3);
}

/** Leaves out the window's own line of text and its widgets, which `froth render` does not draw. */
function middleOf(file: Buffer): PNG {
  const middle = new PNG({ width: 640, height: 280 });
  PNG.bitblt(PNG.sync.read(file), middle, 0, 40, 640, 280, 0, 0);
  return middle;
}

const blank = () => {
  froth("render", write("blank.json", '{"froth": 1}'), "--size", "640x360", "-o", output("blank.png"));
  return middleOf(readFileSync(output("blank.png")));
};

const cases = [["toy-chest", "sprite"], ["bridge", "wireframe"], ["car", "debug"], ["bungee", "forces"], ["orbits", "sprite"],
  ["jellies", "sprite"], ["blending", "sprite"], ["fire", "sprite"], ["platformer", "sprite"], ["plinko", "sprite"]];

for (const [demo, renderer] of cases) {
  test(`${demo} looks as on the bitmap canvas, with the ${renderer} renderer`, { viewport: { width: 640, height: 360 } }, async (page) => {
    await openPaused(page, exported(demo, "--renderer", renderer));
    await step(page, 60);
    await frames(page);
    const shown = middleOf(await page.screenshot({ path: output(`${demo}-page.png`) }));
    froth("render", demo, "--renderer", renderer, "--seconds", "1", "--size", "640x360", "-o", output(`${demo}-bitmap.png`));
    const wanted = middleOf(readFileSync(output(`${demo}-bitmap.png`)));
    const [off, ink] = [meanDifference(shown, wanted), meanDifference(blank(), wanted)];
    assert.ok(off < Math.min(2, ink / 3), `they differ by ${off}, and the picture differs from an empty one by ${ink}`);
  });
}
