import type { Host } from "./host.ts";
import { element, type Toy } from "./program.ts";

const otherNames: Record<string, string> = {
  " ": "Space", Escape: "Esc", PageUp: "Page Up", PageDown: "Page Down", Control: "Ctrl", Meta: "Ctrl",
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down",
};

/** Froth's name. A letter is the one on the key, unless the layout is not Latin. */
function nameOf(event: KeyboardEvent): string {
  if (/^[a-z]$/i.test(event.key)) return event.key.toUpperCase();
  return otherNames[event.key] ?? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? event.key;
}

export function listenToKeys(toy: Toy, host: Host): void {
  const stage = element("stage");
  const held = new Map<string, string>();
  const tap = (name: string) => [true, false].forEach((down) => toy.call("Key", name, down));
  const type = (text: string) => [...text].forEach((letter) => toy.call("Type", letter.codePointAt(0) ?? 0));
  const isOurs = (event: Event) => event.target === document.body || event.target === element("canvas") || event.target === element("typing");

  addEventListener("keydown", (event) => {
    if (!isOurs(event)) return;
    host.speaker.wake();
    const name = nameOf(event);
    const { flags } = toy.status();
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph") && !["Ctrl", "Alt"].includes(name);
    // A shortcut is the browser's, unless the inspector has it too. Pasting waits for its own event.
    if (isChord && !(flags.has("inspecting") && toy.ask("TakesChord", name))) return;
    if (isChord && name === "V") return;
    const taken = isChord || toy.ask("Takes", name);
    if (!event.repeat) {
      held.set(event.code, name);
      toy.call("Key", name, true);
    }
    if (flags.has("typing") && !isChord && [...event.key].length === 1) type(event.key);
    if (taken) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    const name = held.get(event.code);
    if (held.delete(event.code) && name) toy.call("Key", name, false);
    // macOS tells of no other release while Cmd is down.
    if (event.key === "Meta") toy.call("ReleaseAll");
  });
  addEventListener("paste", (event) => {
    if (!isOurs(event) || !toy.status().flags.has("inspecting")) return;
    host.pasted = event.clipboardData?.getData("text") || host.pasted;
    tap("V");
    event.preventDefault();
  });
  addEventListener("blur", () => toy.call("ReleaseAll"));
  stage.addEventListener("focusout", (event) => {
    if (!stage.contains(event.relatedTarget as Node | null)) toy.call("ReleaseAll");
  });

  // A phone's keyboard sends text, not keys.
  element("typing").addEventListener("beforeinput", (event) => {
    if (event.inputType === "deleteContentBackward") tap("Backspace");
    else type(event.data ?? "");
    event.preventDefault();
  });
}
