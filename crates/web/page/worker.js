// Runs in a worker, after wasm-bindgen's glue. The first message is the compiled module, and each
// later one is a call, which gets one reply.
/* global wasm_bindgen */

self.onmessage = ({ data: module }) => {
  wasm_bindgen.initSync({ module });
  self.onmessage = ({ data: { name, request } }) => {
    try {
      self.postMessage({ reply: wasm_bindgen.call(name, request) });
    } catch (error) {
      // The libraries refuse with a sentence. Anything else is a fault, such as a lack of memory.
      self.postMessage(typeof error === "string" ? { refusal: error } : { crash: String(error) });
    }
  };
};
