// Calls the libraries in a worker, so that no search holds up the page, and any can be stopped.
import { byId, readData } from "../../render/page/dom.js";
/** @import { Calls } from "./calls.js" */

/** A call has no reply, and the message tells the person at the page why. */
export class Refusal extends Error {}

/** The person at the page stopped a search. */
export class Stopped extends Refusal {}

/** A call's reply is no longer wanted, since a later one took its place. */
export class Superseded extends Error {}

/** A search is not worth a Stop button until it has taken this many milliseconds. */
const PATIENCE = 300;

/** @type {Set<Engine>} */
const slowEngines = new Set();

/** @type {Promise<{module: WebAssembly.Module, script: string}> | undefined} */
let compiled;

/** @returns {Promise<{module: WebAssembly.Module, script: string}>} */
async function compile() {
  const { gzip, script } = /** @type {{gzip: string, script: string}} */ (readData("engine"));
  const packed = new Blob([Uint8Array.from(atob(gzip), (byte) => byte.charCodeAt(0))]);
  const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return { module: await WebAssembly.compile(bytes), script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
}

export class Engine {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {{resolve: (json: string) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  #timer = 0;

  /** Stops every search that shows the Stop button. @returns {void} */
  static stopSlow() {
    for (const engine of [...slowEngines]) engine.#end(new Stopped("The search was stopped, and claims nothing."));
  }

  /**
   * Makes a call after those that are waiting.
   * @template {keyof Calls} N
   * @param {N} name
   * @param {Calls[N][0]} request
   * @returns {Promise<Calls[N][1]>}
   */
  async ask(name, request) {
    const message = { name, request: JSON.stringify(request) };
    this.#timer ||= window.setTimeout(() => this.#setSlow(true), PATIENCE);
    this.#worker ??= this.#start();
    const worker = this.#worker;
    /** @type {string} */
    const json = await new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      worker.then((ready) => ready.postMessage(message), reject);
    });
    return JSON.parse(json);
  }

  /** Drops the calls that are waiting, as no longer wanted. @returns {void} */
  abandon() {
    if (this.#waiting.length > 0) this.#end(new Superseded());
  }

  /** @returns {Promise<Worker>} */
  async #start() {
    const { module, script } = await (compiled ??= compile());
    const [worker, own] = [new Worker(script), this.#worker];
    worker.postMessage(module);
    worker.onerror = () => this.#end(new Refusal("This browser could not start the solvers."));
    worker.onmessage = ({ data: { reply, refusal, crash } }) => {
      if (own !== this.#worker) return;
      if (crash) return this.#end(new Refusal(`The solver failed: ${crash}`));
      const call = this.#waiting.shift();
      if (this.#waiting.length === 0) this.#setSlow(false);
      // The libraries quote with backticks, as suits a terminal.
      if (refusal) call?.reject(new Refusal(refusal.replace(/`(.+?)`/g, "“$1”")));
      else call?.resolve(reply);
    };
    return worker;
  }

  /**
   * A worker that is searching reads no message, so the only way to stop it is to end it.
   * @param {Error} why
   * @returns {void}
   */
  #end(why) {
    this.#worker?.then((worker) => worker.terminate(), () => {});
    this.#worker = undefined;
    this.#setSlow(false);
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }

  /** @param {boolean} isSlow @returns {void} */
  #setSlow(isSlow) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (isSlow) slowEngines.add(this);
    else slowEngines.delete(this);
    byId("searching").hidden = slowEngines.size === 0;
  }
}

/** For calls that never take long. Nothing abandons them, so their replies come in order. */
export const rules = new Engine();
