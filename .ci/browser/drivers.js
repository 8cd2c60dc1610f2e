// Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands:
// Firefox over its Marionette socket, and WebKit over HTTP.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
/** @import { ChildProcess } from "node:child_process" */
/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */

/**
 * @typedef {(command: "Navigate" | "ExecuteScript" | "PerformActions", parameters: object) =>
 *   Promise<any>} Driver
 */
/**
 * @typedef {{home: string, start: (program: string, args: string[], env?: object) => ChildProcess}}
 *   Place
 */

const LOOPBACK = "127.0.0.1";

/**
 * Tries until it works. The limit is long, since a busy machine must not fail a test.
 * @template T
 * @param {() => Promise<T>} act
 * @returns {Promise<T>}
 */
export async function eventually(act) {
  for (const deadline = Date.now() + 120_000; ; await sleep(100)) {
    try {
      return await act();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/**
 * An empty home folder, and programs that run in it until the test ends.
 * @param {TestContext} test
 * @returns {Place}
 */
function placeFor(test) {
  const home = mkdtempSync(join(tmpdir(), "queentile-browser-"));
  /** @type {ChildProcess[]} */
  const children = [];
  test.after(async () => {
    for (const child of children.reverse()) {
      if (!child.pid || child.exitCode !== null || child.signalCode) continue;
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  /** @type {Place["start"]} */
  const start = (program, args, env) => {
    // Each leads its own group, so that its helpers end with it.
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, HOME: home, ...env },
      detached: true,
      stdio: ["ignore", program === "Xvfb" ? "pipe" : "ignore", "ignore"],
    });
    children.push(child);
    return child;
  };
  return { home, start };
}

/** @param {TestContext} test @returns {Promise<Driver>} */
export async function firefox(test) {
  const { home, start } = placeFor(test);
  writeFileSync(
    join(home, "user.js"),
    'user_pref("marionette.port", 0); user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);',
  );
  start("firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", home]);
  const socket = await eventually(async () => {
    const opened = connect(
      Number(readFileSync(join(home, "MarionetteActivePort"), "utf8")),
      LOOPBACK,
    );
    await once(opened, "connect");
    return opened;
  });
  socket.unref().on("error", () => {});
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  // A message is its length in bytes, a colon, and JSON.
  const receive = async () => {
    for (;;) {
      const first = unread.indexOf(":") + 1;
      const end = first + parseInt(unread.toString("latin1", 0, first));
      if (end <= unread.length) {
        const message = unread.toString("utf8", first, end);
        unread = unread.subarray(end);
        return JSON.parse(message);
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  };
  /** @type {(command: string, parameters: object) => Promise<any>} */
  const send = async (command, parameters) => {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  // Firefox speaks first.
  await receive();
  await send("NewSession", {});
  return send;
}

/** @param {TestContext} test @returns {Promise<Driver>} */
export async function webkit(test) {
  const { start } = placeFor(test);
  // WebKit needs a screen. This one prints its number when it is ready.
  const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"]);
  const [display] = await once(screen.stdout ?? screen, "data");
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, "listening");
  const { port } = /** @type {AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  start("WebKitWebDriver", [`--port=${port}`, `--host=${LOOPBACK}`], {
    DISPLAY: `:${parseInt(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  /** @type {(path: string, parameters: object) => Promise<any>} */
  const post = async (path, parameters) => {
    const response = await fetch(`http://${LOOPBACK}:${port}/${path}`, {
      method: "POST",
      body: JSON.stringify(parameters),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const { sessionId } = await eventually(() => post("session", { capabilities: {} }));
  const paths = { Navigate: "url", ExecuteScript: "execute/sync", PerformActions: "actions" };
  return (command, parameters) => post(`session/${sessionId}/${paths[command]}`, parameters);
}
