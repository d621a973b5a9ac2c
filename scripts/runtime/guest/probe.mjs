// Starts the Pyodide in a folder as the worker would, and goes through the stages of startup.py.
// Prints the files imported by the end of each, and the functions called before the last.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder, marks] = process.argv.slice(2);

delete WebAssembly.Suspending;
try {
  createRequire(import.meta.url)(join(folder, "pyodide.asm.js"));
  const pyodide = await loadPyodide({
    indexURL: folder,
    _sysExecutable: "./this.program", // As in a browser.
    lockFileContents: readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"),
    jsglobals: { setTimeout, clearTimeout, setInterval, clearInterval },
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.setInterruptBuffer(new Int32Array(1));
  for (const name of ["linreg.zip", "startup.py"]) {
    pyodide.FS.writeFile(`/${name}`, readFileSync(join(folder, name)));
  }
  const answer = pyodide.pyimport("sitecustomize").finish();
  pyodide.pyimport("sys").path.append("/");
  const startup = pyodide.pyimport("startup");
  const door = (job) => new TextDecoder().decode(answer(job, () => {}));
  const after = (stage) => startup[stage](door) ?? startup.imported();
  const files = { cell: after("cell"), book: after("book") };
  const marked = pyodide._module.HEAPU8.subarray(Number(marks)).subarray(0, 2 ** 14);
  const functions = [...marked.keys()].filter((index) => marked[index]);
  files.text = after("text");
  console.log(JSON.stringify({ files, functions }));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
