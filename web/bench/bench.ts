// Times Froth's WebAssembly in Node, on one thread, beside the npm packages and the native program.

import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import type { Program } from "../page/program.ts";
import { built } from "../tools/gallery.ts";
import { type Contender, type Part, rivals } from "./engines.ts";

const program = await (createRequire(import.meta.url)(built("web/bin/bench.js")) as () => Promise<Program>)();
const froth: Contender = {
  step: () => void program.ccall("step", null, [], []),
  meanHeight: () => program.ccall("meanHeight", "number", [], []) as number,
};

/** The median ms of each one's step. They take turns, so that the machine's moods hit all alike. */
function race(contenders: Contender[], rounds: number): number[] {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    contenders.forEach((contender, i) => {
      const start = performance.now();
      for (let step = 0; step < 5; step++) contender.step();
      times[i].push((performance.now() - start) / 5);
    });
  }
  return times.map((each) => each.sort((a, b) => a - b)[rounds >> 1]);
}

// These come first, so that they run in a fresh process, as the native ones do.
program.ccall("buildCloud", null, [], []);
const [inPage] = race([froth], 21);
const report = execFileSync(built("bin/froth-bench"), ["particles/1-thread", "--json"], { encoding: "utf8" });
const native = (JSON.parse(report) as { milliseconds: { froth: number } }[])[0].milliseconds.froth;
console.log(`a million particles: Froth ${inPage.toFixed(2)} ms, native ${native.toFixed(2)} ms`);
console.log(`    ${(inPage / native).toFixed(2)} times as long (at most 3)${inPage > 3 * native ? "  MISSED" : ""}`);

for (const scene of ["pyramid", "pile"]) {
  const parts = JSON.parse(program.ccall("buildHeap", "string", ["string"], [scene]) as string) as Part[];
  const contenders = [froth, ...await Promise.all(rivals.map(({ build }) => build(parts)))];
  race(contenders, 24); // two seconds, in which the pile lands
  const [own, ...others] = race(contenders, 21);
  console.log(`${scene}: Froth ${own.toFixed(2)} ms, mean height ${froth.meanHeight().toFixed(2)} m`);
  rivals.forEach(({ name, goal }, i) => {
    const ratio = others[i] / own;
    console.log(`    ${ratio.toFixed(2)} times as fast as ${name} (at least ${goal})${ratio < goal ? "  MISSED" : ""}: `
      + `${others[i].toFixed(2)} ms, mean height ${contenders[i + 1].meanHeight().toFixed(2)} m`);
  });
}
