// Runs the engine, or the Code tab's judge, off the page's thread. The first message is the compiled
// module. Each of the others is a request, as a list of words, and gets one reply, in order. This
// file runs from a copy in memory, so it can import only types.

import type { Refusal } from "./protocol.js";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  ask(request: number, size: number): number;
}

async function load(module: WebAssembly.Module): Promise<Exports> {
  // libc imports these for files, and the engine opens none.
  const notSupported = () => 58;
  const wasi = { fd_close: notSupported, fd_seek: notSupported, fd_write: notSupported };
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: wasi,
  });
  const engine = instance.exports as unknown as Exports;
  engine._initialize();
  return engine;
}

function ask(engine: Exports, words: unknown[]): unknown {
  const request = new TextEncoder().encode(
    words.map((word) => `${String(word).replaceAll("\0", "\uFFFD")}\0`).join(""),
  );
  const address = engine.reserve(request.length) >>> 0;
  if (!address) throw new Error("out of memory");
  // Each view is made just before its use, since memory that grows leaves older ones stale.
  new Uint8Array(engine.memory.buffer).set(request, address);
  const reply = engine.ask(address, request.length) >>> 0;
  const bytes = new Uint8Array(engine.memory.buffer, reply);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
}

self.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  let loading = load(module);
  self.onmessage = async (event: MessageEvent<unknown[]>) => {
    try {
      self.postMessage(ask(await loading, event.data));
    } catch (cause) {
      loading = load(module); // after a trap its memory cannot be trusted
      const error = `the engine stopped: ${String(cause)}`;
      self.postMessage({ error, line: 0, column: 0 } satisfies Refusal);
    }
  };
};
