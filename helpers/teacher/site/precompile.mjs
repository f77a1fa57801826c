// Runs precompile.py in Pyodide, under Deno.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, kind, sources, result] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/sources.tar", readFileSync(sources));
pyodide.FS.writeFile("precompile.py", readFileSync(new URL("precompile.py", import.meta.url)));
pyodide.pyimport("precompile").main(kind, "/sources.tar", "/compiled.tar");
writeFileSync(result, pyodide.FS.readFile("/compiled.tar"));
