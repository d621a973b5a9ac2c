/** The worker: starts Python, and passes each request to book.bridge. */

import "./touch";
import { expose } from "comlink";
import type { PythonWorker, Reply, Runtime } from "../../web/protocol";
import { boot, type Python } from "./boot";
import { Downloads } from "./download";
import { spliced } from "./splice";
import { tell } from "./tell";

const BLOATED = 256 * 2 ** 20;

let allowDownloads: () => void;
const allowed = new Promise<void>((resolve) => {
  allowDownloads = resolve;
});
let downloads: Downloads;
let files: Runtime;
let python: Python;

/** Start a Python on the first half of the interpreter, or on the `whole` of it. */
async function started(whole: boolean): Promise<Python> {
  const wanted = [files.linreg, files.script, files.modules, files.wasm];
  const [linreg, script, modules, first, rest] = await downloads.get(
    whole ? [...wanted, files.rest] : wanted,
  );
  const wasm = whole ? await spliced(first, rest) : first;
  return (await boot({ linreg, script, modules, wasm }, whole)) ?? started(true);
}

const worker: PythonWorker = {
  allowDownloads: () => allowDownloads(),

  async start(runtime, cacheName, afresh) {
    files = runtime;
    downloads = new Downloads(cacheName, allowed, afresh);
    python = await started(await downloads.has(files.rest));
    downloads.keepOnly(Object.values(files)).catch(() => {});
  },

  async fetchAhead() {
    return (await downloads.ahead(files.book)) && downloads.ahead(files.rest);
  },

  async answer(request) {
    for (;;) {
      const text = python.answer(request, (output) => tell({ output }));
      const reply: Reply | undefined = text && JSON.parse(text);
      if (!reply) python = await started(true);
      else if ("needs" in reply) {
        const [archive] = await downloads.get([files[reply.needs]]);
        python.install(reply.needs, await archive.arrayBuffer());
      } else return { reply, bloated: python.memory.buffer.byteLength > BLOATED };
      tell({ restartOutput: true });
    }
  },
};

expose(worker);
