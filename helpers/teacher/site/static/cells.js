// Lays the learner's work over the lesson's cells, and keeps it as it is typed. The lesson itself
// always comes from the site, so no old copy can hide an update.
import { notify, settings, text } from "./page.js";
import * as work from "./work.js";

const { lesson } = settings;

// JupyterLab would take a relative link for one to a file of its own.
for (const cell of settings.cells.filter(({ type }) => type === "markdown")) {
  cell.source = cell.source.replace(/\]\(\.\.\/(?=\d\d\/)/g, `](${new URL("..", location)}`);
}
export const originals = new Map(settings.cells.map((cell) => [cell.id, cell.source]));

// An answer whose cell has changed or gone moves into a cell of its own.
function adaptToUpdates() {
  const entries = work.entriesOf(lesson);
  for (const [id, entry] of Object.entries(entries)) {
    if (entry.original === undefined || entry.original === originals.get(id)) continue;
    const after = originals.has(id) ? id : entry.after;
    const isCopy = (other) => other.after === after && other.source === entry.source && !other.original;
    if (!Object.values(entries).some(isCopy)) {
      work.keep(lesson, work.newId(), { source: entry.source, after });
    }
    work.forget(lesson, id);
    notify(text.updated);
  }
}

// Returns the lesson's cells with the learner's changes, and with their own cells in between.
export function currentCells() {
  adaptToUpdates();
  const entries = work.entriesOf(lesson);
  const added = new Set(Object.keys(entries).filter((id) => !originals.has(id)).sort());
  const cells = [];
  function place(id, type) {
    added.delete(id);
    cells.push({ id, type, source: entries[id]?.source ?? originals.get(id) });
    for (const other of added) {
      if (entries[other].after === id) place(other, "code");
    }
  }
  for (const cell of settings.cells) place(cell.id, cell.type);
  for (const id of added) place(id, "code"); // the cell above these has gone
  return cells;
}

export function asNotebookCell({ id, type, source }) {
  const metadata = { deletable: !originals.has(id), editable: type === "code", trusted: true };
  if (type !== "code") return { id, cell_type: type, source, metadata };
  const stored = document.querySelector(`[data-cell="${id}"] .nn-output`)?.innerHTML;
  const output = { output_type: "display_data", data: { "text/html": stored }, metadata: {} };
  const outputs = stored ? [output] : [];
  return { id, cell_type: type, source, metadata, outputs, execution_count: null };
}

export function keepWork(notebook) {
  const shared = notebook.model.sharedModel;
  const find = (id) => shared.cells.find((cell) => cell.getId() === id);
  let isFollowing = false;

  function keep(cell) {
    const id = cell.getId();
    const source = cell.getSource();
    const original = originals.get(id);
    const after = shared.cells[shared.cells.indexOf(cell) - 1]?.getId();
    if (source === (original ?? "")) work.forget(lesson, id);
    else work.keep(lesson, id, { source, original, after });
  }

  function watch(cell) {
    cell.changed.connect((_cell, change) => {
      if (change.sourceChange && !isFollowing) keep(cell);
    });
  }

  function followStorage() {
    const cells = currentCells();
    const sources = new Map(cells.map((cell) => [cell.id, cell.source]));
    isFollowing = true;
    for (const [index, cell] of cells.entries()) {
      if (find(cell.id)) continue;
      const above = shared.cells.indexOf(find(cells[index - 1].id));
      shared.insertCell(above + 1, asNotebookCell(cell));
    }
    for (const cell of shared.cells) {
      const source = sources.get(cell.getId()) ?? "";
      if (cell.getSource() !== source) cell.setSource(source);
    }
    isFollowing = false;
  }

  shared.cells.forEach(watch);
  shared.changed.connect((_notebook, change) => {
    for (const cell of (change.cellsChange ?? []).flatMap((step) => step.insert ?? [])) {
      watch(cell);
      if (!isFollowing) keep(cell);
    }
  });
  work.whenChanged(followStorage);
  followStorage(); // for what has changed while the notebook was loading
}
