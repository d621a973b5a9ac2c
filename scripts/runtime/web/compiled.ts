/**
 * Chromium shares machine code between copies of a module for as long as one is alive in its
 * process. A page outlives its worker, so the next worker and the next page need not compile again.
 */
export function keepCompiled(module: WebAssembly.Module): void {
  Object.assign(globalThis, { compiledPython: module });
}
