// The WebAssembly engine on a thread of its own, so that no map can freeze the page.
import createEngine from "gridfate:engine.js";

import { unpack } from "./packing";
import type { Call, Message } from "./protocol";

const reportEveryMs = 100;
/** Emscripten's defaults, 16 MiB and 2 GiB. The memory is ours, so no view of it need be exported. */
const memoryPages = { initial: 256, maximum: 32_768 };

type RawReply = Message & { value?: { byteCount?: number; bytes?: Uint8ClampedArray } | null };

function send(message: Message, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

async function start(): Promise<(call: Call) => void> {
  const wasmBinary = new Uint8Array(await new Response(unpack(ENGINE_GZIP)).arrayBuffer());
  const wasmMemory = new WebAssembly.Memory(memoryPages);
  const engine = await createEngine({ wasmBinary, wasmMemory });

  let reportedAt = 0;
  const onProgress = engine.addFunction((progress) => {
    if (performance.now() - reportedAt < reportEveryMs) return;
    reportedAt = performance.now();
    send({ progress });
  }, "vd");

  // The memory may grow in any call, so a view of it is never kept.
  function buffer(size: number): Uint8Array {
    const address = engine._gridfate_bytes(size);
    return new Uint8Array(wasmMemory.buffer, address, size);
  }

  return ({ name, request: { text = "", ...request } }) => {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const rest = new TextEncoder().encode(JSON.stringify(request));
    const both = buffer(bytes.length + rest.length);
    both.set(bytes);
    both.set(rest, bytes.length);
    reportedAt = performance.now();
    const json = engine.ccall(
      "gridfate_call",
      "string",
      ["string", "number", "number"],
      [name, bytes.length, onProgress],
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
