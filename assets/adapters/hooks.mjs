// Hooks for Node's loader, which make a learner's module and the files beside it new for each case.

/** @type {{ url: string, source: string }} */
let solution;

/** @param {typeof solution} data */
export function initialize(data) {
  solution = data;
}

/** @type {import("node:module").ResolveHook} */
export function resolve(specifier, context, next) {
  if (specifier.startsWith(`${solution.url}?`)) return { url: specifier, shortCircuit: true };
  const query = specifier.startsWith(".") ? new URL(context.parentURL ?? solution.url).search : "";
  return next(specifier + query, context);
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  if (url.startsWith(`${solution.url}?`)) return { format: "module", source: solution.source, shortCircuit: true };
  // Before version 22, Node takes a .js file for CommonJS whatever its syntax.
  const asModule = /\.js\?\d+$/.test(url) ? await next(url, { ...context, format: "module" }) : null;
  return asModule && /^\s*export\b/m.test(String(asModule.source)) ? asModule : next(url, context);
}
