// The modules that bundle.js supplies.

declare module "gridfate:engine.js" {
  interface Engine {
    _gridfate_bytes(size: number): number;
    addFunction(callback: (value: number) => void, signature: "vd"): number;
    ccall(name: string, returns: "string", types: string[], values: unknown[]): string;
  }
  interface Options {
    wasmBinary: Uint8Array;
    wasmMemory: WebAssembly.Memory;
  }
  export default function createEngine(options: Options): Promise<Engine>;
}

/** The engine's WebAssembly, gzipped, in base64url. */
declare const ENGINE_GZIP: string;

/** worker.ts, bundled with the engine. */
declare const WORKER_SOURCE: string;
