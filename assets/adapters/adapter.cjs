// Runs a learner's JavaScript solution for `hotseat check`. See README.md for what passes between them.

"use strict";

const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const modules = require("node:module");
const path = require("node:path");
const readline = require("node:readline");
const { Writable } = require("node:stream");
const { pathToFileURL } = require("node:url");
const util = require("node:util");
const vm = require("node:vm");

const MARK = "\x02hotseat\x03";
const MOST_SHOWN = 10_000;
const [COPY, ORIGINAL] = process.argv.slice(2);
const ORIGINAL_URL = pathToFileURL(ORIGINAL).href;
const SOURCE = fs.readFileSync(COPY, "utf8");
/** Put after the learner's code, this gives the value of any name that the code declares. */
const LOOK_UP = "(name) => eval(name)";
const CLASSES = Array.from(SOURCE.matchAll(/\bclass\s+([\p{L}\w$]+)/gu), (found) => found[1]);

/** @typedef {{ kind: string, line?: number, value?: string, text?: string }} Reply */
/** @typedef {{ lookUp: (name: string) => any, exported: any, json: JSON }} Loaded */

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

/** Takes standard input and the exit away from the solution. */
function guardProcess() {
  // This writes at once. A queue would grow unseen for as long as the solution loops.
  const output = new Writable({ write: (chunk, _encoding, done) => done(void fs.writeFileSync(1, chunk)) });
  Object.defineProperties(process, {
    stdin: { get: refuseInput },
    stdout: { get: () => output },
    stderr: { get: () => output },
  });
  process.exit = (code) => {
    throw new Stop({ kind: "exited", value: String(Number(code) | 0) });
  };
  fs.readFileSync = new Proxy(fs.readFileSync, {
    apply: (read, _, given) => ([0, "/dev/stdin"].includes(given[0]) ? refuseInput() : Reflect.apply(read, fs, given)),
  });
  modules.syncBuiltinESMExports();
}

/** The names that Node gives a CommonJS file. The files that it required before are forgotten. */
function commonNames() {
  const require = modules.createRequire(ORIGINAL);
  Object.keys(require.cache).forEach((name) => delete require.cache[name]);
  const module = { exports: {} };
  return { require, module, exports: module.exports, __filename: ORIGINAL, __dirname: path.dirname(ORIGINAL) };
}

/** Compiles the file as a script. It is `null` if only a module can hold its syntax. */
function asScript() {
  try {
    const importModuleDynamically = vm.constants?.USE_MAIN_CONTEXT_DEFAULT_LOADER;
    return new vm.Script(`${SOURCE}\n;${LOOK_UP}`, { filename: ORIGINAL, importModuleDynamically });
  } catch (error) {
    if (/\b(import|export|await)\b/.test(String(error))) return null;
    // Without our ending, an unclosed bracket is blamed on the learner's own last line.
    return new vm.Script(SOURCE, { filename: ORIGINAL });
  }
}

const LANGUAGE_GLOBALS = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const ALL_GLOBALS = Object.getOwnPropertyNames(globalThis);
const NODE_GLOBALS = ALL_GLOBALS.filter((name) => name !== "global" && !LANGUAGE_GLOBALS.includes(name));

/**
 * Runs a script in a context of its own, so that globals and changed prototypes do not last.
 * @param {vm.Script} script
 * @returns {Loaded}
 */
function loadScript(script) {
  const names = { ...commonNames(), console };
  for (const name of NODE_GLOBALS) {
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(names, name, { value, writable: true });
    Object.defineProperty(names, name, { get: () => Reflect.get(globalThis, name), set, configurable: true });
  }
  const { module } = names;
  const json = vm.runInContext("var global = globalThis; JSON", vm.createContext(names));
  return { lookUp: script.runInContext(names), exported: module.exports, json };
}

let imports = 0;

/**
 * Has Node import the file. A new query in its address makes it a new module.
 * @returns {Promise<Loaded>}
 */
