// The WebAssembly engine on a thread of its own, so that no map can freeze the page.
import createEngine from "gridfate:engine.js";
import wasmBinary from "gridfate:engine.wasm";

import type { Call, Message } from "./protocol";

const reportEveryMs = 100;

type RawReply = Message & { value?: { byteCount?: number; bytes?: Uint8ClampedArray } | null };

function send(message: Message, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

async function start(): Promise<(call: Call) => void> {
  const engine = await createEngine({ wasmBinary });

  let reportedAt = 0;
  const onProgress = engine.addFunction((progress) => {
    if (performance.now() - reportedAt < reportEveryMs) return;
    reportedAt = performance.now();
    send({ progress });
  }, "vd");

  // The memory may grow in any call, so a view of it is never kept.
  function buffer(size: number): Uint8Array {
    const address = engine._gridfate_bytes(size);
    return engine.HEAPU8.subarray(address, address + size);
  }

  return ({ name, request: { text = "", ...request } }) => {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    buffer(bytes.length).set(bytes);
    reportedAt = performance.now();
    const json = engine.ccall(
      "gridfate_call",
      "string",
      ["string", "string", "number"],
      [name, JSON.stringify(request), onProgress],
    );
    const reply = JSON.parse(json) as RawReply;
    if (reply.value?.byteCount === undefined) {
      send(reply);
    } else {
      reply.value.bytes = new Uint8ClampedArray(buffer(reply.value.byteCount));
      send(reply, [reply.value.bytes.buffer]);
    }
  };
}

const started = start();

addEventListener("message", ({ data }: MessageEvent<Call>) => {
  started
    .then((serve) => serve(data))
    .catch((error: unknown) => send({ error: `The engine failed: ${String(error)}` }));
});
