import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { oneDark } from "@codemirror/theme-one-dark";
import { placeholder } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";
import type { Host } from "../page/host.ts";
import { element } from "../page/program.ts";
import type { Editor } from "./editor.ts";

const hint = `-- What you type here runs as you type. Try a wind:
world:addGlobalForceGenerator(field(function(s)
    return vec2(4, 0) * s.mass
end))`;

/** Keeps the pane's text and the toy's script the same. Text that fails stays in the pane, over a reload too. */
export function showLuaPane(editor: Editor, host: Host): void {
  let running = editor.script();
  let waiting: number | undefined;

  const report = (problem: string) => (element("problem").textContent = problem);
  const apply = () => {
    const text = view.state.doc.toString();
    try {
      if (text !== running.replace(/\r\n?/g, "\n")) editor.setScript(text);
      running = editor.script();
      report("");
      host.remember("draft", null);
    } catch (error) {
      // Its place in a scene file that the user never sees would only confuse.
      report((error as Error).message.replace(/^.*?scripts\[0]: /, ""));
    }
  };
  const typed = EditorView.updateListener.of(({ docChanged, state }) => {
    if (!docChanged) return;
    host.remember("draft", state.doc.toString());
    clearTimeout(waiting);
    waiting = window.setTimeout(apply, 400);
  });
  const view = new EditorView({
    doc: host.recall("draft") ?? running,
    extensions: [basicSetup, StreamLanguage.define(lua), oneDark, EditorView.lineWrapping, placeholder(hint), typed],
    parent: element("code"),
  });
  apply();

  // An undo, or another toy, changes the script.
  setInterval(() => {
    if (document.hidden || editor.script() === running) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: editor.script() } });
    running = editor.script();
  }, 200);
}
