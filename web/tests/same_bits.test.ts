import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test as plainTest } from "node:test";
import { readGallery } from "../tools/gallery.ts";
import { built, desktop, exported, froth, openPaused, site, type State, stateOf, step, test } from "./rig.ts";

const small = { viewport: { width: 320, height: 200 } };
const nativeHash = (...scene: string[]) => (JSON.parse(froth("sim", ...scene, "--seconds", "2")) as State).hash;

plainTest("the pinned hashes hold in WebAssembly", () => {
  assert.match(execFileSync(process.execPath, [built("web/bin/hash_tests.js")], { encoding: "utf8" }), /All tests passed/);
});

test("each Lua toy has its native hash", small, async (page) => {
  const toys = readGallery().flatMap(({ demos }) => demos).filter(({ file }) => file.endsWith(".lua"));
  assert.ok(toys.length >= 10);
  for (const { name } of toys) {
    await openPaused(page, site(`player.html#demo=${name}`));
    await step(page, 120);
    assert.equal((await stateOf(page)).hash, nativeHash(name), name);
  }
});

test("an exported demo, Lua toy or imported file has its native hash", desktop, async (page) => {
  const wide = ["--engine", "wide"];
  for (const scene of ["dam-break", "../examples/lua/tutorial.lua", "../tests/scenes/samples/level.svg"]) {
    await openPaused(page, exported(scene, ...wide));
    await step(page, 120);
    assert.equal((await stateOf(page)).hash, nativeHash(scene, ...wide), scene);
  }
});
