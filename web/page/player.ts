import { runFrames, showNotice } from "./frames.ts";
import { Host } from "./host.ts";
import { listenToKeys } from "./keyboard.ts";
import { listenToPointers } from "./pointers.ts";
import { loadProgram, Toy } from "./program.ts";

/** What a page gives its host, as `window.froth`. */
export interface Froth {
  /** Kept once the first frame is drawn. */
  ready: Promise<void>;
  pause(): void;
  resume(): void;
  /** A paused toy stays paused. */
  restart(): void;
  step(count?: number): void;
  /** What `froth sim` prints. */
  state(): { time: number; hash: string; joints: number; bodies: BodyState[]; particles: { name: string; count: number }[] };
}

export interface BodyState {
  name: string;
  type: string;
  position: [number, number];
  velocity: [number, number];
  angle: number;
}

declare global {
  interface Window {
    froth: Froth;
  }
}

export const host = new Host();
const complaints: string[] = [];

function describe(error: unknown): string {
  if (error instanceof Error) return error.message;
  return host.program?.getExceptionMessage(error).findLast(Boolean) ?? String(error);
}

function fail(error: unknown): void {
  host.speaker.rest();
  showNotice(`This toy cannot go on.\n\n${describe(error)}`);
}

async function start(settings: () => string): Promise<Toy> {
  const printErr = (line: string) => {
    complaints[0] = line.replace(/^froth: /, "");
    console.warn(line);
  };
  const program = (host.program = await loadProgram({ host, printErr }));
  program.FS.writeFile("/toy.settings", settings());
  try {
    program.callMain();
  } catch (error) {
    // The program leaves main by a trap, on purpose, once it runs.
    if (!host.running) throw new Error(describe(error));
  }
  if (!host.running) throw new Error(complaints[0] ?? "The program ended without showing anything.");
  return new Toy(program);
}

/** Runs the page's program on the settings, and gives the toy once its first frame is drawn. */
export function play(settings: () => string): Promise<Toy> {
  let toy: Toy | undefined;
  let paused: boolean | undefined;
  const running = start(settings).then((started) => {
    if (paused !== undefined) started.call("Pause", paused);
    listenToKeys(started, host);
    listenToPointers(started, host);
    runFrames(started, host, fail);
    return (toy = started);
  });
  const readyToy = () => {
    if (!toy) throw new Error("The toy is not ready: await froth.ready first.");
    return toy;
  };
  window.froth = {
    ready: running.then(() => undefined),
    pause: () => toy?.call("Pause", true) ?? void (paused = true),
    resume: () => toy?.call("Pause", false) ?? void (paused = false),
    restart: () => toy?.call("Restart"),
    step(count = 1) {
      if (!Number.isInteger(count) || count < 0 || count > 10_000_000) {
        throw new RangeError(`The number of steps is ${count}, but must be a whole number from 0 to 10,000,000.`);
      }
      const problem = readyToy().text("Step", count);
      if (problem) throw new Error(problem);
    },
    state: () => JSON.parse(readyToy().text("State")) as ReturnType<Froth["state"]>,
  };
  window.froth.ready.catch(fail);
  return running;
}
