// The modules that bundle.js supplies, and what browsers have that TypeScript does not know of.

declare module "gridfate:engine.js" {
  interface Engine {
    HEAPU8: Uint8Array;
    _gridfate_bytes(size: number): number;
    addFunction(callback: (value: number) => void, signature: "vd"): number;
    ccall(name: string, returns: "string", types: string[], values: unknown[]): string;
  }
  export default function createEngine(options: { wasmBinary: Uint8Array }): Promise<Engine>;
}

declare module "gridfate:engine.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

/** worker.ts, bundled with the engine. */
declare const WORKER_SOURCE: string;

interface Uint8Array {
  toBase64(options: { alphabet: "base64url"; omitPadding: boolean }): string;
}

interface Uint8ArrayConstructor {
  fromBase64(text: string, options: { alphabet: "base64url" }): Uint8Array;
}
