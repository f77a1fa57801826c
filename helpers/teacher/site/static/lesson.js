// A lesson's page: the preview gives way to the notebook, and the notebook comes alive.
import { asNotebookCell, currentCells, keepWork } from "./cells.js";
import { openNotebook } from "./jupyterlite.js";
import { element, notify, preparePage, settings, text } from "./page.js";
import { Runner } from "./runner.js";
import { connectControls } from "./controls.js";
import * as work from "./work.js";

const { lesson } = settings;
const worker = window.pythonWorker;
const BUSY_DELAY = 600; // ms; shorter work is not worth a message
let isReady = false;
let runner;

function fail(cause) {
  console.error(cause);
  notify(text.failed);
  element("status").textContent = "";
  element("progress").hidden = true;
}

// A worker cannot be interrupted without special headers, so the page starts afresh.
function restart() {
  if (work.hasWork(lesson)) work.setSuspect(lesson, true);
  worker.terminate();
  work.carryOverReload();
  location.reload();
}

function watchWorker() {
  if (worker.hasFailed) fail("The worker did not start.");
  worker.addEventListener("error", (event) => isReady || fail(event.message));
  worker.addEventListener("message", ({ data }) => {
    if (data.progress) element("progress").value = data.progress;
    if (data.failure) fail(data.failure);
    const hasDied = /^Pyodide has (exited|suffered)/.test(data._logMessage?.data ?? "");
    if (!hasDied) return;
    // If the lesson's own code has killed Python, it would do so again after every restart.
    if (runner?.hasRunOwnCode) restart();
    else notify(text.died);
  });
}

const top = (node) => node.getBoundingClientRect().top;

// The reader keeps their place: the cell at the top of the window stays where it is.
async function replacePreview(notebook) {
  const prose = notebook.widgets.filter((cell) => cell.model.type === "markdown");
  while (!prose.every((cell) => cell.node.querySelector(".jp-RenderedMarkdown > *"))) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const sections = [...element("preview").children];
  const section = sections.find((each) => each.getBoundingClientRect().bottom > 60);
  const before = section && scrollY > 0 ? top(section) : null;
  for (const [index, answer] of element("preview").querySelectorAll("details").entries()) {
    const twin = notebook.node.querySelectorAll("details")[index];
    if (twin) twin.open = answer.open;
  }
  element("preview").remove();
  element("notebook").classList.remove("nn-waiting");
  const twin = notebook.widgets.find((cell) => cell.model.id === section?.dataset.cell);
  if (before !== null && twin) scrollBy(0, top(twin.node) - before);
  else if (location.hash) showHeading(decodeURIComponent(location.hash.slice(1)));
}

function showHeading(name) {
  const headings = [...element("notebook").querySelectorAll("h1, h2, h3, h4")];
  const slug = (heading) => heading.textContent.replace("¶", "").replaceAll(" ", "-");
  headings.find((heading) => slug(heading) === name)?.scrollIntoView();
}

let busyTimer;
function showBusy(isBusy) {
  document.body.dataset.busy = isBusy;
  if (!isReady) return;
  if (isBusy) {
    busyTimer ??= setTimeout(() => (element("status").textContent = text.computing), BUSY_DELAY);
    return;
  }
  clearTimeout(busyTimer);
  busyTimer = undefined;
  element("status").textContent = "";
}

async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  const { active } = await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const listed = settings.offline.map((address) => new URL(address, work.SITE).href);
  navigator.serviceWorker.onmessage = ({ data }) => (document.body.dataset.offline = data);
  active.postMessage([...new Set([...loaded, ...listed])]);
}

async function main() {
  performance.setResourceTimingBufferSize(2000);
  preparePage();
  watchWorker();
  element("stop").onclick = restart;
  if (work.isSuspect(lesson)) notify(text.stopped);

  const panel = await openNotebook(currentCells().map(asNotebookCell), worker);
  const notebook = panel.content;
  element("notebook").append(panel.node);
  keepWork(notebook);
  runner = new Runner(panel, showBusy);
  connectControls(notebook, runner);
  await Promise.all([replacePreview(notebook), panel.sessionContext.ready]);

  await runner.start();
  isReady = true;
  element("progress").hidden = true;
  showBusy(false);
  document.body.dataset.ready = true;
  setTimeout(keepForOffline, 3000); // a whole class may be starting on the same line
}

main().catch(fail);
