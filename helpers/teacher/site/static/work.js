// A learner's work: the cells that they have changed or added. Each is an entry of its own in
// localStorage, so two tabs never overwrite each other's other cells.
//
// An entry has the cell's `source`; `after`, the id of the cell above it; and, unless the cell
// was added, `original`, the lesson's own source at that time.

export const SITE = new URL("..", import.meta.url);
const PREFIX = `neuron-notebooks|${SITE.pathname}|`; // another site on this host has its own
const FORMAT = "neuron-notebooks work";
const VERSION = 1;

const unkept = new Map(); // what the browser has refused to store; null for a removal
const listeners = [];
let reportNotKept = () => {};

function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unkept.delete(key);
  } catch {
    unkept.set(key, value);
    reportNotKept();
  }
}

function readAll() {
  const found = new Map();
  try {
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) found.set(key.slice(PREFIX.length), value);
    }
  } catch {
    reportNotKept();
  }
  return new Map([...found, ...unkept].filter(([, value]) => value !== null));
}

function allLessons() {
  const lessons = {};
  for (const [key, value] of readAll()) {
    const [kind, lesson, id] = key.split("|");
    if (kind === "cell") (lessons[lesson] ??= {})[id] = JSON.parse(value);
  }
  return lessons;
}

export const entriesOf = (lesson) => allLessons()[lesson] ?? {};
export const hasWork = (lesson) => lesson in allLessons();
export const keep = (lesson, id, entry) => write(`cell|${lesson}|${id}`, JSON.stringify(entry));
export const forget = (lesson, id) => write(`cell|${lesson}|${id}`, null);
export const newId = () => `own-${Math.random().toString(36).slice(2, 12)}`;

// Whether the learner's code in a lesson has hung or killed Python, and must not run unasked.
export const isSuspect = (lesson) => readAll().has(`suspect|${lesson}`);
export const setSuspect = (lesson, is) => write(`suspect|${lesson}`, is ? "yes" : null);

// A tab keeps its name through a reload, even where the browser stores nothing.
export function carryOverReload() {
  window.name = PREFIX + JSON.stringify([...unkept]);
}

if (window.name.startsWith(PREFIX)) {
  for (const [key, value] of JSON.parse(window.name.slice(PREFIX.length))) unkept.set(key, value);
  window.name = "";
}

export function whenNotKept(report) {
  reportNotKept = report;
  write("probe", "x");
  write("probe", null);
}

// The listener hears of another tab's changes, and of a loaded file.
export function whenChanged(listener) {
  listeners.push(listener);
  addEventListener("storage", (event) => event.key?.startsWith(`${PREFIX}cell|`) && listener());
}

export const exported = () =>
  JSON.stringify({ format: FORMAT, version: VERSION, lessons: allLessons() }, null, 1);

export function clear() {
  for (const key of readAll().keys()) write(key, null);
}

function entriesIn(file) {
  const entries = [];
  for (const [lesson, cells] of Object.entries(file.lessons)) {
    for (const [id, entry] of Object.entries(cells)) {
      const isSound = /^\w+\/\d\d [\w-]+$/.test(`${lesson} ${id}`) && typeof entry.source === "string";
      if (!isSound) throw new TypeError(id);
      entries.push([lesson, id, entry]);
    }
  }
  return entries;
}

// Adds the work in a downloaded file, and loses none that is here. Returns the name of a message.
export function merge(content) {
  let entries;
  try {
    const file = JSON.parse(content);
    if (file.format !== FORMAT) return "notWork";
    if (file.version > VERSION) return "newerWork";
    entries = entriesIn(file);
  } catch {
    return "notWork";
  }
  for (const [lesson, id, entry] of entries) {
    const here = entriesOf(lesson);
    const versions = Object.values(here).filter((other) => other === here[id] || other.after === id);
    if (!here[id]) keep(lesson, id, entry);
    else if (versions.every((other) => other.source !== entry.source)) {
      keep(lesson, newId(), { source: entry.source, after: id });
    }
  }
  for (const listener of listeners) listener();
  return "loaded";
}
