// The WebAssembly program: how it is loaded, and the functions of app/backends/web/web_window.cpp.

type Argument = number | string | boolean;

export interface Program {
  callMain(): number;
  ccall(name: string, result: string | null, types: string[], values: Argument[]): unknown;
  getExceptionMessage(error: unknown): [string, string | undefined];
  FS: {
    writeFile(path: string, data: string | Uint8Array): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    chdir(path: string): void;
    mkdirTree(path: string): void;
  };
}

declare const createFroth: (settings: object) => Promise<Program>;

export function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** The program lies in the page in parts, gzipped, so that the bar can follow their arrival. */
export async function loadProgram(settings: object): Promise<Program> {
  const parts = document.getElementsByClassName("part");
  const watcher = new MutationObserver(() => (element<HTMLProgressElement>("progress").value = parts.length));
  watcher.observe(document.body, { childList: true });
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  watcher.disconnect();
  if (parts.length !== element<HTMLProgressElement>("progress").max || !element("notices")) {
    throw new Error("This page is not whole. Download it again.");
  }
  const packed = new Blob([...parts].map((part) => fromBase64(part.textContent)));
  const wasmBinary = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return createFroth({ ...settings, wasmBinary });
}

export class Toy {
  constructor(readonly program: Program) {}

  private invoke(name: string, result: string | null, values: Argument[]): unknown {
    return this.program.ccall(`froth${name}`, result, values.map((value) => typeof value), values);
  }

  call(name: string, ...values: Argument[]): void {
    this.invoke(name, null, values);
  }

  ask(name: string, ...values: Argument[]): boolean {
    return this.invoke(name, "boolean", values) as boolean;
  }

  text(name: string, ...values: Argument[]): string {
    return this.invoke(name, "string", values) as string;
  }

  status(): { flags: Set<string>; keys: string[] } {
    const [flags, ...keys] = this.text("Status").split("\n");
    return { flags: new Set(flags.split(" ")), keys };
  }
}
