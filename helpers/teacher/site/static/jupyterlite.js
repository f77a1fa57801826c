// Starts JupyterLite, and opens the lesson's notebook in it.
import { settings } from "./page.js";

const APP = new URL(".", import.meta.url).pathname;
const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const NAME = "lesson.ipynb";

function configure() {
  const config = document.createElement("script");
  config.type = "application/json";
  config.id = "jupyter-config-data";
  // These count as loaded, so the kernel does not try to install them.
  const packages = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"];
  const kernel = { pyodideUrl: `${APP}python.js`, disablePyPIFallback: true };
  config.textContent = JSON.stringify({
    ...settings.lite,
    baseUrl: APP,
    fullStaticUrl: `${APP}build`,
    fullLabextensionsUrl: `${APP}extensions`,
    settingsUrl: `${APP}build/schemas`,
    contentsAllJsonFile: "all.json",
    themesUrl: "./build/themes",
    litePluginSettings: { [KERNEL]: { ...kernel, loadPyodideOptions: { packages } } },
  });
  document.head.append(config);
}

// The kernel makes its worker only once JupyterLite is up. It gets the one that is already at work.
function handOver(worker) {
  const { Worker } = window;
  window.Worker = function () {
    window.Worker = Worker;
    return worker;
  };
}

function loadApp() {
  return new Promise((resolve, reject) => {
    Object.defineProperty(window, "jupyterapp", {
      configurable: true,
      set(app) {
        Object.defineProperty(window, "jupyterapp", { value: app });
        resolve(app);
      },
    });
    const script = document.createElement("script");
    script.src = `${APP}build/lab/bundle.js`;
    script.onerror = reject;
    document.head.append(script);
  });
}

// JupyterLab names the page after itself and its document.
function keepTitle() {
  const { title } = document;
  Object.defineProperty(document, "title", { get: () => title, set() {} });
}

export async function openNotebook(cells, worker) {
  configure();
  handOver(worker);
  keepTitle();
  const { lang } = document.documentElement;
  const app = await loadApp();
  await app.restored;
  const content = {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: { kernelspec: { name: "python", display_name: "Python", language: "python" } },
    cells,
  };
  await app.serviceManager.contents.save(NAME, { type: "notebook", format: "json", content });
  const panel = await app.commands.execute("docmanager:open", { path: NAME, factory: "Notebook" });
  // JupyterLab would ask the server about whatever looks like a path in an error message.
  panel.content.rendermime.resolver.resolvePath = async () => null;
  await panel.context.ready;
  document.documentElement.lang = lang;
  return panel;
}
