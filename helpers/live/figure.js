// Shows the frames that the kernel paints, and reports the pointer, the keys and the clock.
// All mathematics and all drawing are in Python.

const SMALLEST_PANEL = 0.7; // share of its natural width; below this the row wraps
const [LINE, REMARK] = [25, 800]; // pixels: the height of a line, the length of a long remark
const KEY_STEP = 0.02; // share of the panel that an arrow key moves the cursor
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const hasModifier = (event) => event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;

const idOf = (element) => (element.id ||= `nn-${Math.random().toString(36).slice(2)}`);

function add(parent, tag, className = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  return child;
}

// One request is in flight at a time, and a newer move replaces a waiting one,
// so that a slow kernel never falls behind the hand.
function requestQueue(model) {
  const waiting = [];
  let inFlight = null;
  function sendNext() {
    if (inFlight || !waiting.length) return;
    inFlight = Math.random().toString(36);
    model.send({ ...waiting.shift(), id: inFlight });
  }
  return {
    ask(request) {
      const last = waiting.at(-1);
      const onlyNewestCounts = request.type !== "pointer" || request.phase === "move";
      if (onlyNewestCounts && last?.type === request.type && last.phase === request.phase) {
        waiting.pop();
      }
      waiting.push(request);
      sendNext();
    },
    answered(id) {
      if (id === inFlight) inFlight = null;
      sendNext();
    },
    isIdle: () => !inFlight,
  };
}

function followPointer(box, report) {
  let held = null;
  function reportAt(phase, event) {
    const { left, top, width, height } = box.getBoundingClientRect();
    report(phase, (event.clientX - left) / width, (event.clientY - top) / height);
  }
  box.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    held = event.pointerId;
    box.setPointerCapture(held);
    reportAt("down", event);
  });
  box.addEventListener("pointermove", (event) => {
    if (event.pointerId === held) reportAt("move", event);
  });
  box.addEventListener("lostpointercapture", () => (held = null));
}

// The keyboard's pointer: arrows move a cursor, Enter clicks, Space takes hold and lets go.
function followKeys(box, report, help) {
  const cursor = add(box, "div", "nn-cursor");
  add(box, "div", "nn-key-help").textContent = help;
  let [x, y, held] = [0.5, 0.5, false];
  const clamp = (share) => Math.min(Math.max(share, 0), 1);
  function showCursor() {
    Object.assign(cursor.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    cursor.classList.toggle("nn-held", held);
  }
  box.tabIndex = 0;
  box.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    if (event.key in ARROWS) {
      const [dx, dy] = ARROWS[event.key];
      [x, y] = [clamp(x + dx * KEY_STEP), clamp(y + dy * KEY_STEP)];
      if (held) report("move", x, y);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!held) report("down", x, y);
      held = !held && event.key === " ";
    } else {
      return;
    }
    event.preventDefault();
    showCursor();
  });
  box.addEventListener("blur", () => {
    held = false;
    showCursor();
  });
  showCursor();
}

function makePanel(row, { size: [width, height], description, still, keyHelp }, report) {
  const box = add(row, "div", "nn-panel");
  box.style.flex = `${width} 1 ${SMALLEST_PANEL * width}px`;
  box.style.maxWidth = `${width}px`;
  const canvas = add(box, "canvas");
  canvas.style.aspectRatio = `${width} / ${height}`;
  canvas.style.backgroundImage = `url(${still})`;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", description);
  if (keyHelp) {
    box.classList.add("nn-touchable");
    box.setAttribute("role", "application");
    box.setAttribute("aria-label", `${description} ${keyHelp}`);
    followPointer(box, report);
    followKeys(box, report, keyHelp);
  }
  return {
    scale: () => (Math.round(box.getBoundingClientRect().width * devicePixelRatio) + 0.5) / width,
    paint(bitmap) {
      if (canvas.width !== bitmap.width) canvas.width = bitmap.width;
      if (canvas.height !== bitmap.height) canvas.height = bitmap.height;
      canvas.style.backgroundImage = "";
      canvas.getContext("2d", { alpha: false }).drawImage(bitmap, 0, 0);
      bitmap.close();
    },
  };
}

// To JupyterLab, an arrow means "next cell" and X means "cut this cell". Shift+Enter may pass.
function keepPlainKeys(event) {
  if (!hasModifier(event) && event.key !== "Escape") event.stopPropagation();
}

