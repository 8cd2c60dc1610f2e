// What wasm-bindgen's glue defines for worker.js.
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): void;
  call(name: string, request: string): string;
};