async function loadModule() {
  if (imports++ === 0) {
    const data = { url: ORIGINAL_URL, source: `${SOURCE}\n;export const hotseatLookUp = ${LOOK_UP};` };
    modules.register(pathToFileURL(path.join(__dirname, "hooks.mjs")), { data });
  }
  const leftOver = Object.keys(globalThis).filter((name) => !ALL_GLOBALS.includes(name));
  leftOver.forEach((name) => Reflect.deleteProperty(globalThis, name));
  Object.assign(globalThis, commonNames());
  const module = await import(`${ORIGINAL_URL}?${imports}`);
  return { lookUp: module.hotseatLookUp, exported: module.default ?? module, json: JSON };
}

/**
 * Finds the function, whether it is declared, exported, or a member of a class.
 * @param {Loaded} loaded
 * @param {string} name
 * @returns {Function | undefined}
 */
function find({ lookUp, exported }, name) {
  /** @param {string} name */
  const declared = (name) => {
    try {
      return lookUp(name);
    } catch {
      return undefined;
    }
  };
  /** @param {unknown} found */
  const isFunction = (found) => typeof found === "function" && !/^class\b/.test(String(found));
  if (isFunction(declared(name))) return declared(name);
  for (const owner of [exported, declared("Solution"), ...CLASSES.map(declared)]) {
    if (isFunction(owner?.[name])) return owner[name].bind(owner);
    const isField = /^class\b/.test(String(owner?.prototype?.constructor)) && String(owner).includes(name);
    const object = isField || isFunction(owner?.prototype?.[name]) ? new owner() : undefined;
    if (isFunction(object?.[name])) return object[name].bind(object);
  }
  return isFunction(exported) ? exported : undefined;
}

/**
 * Finds the line of the learner's own file that is nearest to where the error was made.
 * @param {unknown} error
 * @returns {number}
 */
function lineOf(error) {
  let [, after] = String(Object(error).stack).split(`${imports ? `${ORIGINAL_URL}?${imports}` : ORIGINAL}:`);
  if (!after && error instanceof SyntaxError) {
    // Node names the line of a module's syntax error only when it prints the error itself.
    const checked = spawnSync(process.execPath, ["--check", "--input-type=module"], { input: SOURCE });
    [, after] = String(checked.stderr).split("[stdin]:");
  }
  return Number.parseInt(after, 10);
}

/** @type {vm.Script | null | undefined} */
let script;

/**
 * Loads the file afresh, and calls its solution if there is a case.
 * @param {string} request
 * @returns {Promise<Reply>}
 */
async function run(request) {
  try {
    if (script === undefined) script = asScript();
    const loaded = script ? loadScript(script) : await loadModule();
    const solution = find(loaded, "solution");
    if (!solution) return { kind: find(loaded, "Solution") ? "capital" : "undefined" };
    if (!request) return { kind: "loaded" };
    const [first, ...words] = request.split(" ");
    // The array is made in the solution's own context, so that it has that context's methods.
    const given = words.length > 0 ? [Number(first), loaded.json.parse(JSON.stringify(words))] : [first];
    const returned = solution(...given);
    const value = JSON.stringify(returned, (_key, part) => (typeof part === "bigint" ? Number(part) : part));
    return { kind: "returned", value, text: util.inspect(returned, { breakLength: Infinity }) };
  } catch (error) {
    return { ...(error instanceof Stop ? error.reply : { kind: "raised", text: String(error) }), line: lineOf(error) };
  }
}

async function main() {
  const requests = readline.createInterface({ input: process.stdin });
  guardProcess();
  for await (const request of requests) {
    const { kind, line, value = "", text = "" } = await run(request);
    const fields = [kind, line, value.slice(0, MOST_SHOWN), text.split("\n")[0].slice(0, MOST_SHOWN)];
    fs.writeFileSync(1, `${MARK}${fields.join("\t")}\n`);
  }
}

main();
