// Starts Python in the worker, while the page is still loading JupyterLite. The kernel then
// imports this module in place of Pyodide's own, and gets a Python that is ready.
import { loadPyodide as loadRuntime } from "./python/pyodide.mjs";
import archives from "./python/archives.js";

const FOLDER = new URL("python/", import.meta.url).href;
const SITE_PACKAGES = "/lib/python3.14/site-packages";
const BLOCK = 512; // bytes, in a tar archive
const SHARE_OF_DOWNLOAD = 0.65; // of the progress bar

const total = Object.values(archives.first).reduce((sum, size) => sum + size);
let received = 0;

async function download(name) {
  const response = await fetch(FOLDER + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      postMessage({ progress: (SHARE_OF_DOWNLOAD * received) / total });
      controller.enqueue(chunk);
    },
  });
  const tar = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(tar).arrayBuffer());
}

// Python's tarfile would take seconds for this.
function unpack(tar, FS) {
  const decoder = new TextDecoder();
  let at = 0;
  const field = (start, length) =>
    decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
  while (tar[at]) {
    const path = [SITE_PACKAGES, field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = parseInt(field(124, 12), 8);
    const content = tar.subarray(at + BLOCK, at + BLOCK + size);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

async function start() {
  const env = { HOME: "/home/pyodide", MPLCONFIGDIR: `${SITE_PACKAGES}/matplotlib-config` };
  const [pyodide, ...tars] = await Promise.all([
    loadRuntime({ indexURL: FOLDER, env }),
    ...Object.keys(archives.first).map(download),
  ]);
  for (const tar of tars) unpack(tar, pyodide.FS);
  postMessage({ progress: 0.75 });
  const late = Object.entries(archives.late).map(([module, name]) => [module, FOLDER + name]);
  pyodide.runPython("import importlib; importlib.invalidate_caches(); del importlib");
  pyodide.pyimport("helpers.browser.start").start(pyodide.toPy(Object.fromEntries(late)));
  postMessage({ progress: 0.9 });
  return pyodide;
}

const started = start();
started.catch((error) => postMessage({ failure: String(error.stack ?? error) }));

export const loadPyodide = () => started;
