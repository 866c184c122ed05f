import { Buttons } from "./buttons.ts";
import type { Host } from "./host.ts";
import { pollGamepads } from "./pointers.ts";
import { element, type Toy } from "./program.ts";

/** Covers the toy with a message, or with none uncovers it. */
export function showNotice(message?: string): void {
  element("notice").hidden = message === undefined;
  element("progress").hidden = true;
  element("message").textContent = message ?? "";
}

/** More pixels than these cost more than they show. */
const mostPixels = 3840 * 2160;

/** Draws the first frame now, and then one whenever the toy can be seen. `failed` is told if the program breaks. */
export function runFrames(toy: Toy, host: Host, failed: (error: unknown) => void): void {
  const canvas = element<HTMLCanvasElement>("canvas");
  const buttons = new Buttons(toy);
  let inView = true;
  let lost = false;
  let request: number | undefined;
  let lastTime: number | undefined;

  const draw = (seconds: number) => {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(side, 1));
    const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height)));
    const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side * density)));
    if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });
    pollGamepads(toy);
    toy.call("Frame", seconds, columns, rows, columns / width, !buttons.touchOnly.matches);
    buttons.update();
  };
  const frame = (time: number) => {
    try {
      draw((time - (lastTime ?? time)) / 1000);
    } catch (error) {
      return failed(error);
    }
    lastTime = time;
    request = requestAnimationFrame(frame);
  };
  const restOrRun = () => {
    if (request !== undefined) cancelAnimationFrame(request);
    request = lastTime = undefined;
    if (document.hidden || !inView || lost) return host.speaker.rest();
    host.speaker.resume();
    request = requestAnimationFrame(frame);
  };

  document.addEventListener("visibilitychange", restOrRun);
  new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    restOrRun();
  }).observe(canvas);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for it back
    lost = true;
    showNotice("The browser has taken the graphics away for now. The toy waits.");
    restOrRun();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    toy.call("RestoreGraphics");
    lost = false;
    showNotice();
    restOrRun();
  });
  draw(0);
  showNotice();
  restOrRun();
}
