import { offerDownload } from "../page/host.ts";
import { host, play } from "../page/player.ts";
import { element } from "../page/program.ts";
import { Editor } from "./editor.ts";
import { pack, unpack } from "./link.ts";
import { showLuaPane } from "./lua_pane.ts";

// tools/site.ts defines these.
declare const markup: string;
declare const examples: Record<string, string>;
/** A player's page, but for the program, which is the one in this page. */
declare const emptyPlayer: string;

function tell(message: string, link = ""): void {
  element("told").textContent = message;
  const field = Object.assign(element<HTMLInputElement>("link"), { value: link, hidden: !link });
  element<HTMLDialogElement>("dialog").showModal();
  field.select();
}

async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    tell((error as Error).message);
  }
}

function offerPage(name: string, scene: string): void {
  const page = new DOMParser().parseFromString(emptyPlayer, "text/html");
  page.title = name;
  page.getElementById("toy")?.replaceChildren(JSON.stringify({ scene }).replaceAll("<", "\\u003c"));
  page.getElementById("notices")?.before(...[...document.querySelectorAll("#program, .part")].map((part) => page.importNode(part, true)));
  offerDownload(`${name}.html`, `<!doctype html>\n${page.documentElement.outerHTML}`);
}

async function share(editor: Editor): Promise<void> {
  const link = new URL(`#toy=${await pack(editor.scene())}`, location.href).href;
  const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  tell(`${copied ? "The link is copied" : "Copy this link"}. The whole toy is in it; nothing was sent anywhere.`, link);
}

async function followLink(editor: Editor): Promise<void> {
  const letters = new URLSearchParams(location.hash.slice(1)).get("toy");
  if (letters === null) return;
  // A reload is to bring back the work since, not the link.
  history.replaceState(null, "", location.pathname);
  editor.open([{ name: "shared.json", content: await unpack(letters) }]);
}

async function openFiles(editor: Editor, files: File[]): Promise<void> {
  if (files.length === 0) return;
  editor.open(await Promise.all(files.map(async (file) => ({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) }))));
}

function showCode(editor: Editor, shown: boolean): void {
  // Few screens have room for the script, the scene and the panel.
  editor.showPanel(innerWidth >= (shown ? 1700 : 900));
  element("pane").hidden = !shown;
  element("toggle").ariaPressed = String(shown);
}

function connect(editor: Editor): void {
  const choice = element<HTMLSelectElement>("examples");
  choice.append(...Object.keys(examples).map((name) => new Option(name)));
  choice.onchange = () => {
    void attempt(() => editor.open([{ name: `${choice.value}.lua`, content: examples[choice.value] }]));
    showCode(editor, innerWidth > 900);
    choice.selectedIndex = 0;
    element("canvas").focus();
  };
  const chooser = element<HTMLInputElement>("chooser");
  element("open").onclick = () => chooser.click();
  chooser.onchange = () => attempt(() => openFiles(editor, [...chooser.files ?? []])).then(() => (chooser.value = ""));
  element("share").onclick = () => attempt(() => share(editor));
  element("toggle").onclick = () => showCode(editor, element("pane").hidden);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation(); // or the pane would insert the file's text
    void attempt(() => openFiles(editor, [...event.dataTransfer?.files ?? []]));
  }, { capture: true });
  addEventListener("hashchange", () => attempt(() => followLink(editor)));
  addEventListener("pagehide", () => editor.keepCopy());
  showLuaPane(editor, host);
  void attempt(() => followLink(editor));
}

element("stage").insertAdjacentHTML("afterend", markup);
host.offerPage = offerPage;
play(() => JSON.stringify({ playground: true, narrow: innerWidth < 900 })).then((toy) => connect(new Editor(toy)), () => undefined);
