// Runs first and apart from the rest, which an old browser might not even parse. In a browser that
// lacks something, it leaves the page showing only the words that say so.

// (module (func (result v128) (i8x16.splat (i32.const 0))))
const simdModule = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

try {
  // Compiling also fails where the browser's settings or its reading of our policy forbid it.
  new WebAssembly.Module(new Uint8Array(simdModule));
  new DecompressionStream("gzip");
} catch {
  document.documentElement.className = "unsupported";
}
