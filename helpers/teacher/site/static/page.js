// What the front page and the lessons share: settings, notices, and the buttons for the work.
import * as work from "./work.js";

export const settings = JSON.parse(document.getElementById("nn-settings").textContent);
export const { text } = settings;
export const element = (name) => document.getElementById(`nn-${name}`);

export function notify(message) {
  const notices = element("notices");
  if (notices.textContent.includes(message)) return;
  const notice = notices.appendChild(document.createElement("p"));
  const close = document.createElement("button");
  close.className = "nn-button";
  close.textContent = text.close;
  close.onclick = () => notice.remove();
  notice.append(message, close);
}

function download() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([work.exported()], { type: "application/json" }));
  link.download = `neuron-notebooks-${new Date().toISOString().slice(0, 10)}.json`;
  document.body.append(link);
  link.click();
  link.remove();
}

async function load() {
  const [file] = element("file").files;
  if (!file) return;
  const outcome = work.merge(await file.text());
  element("file").value = ""; // so that the same file can be chosen again
  notify(text[outcome]);
}

function clear() {
  if (!confirm(text.confirmClear)) return;
  work.clear();
  location.reload(); // Python's memory may hold a learner's table
}

export function preparePage() {
  element("download").onclick = download;
  element("load").onclick = () => element("file").click();
  element("file").onchange = load;
  element("clear").onclick = clear;
  work.whenNotKept(() => notify(text.noStorage));
  if (!navigator.onLine) notify(text.offline);
  // There is none on plain http, or in some private windows. The site then needs the network.
  navigator.serviceWorker?.register(new URL("service-worker.js", work.SITE)).catch(console.info);
}
