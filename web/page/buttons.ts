import { element, type Toy } from "./program.ts";

const arrows: Record<string, string> = { Left: "←", Right: "→", Up: "↑", Down: "↓" };

/** On a screen that is only touched, buttons stand in for the window's keys, and for those that the toy asks about. */
export class Buttons {
  readonly touchOnly = matchMedia("(pointer: coarse)");
  private readonly keys = new Set<string>();

  constructor(private readonly toy: Toy) {
    element("pause").onclick = () => toy.call("Pause", !toy.status().flags.has("paused"));
    element("restart").onclick = () => toy.call("Restart");
    element("renderer").onclick = () => toy.call("NextRenderer");
    element("inspector").onclick = () => toy.call("ToggleInspector");
  }

  update(): void {
    const { flags, keys } = this.toy.status();
    element("controls").hidden = !this.touchOnly.matches || flags.has("editing");
    element("keys").hidden = !this.touchOnly.matches || (flags.has("inspecting") && flags.has("paused"));
    element("keys").style.marginBottom = flags.has("inspecting") ? "48px" : "";
    element("controls").classList.toggle("aside", flags.has("inspecting"));
    element("pause").classList.toggle("paused", flags.has("paused"));
    element("pause").ariaLabel = flags.has("paused") ? "Resume" : "Pause";
    element("inspector").hidden = !flags.has("inspectable");
    if (!flags.has("typing")) element("typing").blur();
    for (const key of keys) if (!this.keys.has(key)) this.addKey(key);
  }

  private addKey(key: string): void {
    this.keys.add(key);
    const button = Object.assign(document.createElement("button"), { textContent: arrows[key] ?? key, ariaLabel: key });
    if (key in arrows) button.style.gridArea = key;
    for (const type of ["pointerdown", "pointerup", "pointercancel"] as const) {
      button.addEventListener(type, (event) => {
        event.preventDefault();
        this.toy.call("Key", key, button.classList.toggle("held", type === "pointerdown"));
      });
    }
    button.oncontextmenu = (event) => event.preventDefault();
    element(key in arrows ? "arrows" : "actions").append(button);
  }
}
