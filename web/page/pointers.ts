import type { Host } from "./host.ts";
import { element, type Toy } from "./program.ts";

const mouseButtons = ["Left button", "Middle button", "Right button"];

interface Point {
  x: number;
  y: number;
}

function placeOf(event: MouseEvent): Point {
  const { left, top } = element("canvas").getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function listenToMouse(toy: Toy, canvas: HTMLElement): void {
  const point = (event: MouseEvent) => toy.call("Point", placeOf(event).x, placeOf(event).y);
  for (const [type, down] of [["mousedown", true], ["mouseup", false]] as const) {
    (down ? canvas : window).addEventListener(type, (event) => {
      point(event as MouseEvent);
      toy.call("Key", mouseButtons[(event as MouseEvent).button] ?? "", down);
    });
  }
  addEventListener("mousemove", point);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    // Within another page, the wheel scrolls that page until the toy has been clicked.
    if (window.parent !== window && !document.hasFocus()) return;
    point(event);
    toy.call("Scroll", -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
    event.preventDefault();
  }, { passive: false });
}

/** One finger is the mouse. Two pan and zoom. */
function listenToFingers(toy: Toy, canvas: HTMLElement): void {
  const fingers = new Map<number, Point>();
  const span = () => {
    const [a, b] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) };
  };
  let dragging = false;
  const drag = (down: boolean) => {
    if (dragging !== down) toy.call("Key", mouseButtons[0], (dragging = down));
  };

  const follow = (event: PointerEvent) => {
    const starts = event.type === "pointerdown";
    if (event.pointerType === "mouse" || !(starts || fingers.has(event.pointerId))) return;
    event.preventDefault(); // or the browser would send mouse events too
    const place = placeOf(event);
    const down = starts || event.type === "pointermove";
    const before = fingers.size === 2 && event.type === "pointermove" ? span() : undefined;
    if (down) fingers.set(event.pointerId, place);
    else fingers.delete(event.pointerId);
    toy.call("Touch", event.pointerId, place.x, place.y, down);
    if (before) {
      const now = span();
      toy.call("Pinch", now.x - before.x, now.y - before.y, now.length / before.length, now.x, now.y);
    }
    if (dragging || (starts && fingers.size === 1)) {
      if (fingers.size > 1 || event.type === "pointercancel") toy.call("CancelDrag");
      else toy.call("Point", place.x, place.y);
      drag(down && fingers.size === 1);
    }
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) canvas.addEventListener(type, follow);
}

export function listenToPointers(toy: Toy, host: Host): void {
  const canvas = element("canvas");
  listenToMouse(toy, canvas);
  listenToFingers(toy, canvas);
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  addEventListener("pointerup", (event) => {
    host.speaker.wake();
    // A phone shows its keyboard only for a real field, and only in a gesture.
    if (event.pointerType === "touch" && event.target === canvas && toy.status().flags.has("typing")) element("typing").focus();
  });
}

/** In the order of Froth's `GamepadButton`, the places in the browser's standard layout. */
const gamepadButtons = [0, 1, 2, 3, 4, 5, 8, 9, 14, 15, 12, 13];

let gamepadSeen = false;
addEventListener("gamepadconnected", () => (gamepadSeen = true));

export function pollGamepads(toy: Toy): void {
  if (!gamepadSeen) return;
  navigator.getGamepads().slice(0, 4).forEach((pad, index) => {
    const bits = gamepadButtons.reduce((sum, button, bit) => sum | (Number(pad?.buttons[button]?.pressed ?? 0) << bit), 0);
    const axis = (which: number) => pad?.axes[which] ?? 0;
    toy.call("Gamepad", index, pad !== null, bits, axis(0), -axis(1), axis(2), -axis(3), pad?.buttons[6]?.value ?? 0, pad?.buttons[7]?.value ?? 0);
  });
}
