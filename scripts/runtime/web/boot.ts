/** Start Pyodide from files that are already in hand, instead of letting it fetch its own. */

import { loadPyodide } from "pyodide";
import { tell } from "./tell";

const PAGES_PER_MB = 16;
// Left alone, a runaway list would grow to 4 GB and a phone would kill the whole tab.
const MOST_MB = 512;
const decoder = new TextDecoder();

type Factory = (settings: object) => unknown;
declare let _createPyodideModule: Factory;
declare function importScripts(url: string): void;

export interface Python {
  /** Does a job. Returns nothing if it reached a function that is not in the first half. */
  answer(request: string, send: (html: string) => void): string | undefined;
  install(name: string, archive: ArrayBuffer): void;
  memory: WebAssembly.Memory;
}

export type Parts = Record<"linreg" | "script" | "modules" | "wasm", Response>;

// The book never suspends Python, and without this every browser calls the same functions.
Reflect.deleteProperty(WebAssembly, "Suspending");

// WebKit ends a worker only inside one of its own functions, which an endless Python loop never
// calls. Python does look for an interrupt as it goes, so now and then that look calls one.
const isWebKit = !/Chrome\/|Firefox\//.test(navigator.userAgent); // On iOS, none uses those names.
let looks = 0;
const neverInterrupted = {
  get 0() {
    return ++looks % 1000 ? 0 : JSON.parse(JSON.stringify(0));
  },
  set 0(_) {},
};

class StubCalled extends Error {
  // With this mark, Pyodide neither reports the error nor turns it into a Python exception.
  readonly pyodide_fatal_error = true;
}
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof StubCalled) event.preventDefault(); // A start that was given up.
});

/** Resolves to nothing if starting reaches a function that is not in the first half. */
export async function boot(parts: Parts, whole: boolean): Promise<Python | undefined> {
  const [module, stdLibURL, linreg] = await Promise.all([
    WebAssembly.compileStreaming(parts.wasm),
    parts.modules.blob().then(URL.createObjectURL),
    parts.linreg.arrayBuffer(),
    parts.script.blob().then((blob) => importScripts(URL.createObjectURL(blob))),
  ]);
  tell({ compiled: module });
  const memory = new WebAssembly.Memory({
    initial: 20 * PAGES_PER_MB,
    maximum: MOST_MB * PAGES_PER_MB,
  });
  const create = _createPyodideModule;
  _createPyodideModule = (settings) => create(Object.assign(settings, { wasmMemory: memory }));

  let stubCalled = false;
  let giveUp: (nothing: undefined) => void;
  const givenUp = new Promise<undefined>((resolve) => {
    giveUp = resolve;
  });
  function stub(): never {
    stubCalled = true;
    giveUp(undefined);
    throw new StubCalled();
  }
  /** Once a stub has been called, nothing that this Python does can be trusted. */
  function trusted<T>(step: () => T): T | undefined {
    try {
      const result = stubCalled ? undefined : step();
      return stubCalled ? undefined : result;
    } catch (error) {
      if (!stubCalled) throw error;
    }
  }

  // loadPyodide has no option for a compiled module, so hand it over where it would compile one.
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    if (!whole) imports.env._abort_js = stub;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const loading = loadPyodide({
    indexURL: "data:,",
    stdLibURL,
    lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
    jsglobals: { setTimeout, clearTimeout, setInterval, clearInterval }, // No network or storage.
    env: { PYTHONHASHSEED: "0" }, // A set keeps its order when the worker is replaced.
    stderr: () => {},
  });
  const pyodide = await Promise.race([givenUp, loading]);
  if (!pyodide) return;
  if (isWebKit) pyodide.setInterruptBuffer(neverInterrupted as unknown as Int32Array);
  const install: Python["install"] = (name, archive) =>
    pyodide.FS.writeFile(`/${name}.zip`, new Uint8Array(archive));
  install("linreg", linreg);
  const door = trusted(() => pyodide.pyimport("sitecustomize").finish());
  const answer: Python["answer"] = (request, send) =>
    trusted(() => decoder.decode(door(request, (html: string) => trusted(() => send(html)))));
  return door && { answer, install, memory };
}
