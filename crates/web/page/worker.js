// Runs in a worker, after wasm-bindgen's glue. Each message is a call, which gets one reply.
/* global wasm_bindgen */

self.onmessage = ({ data: { module, key } }) => {
  const [name, request] = JSON.parse(key);
  try {
    // This does nothing after the first time.
    wasm_bindgen.initSync({ module });
    self.postMessage({ reply: JSON.parse(wasm_bindgen.call(name, JSON.stringify(request))) });
  } catch (error) {
    // The libraries refuse with a sentence. Anything else is a fault, such as a lack of memory.
    self.postMessage(
      typeof error === "string"
        ? { refusal: error }
        : { refusal: `The solver failed: ${error}`, hasCrashed: true },
    );
  }
};
