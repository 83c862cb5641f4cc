// Runs a learner's JavaScript solution for `hotseat check`.
//
// Each request is a line of JSON on standard input. The first holds the file's name, its source and
// the mark that starts a reply. Each later one holds the arguments of a case. A reply is a line of
// JSON on standard output, after the mark. All else on standard output is the learner's own.

"use strict";

const { Console } = require("node:console");
const fs = require("node:fs");
const readline = require("node:readline");
const { Writable } = require("node:stream");
const util = require("node:util");
const vm = require("node:vm");

/** @typedef {{ name: string, source: string, mark: string }} Setup */
/** @typedef {Record<string, unknown>} Reply */

/** Finds the function, whether the file only declares it or exports it. */
const FIND_SOLUTION = new vm.Script(
  `[typeof solution === "undefined" ? null : solution, module.exports, module.exports?.solution]
    .find((found) => typeof found === "function")`,
);

/** The solution did something that ends its case at once. */
class Stop extends Error {
  /** @param {Reply} reply */
  constructor(reply) {
    super();
    this.reply = reply;
  }
}

/** @returns {never} */
function refuseInput() {
  throw new Stop({ kind: "read-input" });
}

/**
 * Writes at once. A queue would grow unseen for as long as the solution loops.
 * @param {string | Buffer} text
 * @returns {true}
 */
function write(text) {
  fs.writeFileSync(1, text);
  return true;
}

/**
 * Gives the solution Node's modules, except for the ways to read standard input.
 * @param {string} name
 * @returns {unknown}
 */
function requireWithoutInput(name) {
  const found = require(name);
  if (found === readline) {
    return { ...readline, createInterface: refuseInput };
  }
  /** @type {(path: string | number, options?: BufferEncoding) => string | Buffer} */
  const readFileSync = (path, options) =>
    path === 0 || path === "/dev/stdin" ? refuseInput() : fs.readFileSync(path, options);
  return found === fs ? { ...fs, readFileSync } : found;
}

const output = new Writable({ write: (chunk, _encoding, done) => write(chunk) && done() });
const GLOBALS = {
  Buffer,
  TextDecoder,
  TextEncoder,
  performance,
  setTimeout,
  structuredClone,
  require: requireWithoutInput,
  console: new Console({ stdout: output, ignoreErrors: false }),
  process: Object.create(process, {
    stdin: { get: refuseInput },
    stdout: { value: { write } },
    stderr: { value: { write } },
    exit: {
      value: (code = 0) => {
        throw new Stop({ kind: "exited", code: Number(code) | 0 });
      },
    },
  }),
};

/**
 * Finds the line of the learner's own file that is nearest to where the error was made.
 * @param {unknown} error
 * @param {string} name
 * @returns {number | null}
 */
function lineOf(error, name) {
  const [, after] = String(Object(error).stack).split(`${name}:`);
  return Number.parseInt(after, 10) || null;
}

/**
 * Loads the file afresh, and calls its solution if there are arguments.
 * @param {Setup} setup
 * @param {string | null} request
 * @returns {Reply}
 */
function run({ name, source }, request) {
  const module = { exports: {} };
  const context = vm.createContext({ ...GLOBALS, module, exports: module.exports });
  try {
    // A script cannot export, and the function is found by its name anyway.
    const script = source.replace(/^[ \t]*export[ \t]+(default[ \t]+)?/gm, "");
    vm.runInContext(script, context, { filename: name });
    const solution = FIND_SOLUTION.runInContext(context);
    if (!solution) {
      return { kind: "undefined" };
    }
    // The arrays are made in the solution's own context, so that they have its methods.
    const value = request === null ? null : solution(...vm.runInContext("JSON", context).parse(request));
    const shown = util.inspect(value, { breakLength: Infinity });
    const json = JSON.stringify(value, (_key, part) => (typeof part === "bigint" ? Number(part) : part));
    return { kind: "returned", value: JSON.parse(json ?? "null"), shown };
  } catch (error) {
    const reply = error instanceof Stop ? error.reply : { kind: "raised", message: String(error) };
    return { ...reply, line: lineOf(error, name) };
  }
}

/** @type {Setup | undefined} */
let setup;
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const request = setup ? line : null;
  setup ??= /** @type {Setup} */ (JSON.parse(line));
  write(`${setup.mark}${JSON.stringify(run(setup, request))}\n`);
});
