// Joins a program that Emscripten has linked with the page's own code, as one file.
// Usage: assemble STEM OUT.html TITLE, where STEM.js and STEM.wasm are the program.

import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);

/** Each of the `constants` is a global name in the code. */
export function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const options = { entryPoints: [fileURLToPath(new URL(entry, root))], bundle: true, minify: true, target: "es2022", define };
  return buildSync({ ...options, write: false }).outputFiles[0].text.trim();
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** Fills each {{name}}, in one pass, so that no value is taken for a template. */
export function fill(template: string, values: Record<string, string>): string {
  return template.replace(/{{(\w+)}}/g, (_, name: string) => values[name]);
}

export interface Program {
  loader: string;
  /** The WebAssembly, gzipped. */
  packed: Buffer;
}

/** Zopfli takes seconds, so what it made is kept beside the program. */
export async function readProgram(stem: string): Promise<Program> {
  const [source, kept] = [`${stem}.wasm`, `${stem}.wasm.gz`];
  if (!existsSync(kept) || statSync(kept).mtimeMs <= statSync(source).mtimeMs) {
    writeFileSync(kept, await gzipAsync(readFileSync(source), { numiterations: 1 }));
  }
  return { loader: readFileSync(`${stem}.js`, "utf8"), packed: readFileSync(kept) };
}

export interface Page {
  program: Program;
  title: string;
  notices: string;
  script?: string;
  style?: string;
  /** Without it, the page still has to be given the scripts of the program. */
  hasProgram?: boolean;
}

export function assemble({ program: { loader, packed }, title, notices, script = bundle("page/main.ts"), style = bundle("page/page.css"), hasProgram = true }: Page): string {
  const partSize = 60_000;
  const parts = Array.from({ length: Math.ceil(packed.length / partSize) }, (_, i) => packed.subarray(i * partSize, (i + 1) * partSize));
  const inScript = (code: string) => code.replace(/<(\/script|!--)/gi, "\\x3c$1");
  return fill(readFileSync(new URL("page/page.html", root), "utf8"), {
    title: escapeHtml(title),
    style,
    script: inScript(script),
    parts: String(parts.length),
    notices,
    program: !hasProgram ? "" : [
      `<script id="program">${inScript(loader)}</script>`,
      ...parts.map((part) => `<script class="part" type="text/plain">${part.toString("base64")}</script>`),
    ].join("\n"),
  });
}

/** The licenses that must go with a program that has Froth in it. */
export function noticesIn(folder: URL): string {
  return ["LICENSE", "NOTICES"].map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [stem, output, title] = process.argv.slice(2);
  writeFileSync(output, assemble({ program: await readProgram(stem), title, notices: noticesIn(root) }));
}