function prepareControls(lab, language) {
  lab.lang = language;
  lab.addEventListener("keydown", keepPlainKeys);
  lab.setAttribute("role", "group");
  lab.setAttribute("aria-labelledby", idOf(lab.querySelector(".nn-title")));
  // For a screen reader, ipywidgets gives a slider no name, and a logarithmic one a wrong value.
  for (const slider of lab.querySelectorAll(".widget-slider")) {
    const [label, handle, number] = [".widget-label", ".noUi-handle", ".widget-readout"].map(
      (part) => slider.querySelector(part),
    );
    if (!handle || handle.hasAttribute("aria-labelledby")) continue;
    for (const part of [handle, number]) part.setAttribute("aria-labelledby", idOf(label));
    number.setAttribute("role", "textbox");
    const tellValue = () => handle.setAttribute("aria-valuetext", number.textContent);
    new MutationObserver(tellValue).observe(number, { childList: true });
    tellValue();
  }
}

// The link stays, because some browsers start a download only when the user taps it.
function offerDownload(parent, name, content) {
  const link = add(parent, "a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.textContent = `↓ ${name}`;
  link.click();
}

function render({ model, el }) {
  const requests = requestQueue(model);
  const opening = model.get("opening");
  const figure = add(el, "div", "nn-figure");
  const row = add(figure, "div", "nn-panels");
  const panels = opening.panels.map((panel, index) =>
    makePanel(row, panel, (phase, x, y) =>
      requests.ask({ type: "pointer", panel: index, phase, x, y }),
    ),
  );
  const readoutBox = add(figure, "div", "nn-readout");
  const readout = add(readoutBox, "div");
  readout.innerHTML = opening.readout;
  const downloads = add(figure, "div", "nn-downloads");
  for (const canvas of row.querySelectorAll("canvas")) {
    canvas.setAttribute("aria-describedby", idOf(readout));
  }

  // The clock of Play is here, so playing ends with the view and never outruns the screen.
  let timer, lastTick = 0;
  function scheduleTick(seconds) {
    clearTimeout(timer);
    if (seconds === null || !requests.isIdle()) return;
    timer = setTimeout(() => {
      lastTick = performance.now();
      requests.ask({ type: "tick" });
    }, lastTick + 1000 * seconds - performance.now());
  }

  let painted = Promise.resolve(), frames = 0, gone = false;
  function onFrame(frame, buffers) {
    if (frame.download) return offerDownload(downloads, frame.download, buffers[0]);
    const tickIn = frame.tickIn ?? null; // from Pyodide, None arrives as undefined
    requests.answered(frame.answers);
    const decoding = buffers.map((jpeg) => createImageBitmap(new Blob([jpeg])));
    // Decoding may finish out of order; painting must not.
    painted = painted.then(async () => {
      // The kernel paints the next frame while this one is decoded, but gets no further ahead.
      if (!gone) scheduleTick(tickIn);
      const bitmaps = await Promise.all(decoding);
      bitmaps.forEach((bitmap, i) => panels[frame.panels[i]].paint(bitmap));
      readout.setAttribute("aria-live", tickIn === null ? "polite" : "off");
      readout.innerHTML = frame.readout;
      figure.dataset.frames = ++frames;
    }).catch(console.error);
  }
  model.on("msg:custom", onFrame);

  let shownAs = "", tallest = 0;
  const sizes = new ResizeObserver(() => {
    if (!row.clientWidth) return; // scrolled out of the page
    const scales = panels.map((panel) => panel.scale());
    if (String([row.clientWidth, scales]) !== shownAs) {
      shownAs = String([row.clientWidth, scales]);
      tallest = readout.offsetHeight + LINE * Math.ceil(REMARK / row.clientWidth);
      prepareControls(el.closest(".nn-lab"), opening.language);
      requests.ask({ type: "show", scales });
    }
    // The read-out has room for one more remark and never shrinks, so the page stays still.
    tallest = Math.max(tallest, readout.offsetHeight);
    readoutBox.style.minHeight = `${tallest}px`;
  });
  sizes.observe(row);
  sizes.observe(readout);

  return () => {
    gone = true;
    clearTimeout(timer);
    sizes.disconnect();
    model.off("msg:custom", onFrame);
  };
}

export default { render };
