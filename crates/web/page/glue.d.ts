// What wasm-bindgen's glue defines, in the page and in the worker.
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): void;
  call(name: string, request: string): string;
};
