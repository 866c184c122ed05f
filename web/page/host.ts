import type { Program } from "./program.ts";
import { Speaker } from "./speaker.ts";

export function offerDownload(name: string, content: BlobPart): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([content])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** What the page does for the program. app/backends/web/host.hpp has the other side. */
export class Host {
  readonly speaker = new Speaker();
  program?: Program;
  running = false;
  /** A page can read the clipboard only in a paste event, which comes just after its keys. */
  pasted = "";

  /** The playground sets it. */
  offerPage?: (name: string, scene: string) => void;

  started(): void {
    this.running = true;
  }

  download(path: string): void {
    if (this.program) offerDownload(path.slice(path.lastIndexOf("/") + 1), this.program.FS.readFile(path));
  }

  readClipboard(): string {
    return this.pasted;
  }

  writeClipboard(text: string): void {
    this.pasted = text;
    navigator.clipboard?.writeText(text).catch(() => console.warn("froth: the browser refused the clipboard"));
  }

  // A browser may forbid storage, or have no room. The toy then goes on without it.

  recall(key: string): string | null {
    try {
      return localStorage.getItem(`froth:${key}`);
    } catch {
      return null;
    }
  }

  remember(key: string, text: string | null): void {
    try {
      if (text === null) localStorage.removeItem(`froth:${key}`);
      else localStorage.setItem(`froth:${key}`, text);
    } catch {
      console.warn("froth: the browser does not keep this work over a reload");
    }
  }
}
