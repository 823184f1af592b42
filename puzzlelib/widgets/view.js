// The browser's half of PictureView: an image, a keyboard cursor for its board, and Play's clock.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const CLICK_HELP = "Click the board, or Tab to it and use the arrow keys and Enter.";

function add(parent, tag, className) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

const hasModifier = (event) => event.shiftKey || event.ctrlKey || event.altKey || event.metaKey;

// ipywidgets leaves its sliders unnamed for screen readers, and JupyterLab would take the keys
// that work a control as commands to move between cells.
function helpControls(explorer) {
  const name = () => {
    for (const slider of explorer.querySelectorAll(".widget-slider")) {
      const label = slider.querySelector(".widget-label").textContent;
      slider.querySelector("[role=slider]")?.setAttribute("aria-label", label);
      slider.querySelector(".widget-readout")?.setAttribute("aria-label", `${label}, typed`);
      slider.querySelector(".widget-readout")?.setAttribute("role", "textbox");
    }
    for (const note of explorer.querySelectorAll(".puzzlelib-note")) note.role = "status";
  };
  name();
  new MutationObserver(name).observe(explorer, { childList: true, subtree: true });
  // The slider library sends Home and End to the ends that it was made with, which may have moved.
  const jumpToEnd = (event) => {
    const end = { Home: "aria-valuemin", End: "aria-valuemax" }[event.key];
    if (!end || event.target.role !== "slider") return;
    event.target.closest(".noUi-target").noUiSlider.set(event.target.getAttribute(end));
    event.stopPropagation();
    event.preventDefault();
  };
  explorer.addEventListener("keydown", jumpToEnd, { capture: true });
  explorer.addEventListener("keydown", (event) => {
    const ours = event.key in ARROWS || ["Enter", " ", "Home", "End"].includes(event.key);
    if (ours && !hasModifier(event)) event.stopPropagation();
  });
}

function render({ model, el }) {
  const holder = add(el, "div", "puzzlelib-picture");
  const image = add(holder, "img", "");
  const cursor = add(holder, "div", "puzzlelib-cursor");
  const help = add(el, "div", "puzzlelib-help");
  help.role = "status";
  let [row, column] = [0, 0];
  let timer;
  let askedAt = 0;

  function placeCursor() {
    if (!model.get("grid").length) return;
    const [left, top, width, height, rows, columns] = model.get("grid");
    row = Math.max(0, Math.min(rows - 1, row));
    column = Math.max(0, Math.min(columns - 1, column));
    const scaled = (pixels) => `${(100 * pixels) / model.get("width")}%`;
    // Margins and padding in % count from the width, so these follow a shrinking picture.
    cursor.style.margin = `${scaled(top + row * height)} 0 0 ${scaled(left + column * width)}`;
    cursor.style.padding = `${scaled(height)} 0 0 ${scaled(width)}`;
  }

  // The next frame is asked for only once this one is on screen, so Play builds no backlog.
  function askForNext() {
    clearTimeout(timer);
    if (!model.get("playing")) return;
    const wait = Math.max(0, askedAt + model.get("pause_ms") - performance.now());
    timer = setTimeout(() => {
      askedAt = performance.now();
      model.send({ shown: model.get("frame") });
    }, wait);
  }

  function show() {
    const png = model.get("png");
    const clickable = model.get("grid").length > 0;
    URL.revokeObjectURL(image.src);
    holder.hidden = !png.byteLength;
    if (png.byteLength) image.src = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    else askForNext();
    image.alt = model.get("alt");
    holder.style.width = `${model.get("width")}px`;
    holder.classList.toggle("clickable", clickable);
    if (clickable) Object.assign(holder, { tabIndex: 0, role: "application", ariaLabel: CLICK_HELP });
    else for (const name of ["tabindex", "role", "aria-label"]) holder.removeAttribute(name);
    help.textContent = clickable ? help.textContent || CLICK_HELP : "";
    placeCursor();
  }

  image.addEventListener("load", askForNext);
  image.addEventListener("click", (event) => {
    if (!model.get("grid").length) return;
    const [left, top, width, height, rows, columns] = model.get("grid");
    const box = image.getBoundingClientRect();
    const scale = model.get("width") / box.width;
    const r = Math.floor(((event.clientY - box.top) * scale - top) / height);
    const c = Math.floor(((event.clientX - box.left) * scale - left) / width);
    if (r < 0 || r >= rows || c < 0 || c >= columns) return;
    [row, column] = [r, c];
    placeCursor();
    model.send({ click: [row, column] });
  });
  holder.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    if (event.key in ARROWS) {
      row += ARROWS[event.key][0];
      column += ARROWS[event.key][1];
      placeCursor();
      help.textContent = `Cursor at row ${row}, column ${column} of the picture. Enter clicks.`;
    } else if (event.key === "Enter" || event.key === " ") {
      model.send({ click: [row, column] });
    } else return;
    event.preventDefault();
  });
  holder.addEventListener("blur", () => (help.textContent = CLICK_HELP));
  model.on("change:frame", show);
  model.on("change:playing", () => {
    askedAt = performance.now();
    askForNext();
  });
  show();

  const looking = setInterval(() => {
    const explorer = el.closest(".puzzlelib-explorer");
    if (!explorer) return;
    clearInterval(looking);
    helpControls(explorer);
  }, 50);
  return () => {
    clearTimeout(timer);
    clearInterval(looking);
    URL.revokeObjectURL(image.src);
  };
}

export default { render };
