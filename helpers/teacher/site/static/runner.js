// Runs the cells in their order, one at a time: up to the first lab, and then only as far as the
// reader has come. So a lab never waits for the cells far below it.
import { originals } from "./cells.js";
import { settings } from "./page.js";
import * as work from "./work.js";

const { lesson } = settings;
const SCREENS_AHEAD = 1.5;
const sourceOf = (cell) => cell.model.sharedModel.getSource();

// Such a cell defines nothing, and would only draw its stored picture again.
const isIllustration = (cell) =>
  /^figures\.\w+\(\)$/.test(sourceOf(cell)) &&
  sourceOf(cell) === originals.get(cell.model.id) &&
  cell.model.outputs.length > 0;

export class Runner {
  hasRunOwnCode = false;
  #done = new WeakSet();
  #asked = []; // by the learner
  #isBusy = false;
  #isStarted = false;

  constructor(panel, showBusy) {
    this.panel = panel;
    this.showBusy = showBusy;
    this.avoidsOwnCode = work.isSuspect(lesson);
  }

  get codeCells() {
    return this.panel.content.widgets.filter((cell) => cell.model.type === "code");
  }

  start() {
    this.#isStarted = true;
    addEventListener("scroll", () => this.#goOn(), { passive: true });
    addEventListener("resize", () => this.#goOn());
    return this.#goOn();
  }

  run(...cells) {
    this.#asked.push(...cells.filter((cell) => cell.model.type === "code"));
    return this.#goOn();
  }

  // Returns the cell that is due. Before one that was asked for come all that are above it.
  #next() {
    const cells = this.codeCells;
    const waiting = cells.find((cell) => !this.#done.has(cell) && !isIllustration(cell));
    const [asked] = this.#asked;
    if (asked) {
      const isAbove = waiting && cells.indexOf(waiting) < cells.indexOf(asked);
      return isAbove ? waiting : asked;
    }
    if (!waiting) return undefined;
    const firstLab = cells.findIndex((cell) => sourceOf(cell).startsWith("labs."));
    const isNear = waiting.node.getBoundingClientRect().top < (1 + SCREENS_AHEAD) * innerHeight;
    return isNear || cells.indexOf(waiting) <= firstLab ? waiting : undefined;
  }

  async #goOn() {
    if (this.#isBusy || !this.#isStarted) return;
    this.#isBusy = true;
    for (let cell = this.#next(); cell; cell = this.#next()) {
      const isAsked = cell === this.#asked[0];
      if (isAsked) this.#asked.shift();
      this.#done.add(cell);
      this.showBusy(true);
      await this.#runOne(cell, isAsked).catch(console.error);
    }
    this.#isBusy = false;
    this.showBusy(false);
  }

  async #runOne(cell, isAsked) {
    const original = originals.get(cell.model.id);
    if (sourceOf(cell) === original) {
      await this.#execute(cell);
      return;
    }
    let succeeded = false;
    if (isAsked || !this.avoidsOwnCode) {
      this.hasRunOwnCode = true;
      work.setSuspect(lesson, true); // this stays if the cell never ends
      succeeded = await this.#execute(cell);
      work.setSuspect(lesson, false);
    }
    if (!succeeded && !isAsked && original) {
      // The cells below need the names that this one defines.
      const kernel = this.panel.sessionContext.session.kernel;
      await kernel.requestExecute({ code: original, silent: true, stop_on_error: false }).done;
    }
  }

  async #execute(cell) {
    // The old output goes before the new one comes, and the page must not jump meanwhile.
    cell.node.style.minHeight = `${cell.node.offsetHeight}px`;
    const reply = await cell.constructor.execute(cell, this.panel.sessionContext);
    setTimeout(() => (cell.node.style.minHeight = ""), 1000);
    return reply?.content.status !== "error";
  }
}
