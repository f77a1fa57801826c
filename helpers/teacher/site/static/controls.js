// The toolbar, a button beside each cell, and the keys, which all run cells through the runner.
import { originals } from "./cells.js";
import { element, text } from "./page.js";
import * as work from "./work.js";

// Outside an editor, JupyterLab's other keys would delete, merge or retype a cell.
const HARMLESS_KEYS = /^(Arrow|Page|Home|End|Tab|Enter|Escape)/;

function addRunButton(cell, runner) {
  if (cell.model.type !== "code" || cell.node.querySelector(".nn-run-cell")) return;
  const button = document.createElement("button");
  button.className = "nn-run-cell";
  button.setAttribute("aria-label", text.run);
  button.innerHTML = '<span class="nn-play"></span>';
  button.onclick = () => runner.run(cell);
  cell.node.prepend(button);
}

async function addCell(notebook) {
  const index = notebook.activeCellIndex + 1;
  notebook.model.sharedModel.insertCell(index, { id: work.newId(), cell_type: "code" });
  notebook.activeCellIndex = index;
  await notebook.activeCell.ready;
  notebook.activeCell.editor.focus();
}

function restoreCell({ model }) {
  const original = originals.get(model.id) ?? "";
  const isChanged = model.sharedModel.getSource() !== original;
  if (isChanged && confirm(text.confirmRestore)) model.sharedModel.setSource(original);
}

function onKey(event, notebook, runner) {
  if (event.target.closest(".jp-OutputArea")) return; // the labs have keys of their own
  const runs = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
  const splits = event.shiftKey && event.ctrlKey && "-_".includes(event.key);
  const isInEditor = event.target.closest(".cm-editor");
  const opensProse = event.key === "Enter" && notebook.activeCell.model.type !== "code";
  if (runs || splits || opensProse || !(isInEditor || HARMLESS_KEYS.test(event.key))) {
    event.stopPropagation();
  }
  if (!runs) return;
  event.preventDefault();
  runAndAdvance(notebook, runner, event.shiftKey);
}

function runAndAdvance(notebook, runner, advances) {
  runner.run(notebook.activeCell);
  if (!advances) return;
  notebook.mode = "command";
  notebook.activeCellIndex += 1;
  notebook.activeCell.node.focus({ preventScroll: true }); // the result must stay in view
}

// JupyterLab would open it in a new tab, and with a second Python.
function followLinkToLesson(event) {
  const link = event.target.closest("a[href]");
  if (link?.href.startsWith(work.SITE)) link.removeAttribute("target");
}

export function connectControls(notebook, runner) {
  const actions = {
    run: () => runAndAdvance(notebook, runner, true),
    add: () => addCell(notebook),
    restore: () => restoreCell(notebook.activeCell),
    "run-all": () => runner.run(...runner.codeCells),
  };
  for (const [name, action] of Object.entries(actions)) {
    element(name).onclick = action;
    element(name).disabled = false;
  }
  addEventListener("click", (event) => {
    if (!event.target.closest("#nn-menu > summary")) element("menu").open = false;
  });

  const addButtons = () => notebook.widgets.forEach((cell) => addRunButton(cell, runner));
  addButtons();
  notebook.model.cells.changed.connect(() => setTimeout(addButtons));

  // JupyterLab focuses the whole notebook on a click, which would scroll the page from under it.
  const focus = notebook.node.focus.bind(notebook.node);
  notebook.node.focus = () => focus({ preventScroll: true });

  const frame = element("notebook");
  frame.addEventListener("keydown", (event) => onKey(event, notebook, runner), true);
  frame.addEventListener("click", followLinkToLesson, true);
  // Without these, JupyterLab would open its own menu, or show a text's source.
  for (const type of ["contextmenu", "dblclick"]) {
    frame.addEventListener(type, (event) => {
      if (type === "contextmenu" || event.target.closest(".jp-MarkdownCell")) event.stopPropagation();
    }, true);
  }
}
