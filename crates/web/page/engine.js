// Calls the libraries. A quick call is answered at once. A search runs in a worker, so that it never
// holds up the page and can be stopped, and its reply is filed under the request that it is for.
/* global wasm_bindgen */
import { readData } from "../../render/page/dom.js";
/** @import { Calls } from "./calls.js" */

/** @typedef {{reply?: unknown, refusal?: string}} Outcome */

/** A call has no reply, and the message tells the person at the page why. */
export class Refusal extends Error {}

/**
 * A search is not worth a Stop button, or a new worker, until it has taken this many milliseconds.
 */
const PATIENCE = 300;
const MOST_OUTCOMES = 500;

/**
 * By the call's name and request, with the one used last at the end.
 * @type {Map<string, Outcome>}
 */
const outcomes = new Map();

/**
 * Makes a call that never takes long.
 * @template {keyof Calls} N
 * @param {N} name
 * @param {Calls[N][0]} request
 * @returns {Calls[N][1]}
 */
export function ask(name, request) {
  try {
    return JSON.parse(wasm_bindgen.call(name, JSON.stringify(request)));
  } catch (error) {
    throw typeof error === "string" ? new Refusal(error) : error;
  }
}

/** The searches that one drawing of the page needs. */
export class Needs {
  /** The first that has not ended. @type {string | undefined} */
  wanted;
  /** Why one of them has no reply. */
  refusal = "";

  /**
   * @template {keyof Calls} N
   * @param {N} name
   * @param {Calls[N][0]} request
   * @param {boolean} [isQuick] Whether this request needs no worker.
   * @returns {Calls[N][1] | undefined} The reply, if it has come.
   */
  get(name, request, isQuick = false) {
    const key = JSON.stringify([name, request]);
    const outcome = outcomes.get(key) ?? (isQuick ? { reply: ask(name, request) } : undefined);
    if (!outcome) return void (this.wanted ??= key);
    outcomes.delete(key);
    outcomes.set(key, outcome);
    if (outcomes.size > MOST_OUTCOMES) outcomes.delete([...outcomes.keys()][0]);
    this.refusal ||= outcome.refusal ?? "";
    return /** @type {Calls[N][1] | undefined} */ (outcome.reply);
  }
}

/** Runs one search at a time. */
export class Searcher {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} */
  #running;
  #timer = 0;
  #module;
  #script;
  isSlow = false;
  /** Told when a search ends, or becomes slow. */
  onNews = () => {};

  /** Loads the libraries, for `ask` too. @returns {Promise<Searcher>} */
  static async load() {
    const { gzip, script } = /** @type {{gzip: string, script: string}} */ (readData("engine"));
    const packed = new Blob([Uint8Array.from(atob(gzip), (byte) => byte.charCodeAt(0))]);
    const module = await WebAssembly.compile(
      await new Response(
        packed.stream().pipeThrough(new DecompressionStream("gzip")),
      ).arrayBuffer(),
    );
    await wasm_bindgen({ module_or_path: module });
    return new Searcher(
      module,
      URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    );
  }

  /** @param {WebAssembly.Module} module @param {string} script The worker's address. */
  constructor(module, script) {
    this.#module = module;
    this.#script = script;
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.#running !== undefined;
  }

  /**
   * Runs this search, unless it is running, and no other.
   * @param {string | undefined} key
   * @returns {void}
   */
  pursue(key) {
    // A worker that is searching reads no message, so the only way to stop it is to end it.
    if (this.isSlow && key !== this.#running) this.#rest(true);
    if (this.#running || !key) return;
    const worker = (this.#worker ??= new Worker(this.#script));
    /** @type {(outcome: Outcome & {hasCrashed?: boolean}) => void} */
    const finish = (outcome) => {
      if (worker !== this.#worker) return;
      outcomes.set(key, outcome);
      this.#rest(Boolean(outcome.hasCrashed));
      this.onNews();
    };
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () =>
      finish({ refusal: "This browser could not start the solvers.", hasCrashed: true });
    worker.postMessage({ module: this.#module, key });
    this.#running = key;
    this.#timer = window.setTimeout(() => {
      this.isSlow = true;
      this.onNews();
    }, PATIENCE);
  }

  /** @param {boolean} endsWorker @returns {void} */
  #rest(endsWorker) {
    clearTimeout(this.#timer);
    this.#running = undefined;
    this.isSlow = false;
    if (!endsWorker) return;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
