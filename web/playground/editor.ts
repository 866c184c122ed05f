import { type Toy } from "../page/program.ts";

const picture = /\.(png|jpe?g|gif|bmp|tga)$/i;
const toy = /\.(json|lua|svg|phn|xml)$/i;

export interface Given {
  name: string;
  content: string | Uint8Array;
}

/** The functions of web/player/playground.cpp. Each throws what the program complains of. */
export class Editor {
  constructor(private readonly player: Toy) {
    player.program.FS.mkdirTree("/files");
    player.program.FS.chdir("/files");
  }

  private answer(name: string, ...values: (string | boolean)[]): string {
    const text = this.player.text(name, ...values);
    if (text.startsWith("!")) throw new Error(text.slice(1));
    return text.slice(1);
  }

  /** Opens the one that is a toy, which may use the others. A picture alone goes to the picture tool. */
  open(files: Given[]): void {
    for (const { name, content } of files) this.player.program.FS.writeFile(name, content);
    const { name } = files.find((file) => toy.test(file.name)) ?? files[0];
    this.answer("Open", name, picture.test(name));
  }

  scene(): string {
    return this.answer("Scene");
  }

  script(): string {
    return this.answer("Script");
  }

  setScript(text: string): void {
    this.player.program.FS.writeFile("/typed.lua", text);
    this.answer("SetScript", "/typed.lua");
  }

  showPanel(shown: boolean): void {
    this.player.call("ShowPanel", shown);
  }

  keepCopy(): void {
    this.player.call("KeepCopy");
  }
}
