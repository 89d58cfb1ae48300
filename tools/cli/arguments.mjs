import { parseArgs } from "node:util";
import { say } from "./messages.mjs";

/** @type {Record<string, { type: "string" | "boolean", short?: string }>} */
const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  data: { type: "string" },
  port: { type: "string" },
  "no-open": { type: "boolean" },
};

const OPTIONS_OF = { install: ["data"], sandbox: ["port", "no-open"] };

/**
 * @typedef {{ command: "help" } | { command: "version" } | { command: "install", data: string | undefined }
 *   | { command: "sandbox", port: number | undefined, open: boolean }} Request
 */

/** @param {string} problem */
const usageError = (problem) => new Error(`${problem}\n${say.seeHelp}`);

/**
 * Checked here and not by `parseArgs`, whose messages are in English only.
 * @param {string[]} args
 * @returns {Request}
 */
export function parseCommandLine(args) {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const [command, extra] = positionals;
  if (values.help || command === "help") return { command: "help" };
  if (values.version) return { command: "version" };
  if (command === undefined) throw new Error(`${say.noCommand}\n\n${say.help}`);
  if (command !== "install" && command !== "sandbox") throw usageError(say.unknownCommand(command));

  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!OPTIONS_OF[command].includes(token.name)) throw usageError(say.unknownOption(token.rawName, command));
    const hasValue = Boolean(token.value?.trim()) && !token.value?.startsWith("--");
    const needsValue = OPTIONS[token.name]?.type === "string";
    if (needsValue && !hasValue) throw usageError(say.missingValue(token.rawName));
    if (!needsValue && token.value !== undefined) throw usageError(say.unexpectedArgument(token.value));
  }
  if (extra !== undefined) throw usageError(say.unexpectedArgument(extra));

  if (command === "install") return { command, data: values.data?.toString() };
  const port = values.port === undefined ? undefined : parsePort(String(values.port));
  return { command, port, open: !values["no-open"] };
}

/** @param {string} text */
function parsePort(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw usageError(say.badPort(text));
  return Number(text);
}
