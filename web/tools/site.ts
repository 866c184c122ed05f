// Writes the site to build/web/site, from the player in build/web.

import highlighter from "highlight.js";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { assemble, bundle, escapeHtml, fill, noticesIn, readProgram } from "./assemble.ts";
import { built, checkout, type Demo, read, readGallery } from "./gallery.ts";

const site = new URL("build/web/site/", checkout);
const sections = readGallery();
const demos = sections.flatMap((section) => section.demos);

const write = (name: string, text: string) => writeFileSync(new URL(name, site), text);
const code = (file: string) => highlighter.highlight(read(file).trim(), { language: file.endsWith(".lua") ? "lua" : "cpp" }).value;
const sentence = (about: string) => escapeHtml(about[0].toUpperCase() + about.slice(1));

function writePage(name: string, title: string, template: string, values: Record<string, string>): void {
  // `./dev docs` writes the manual, and then runs this again.
  const manual = existsSync(new URL("manual/index.html", site)) ? `<a href="manual/index.html">Manual</a>` : "";
  write(name, fill(read("web/site/frame.html"), { title: escapeHtml(title), manual, content: fill(read(`web/site/${template}`), values) }));
}

function cards(shown: Demo[]): string {
  return shown.map(({ name, about }) => `<a class="card" href="demo-${name}.html"><img src="pictures/${name}.jpg" alt="" loading="lazy">`
    + `<b>${name}</b><span>${sentence(about)}</span></a>`).join("\n");
}

async function writePlayground(): Promise<void> {
  const page = { program: await readProgram(built("web/player")), notices: noticesIn(checkout) };
  const script = bundle("playground/main.ts", {
    markup: read("web/playground/playground.html"),
    examples: Object.fromEntries(demos.filter(({ file }) => file.endsWith(".lua")).map(({ name, file }) => [name, read(file)])),
    emptyPlayer: assemble({ ...page, title: "", hasProgram: false }),
  });
  write("playground.html", assemble({ ...page, title: "Froth playground", script, style: bundle("playground/playground.css") }));
}

mkdirSync(site, { recursive: true });
cpSync(new URL("docs/images/gallery", checkout), new URL("pictures", site), { recursive: true });
for (const page of ["player.html", "examples.html"]) cpSync(built(`web/${page}`), new URL(page, site));
write("site.css", bundle("site/site.css"));
await writePlayground();

const featured = ["dam-break", "galaxy", "plinko", "fruit-slicer", "cloth", "fireworks", "walker", "silk"];
writePage("index.html", "Froth: 2D physics for toys", "front.html", {
  count: String(demos.length),
  cpp: code("starter/main.cpp"),
  lua: code("examples/lua/first_toy.lua"),
  cards: cards(featured.flatMap((name) => demos.filter((demo) => demo.name === name))),
});
writePage("gallery.html", "Froth gallery", "gallery.html", {
  sections: sections.map(({ title, demos }) => `<h2>${escapeHtml(title)}</h2>\n<div class="cards">${cards(demos)}</div>`).join("\n"),
});
for (const { name, about, file } of demos) {
  writePage(`demo-${name}.html`, `${name}, a Froth demo`, "demo.html", { name, about: sentence(about), file, code: code(file) });
}
