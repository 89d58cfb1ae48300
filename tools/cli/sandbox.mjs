import { spawn } from "node:child_process";
import { errorCode } from "../lib/files.mjs";
import { say } from "./messages.mjs";

/** Next to Foundry's 30000. A steady port matters: the browser keeps the sandbox's world by origin. */
const DEFAULT_PORT = 30_001;

/**
 * Serves the sandbox until the process is interrupted.
 * @param {string} systemDir
 * @param {{ port: number | undefined, open: boolean }} options
 */
export async function startSandbox(systemDir, { port, open }) {
  // Loaded late, so that `install` needs no dependency.
  const { serveSandbox } = await import("../../sandbox/serve.mjs");
  const server = await serveSandbox({ systemDir, port: port ?? DEFAULT_PORT }).catch((cause) => {
    if (errorCode(cause) !== "EADDRINUSE" && errorCode(cause) !== "EACCES") throw cause;
    if (port === undefined) return serveSandbox({ systemDir, port: 0 });
    throw new Error(say.portUnavailable(port), { cause });
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  console.log(say.serving(server.url));
  if (open) openInBrowser(server.url);
}

/** @param {string} url */
function openInBrowser(url) {
  const opener = process.platform === "darwin" ? "open" : process.platform === "win32" ? "explorer" : "xdg-open";
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log(say.openByHand))
    .unref();
}
