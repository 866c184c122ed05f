// What docs/gallery.md says of the demos, and where their code is.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const checkout = new URL("../../", import.meta.url);
export const built = (path: string): string => fileURLToPath(new URL(`build/${path}`, checkout));
export const read = (path: string): string => readFileSync(new URL(path, checkout), "utf8");

export interface Demo {
  name: string;
  about: string;
  /** From the top of the checkout. */
  file: string;
}

export interface Section {
  title: string;
  demos: Demo[];
}

function fileOf(name: string): string {
  const own = [`demos/toys/${name}.lua`, `demos/scenes/${name.replaceAll("-", "_")}.cpp`];
  // The stock effects share a few files.
  const shared = readdirSync(new URL("demos/scenes", checkout)).map((file) => `demos/scenes/${file}`);
  const file = own.find((path) => existsSync(new URL(path, checkout))) ?? shared.find((path) => read(path).includes(`{"${name}",`));
  if (!file) throw new Error(`The gallery shows '${name}', but no file in demos has it.`);
  return file;
}

export function readGallery(): Section[] {
  return read("docs/gallery.md").split(/^## /m).slice(1).map((section) => ({
    title: section.slice(0, section.indexOf("\n")),
    demos: [...section.matchAll(/\| `([\w-]+)`: ([^|]+?) (?=\|)/g)].map(([, name, about]) => ({
      name,
      about: about.replace(/\[(.+?)]\(.+?\)/g, "$1"),
      file: fileOf(name),
    })),
  })).filter(({ demos }) => demos.length > 0);
}
