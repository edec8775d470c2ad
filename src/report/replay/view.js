// Draws one position of a timeline: the board, the story and the counters.
/* exported View */

/** Under so many pixels a colour of a list cannot be read, and the list's length is shown. */
const SMALLEST_MARK = 6.5;

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

class View {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    const { size } = timeline.run;
    this.timeline = timeline;
    /** The cell whose list is spelled out. @type {number | undefined} */
    this.picked = undefined;
    this.fixedClasses = fixedClasses(timeline.run);
    this.cells = this.fixedClasses.map(() => document.createElement("div"));
    /** What each cell holds now, so that only changes reach the page. */
    this.drawn = this.cells.map(() => "");

    const columns = Math.ceil(Math.sqrt(size));
    this.markScale = (size > 9 ? 0.7 : 0.78) / columns;
    element("sheet").style.cssText = `--size: ${size}; --mark-scale: ${this.markScale};
      --mark-columns: ${columns}; --mark-rows: ${Math.ceil(size / columns)}`;
    element("board").classList.toggle("flowing", size > 9);
    element("board").append(...this.cells);
    const numbers = timeline.sheet.palette.map((number) => `<span>${number}</span>`).join("");
    element("rows").innerHTML = element("columns").innerHTML = numbers;
    drawProfile(timeline.depths);
  }

  draw() {
    const { position, last, counts, steps } = this.timeline;
    const [kind, headline, detail] = this.story();
    element("story").dataset.kind = kind;
    element("headline").textContent = headline;
    element("detail").textContent = detail;
    element("position").textContent =
      position === last ? "Result" : `Step ${position} of ${steps.length}`;
    ["nodes", "backtracks", "dead-ends", "deductions"].forEach((id, index) => {
      element(id).textContent = counts[index].toLocaleString("en-GB");
    });
    element("cursor").setAttribute("transform", `translate(${position / last})`);
    element("inspector").textContent = this.inspection();
    this.drawBoard();
  }

  drawBoard() {
    const { sheet } = this.timeline;
    const side = element("board").clientWidth / this.timeline.run.size;
    const showsLengths = side * this.markScale < SMALLEST_MARK;
    document.body.classList.toggle("lengths", showsLengths);
    const { roles, markRoles } = highlights(this.timeline);
    this.cells.forEach((node, cell) => {
      const classes = [this.fixedClasses[cell], roles.get(cell), cell === this.picked && "picked"];
      let content = String(sheet.colours[cell]);
      if (sheet.colours[cell] === 0) {
        const list = sheet.list(cell);
        classes.push(list.length === 0 && "empty", !showsLengths && "listing");
        content = showsLengths
          ? `<small>${list.length || ""}</small>`
          : marks(sheet.palette, list, markRoles.get(cell));
      }
      const className = classes.filter(Boolean).join(" ");
      if (node.className !== className) node.className = className;
      // Only numbers and our own class names are ever put into markup.
      if (this.drawn[cell] !== content) node.innerHTML = this.drawn[cell] = content;
    });
  }

  /**
   * Scrolls a board that is larger than its frame, and never the page.
   * @param {number | undefined} cell
   */
  reveal(cell) {
    if (cell === undefined) return;
    const frame = element("frame");
    const outer = frame.getBoundingClientRect();
    const inner = this.cells[cell].getBoundingClientRect();
    const left = element("rows").getBoundingClientRect().right;
    const top = element("columns").getBoundingClientRect().bottom;
    if (inner.left < left || inner.right > outer.left + frame.clientWidth) {
      frame.scrollLeft += inner.left - outer.left - outer.width / 2;
    }
    if (inner.top < top || inner.bottom > outer.top + frame.clientHeight) {
      frame.scrollTop += inner.top - outer.top - outer.height / 2;
    }
  }

  /** @returns {[string, string, string]} the kind of position, a headline and the detail */
  story() {
    const { step, sheet, position, run } = this.timeline;
    if (position === 0) {
      return [
        "start",
        "The givens",
        "A blank cell lists the colours that none of its neighbours has.",
      ];
    }
    if (step === undefined) {
      const { status, detail } = run.result;
      const caveat = status === "stuck" ? " The method gives up here; a guess may be to blame." : "";
      const text = detail ?? "the verifier accepted this colouring";
      return [status, capitalise(status), `${capitalise(text)}.${caveat}`];
    }
    if (step.kind === "deduce") {
      const { name, reason } = step.deduction;
      return [step.kind, capitalise(name), `${capitalise(reason)}.`];
    }
    const { kind, cell, colour } = step;
    const [name, list] = [this.name(cell), sheet.list(cell)];
    const changed = neighbourCount(sheet.barred(cell, colour, kind === "assign" ? 1 : 0).length);
    if (kind === "assign") {
      const source =
        list.length === 1 ? "The only colour in its list" : `From its list ${braces(list)}`;
      return [kind, `${name} takes ${colour}`, `${source}. Struck from ${changed}.`];
    }
    if (kind === "unassign") {
      return [kind, `Backtrack: ${name} gives up ${colour}`, `Given back to ${changed}.`];
    }
    const cause = list.length === 0 ? "is empty" : `holds only ${braces(list)}, tried already`;
    return [kind, `Dead end at ${name}`, `Its list ${cause}.`];
  }

  inspection() {
    const { picked, timeline } = this;
    if (picked === undefined) return "Pick a cell to read its list.";
    const colour = timeline.sheet.colours[picked];
    const verb = timeline.run.givens[picked] ? "is given" : "has the colour";
    const state = colour ? `${verb} ${colour}` : `lists ${braces(timeline.sheet.list(picked))}`;
    return `${this.name(picked)} ${state}. Its degree is ${timeline.neighbours[picked].length}.`;
  }

  /** @param {number} cell */
  name(cell) {
    const { size } = this.timeline.run;
    return `v${cell + 1} (r${Math.floor(cell / size) + 1}c${(cell % size) + 1})`;
  }
}

/**
 * The class that the step just taken gives to cells, and to single colours of their lists.
 * @param {Timeline} timeline
 */
function highlights({ step, sheet, neighbours, run }) {
  /** @type {Map<number, string>} */
  const roles = new Map();
  /** @type {Map<number, Map<number, string>>} */
  const markRoles = new Map();
  /** @type {(cell: number, colour: number, role: string) => void} */
  const mark = (cell, colour, role) => {
    markRoles.set(cell, (markRoles.get(cell) ?? new Map()).set(colour, role));
  };
  if (step?.kind === "deduce") {
    const { houses, cells, colours, struck } = step.deduction;
    houses.flatMap((house) => run.houses[house]).forEach((cell) => roles.set(cell, "house"));
    for (const cell of cells) {
      roles.set(cell, "house pattern");
      const listed = sheet.list(cell).filter((colour) => colours.includes(colour));
      listed.forEach((colour) => mark(cell, colour, "key"));
    }
    struck.forEach(([cell, colour]) => mark(cell, colour, "lost"));
  } else if (step) {
    const { kind, cell, colour } = step;
    neighbours[cell].forEach((other) => roles.set(other, "near"));
    roles.set(cell, { assign: "chosen", unassign: "undone", "dead-end": "empty dead" }[kind]);
    if (kind === "assign") sheet.barred(cell, colour, 1).forEach((c) => mark(c, colour, "lost"));
    if (kind === "unassign")
      sheet.barred(cell, colour, 0).forEach((c) => mark(c, colour, "regained"));
  }
  return { roles, markRoles };
}

/**
 * A list as markup, each colour in its own place.
 * @param {number[]} palette
 * @param {number[]} list
 * @param {Map<number, string> | undefined} roles
 */
function marks(palette, list, roles) {
  const mark = (/** @type {number} */ colour) => {
    if (roles?.has(colour)) return `<i class="${roles.get(colour)}">${colour}</i>`;
    return `<i>${list.includes(colour) ? colour : ""}</i>`;
  };
  return palette.map(mark).join("");
}

/**
 * The classes of each cell that never change: givens, borders and shading.
 * @param {Run} run
 */
function fixedClasses({ size, givens, houses, framed, shaded }) {
  const frameOf = givens.map(() => -1);
  for (const house of framed) houses[house].forEach((cell) => (frameOf[cell] = house));
  const shadedCells = new Set(shaded.flatMap((house) => houses[house]));
  return givens.map((given, cell) => {
    const classes = [
      "cell",
      given !== 0 && "given",
      shadedCells.has(cell) && "shaded",
      (cell + 1) % size !== 0 && frameOf[cell] !== frameOf[cell + 1] && "edge-right",
      cell + size < givens.length && frameOf[cell] !== frameOf[cell + size] && "edge-below",
    ];
    return classes.filter(Boolean).join(" ");
  });
}

/** @param {number[]} depths */
function drawProfile(depths) {
  const top = Math.max(1, ...depths);
  const stride = Math.ceil(depths.length / 600);
  const last = depths.length - 1;
  const points = depths.flatMap((depth, position) =>
    position % stride === 0 || position === last ? [`L${position / last} ${1 - depth / top}`] : [],
  );
  element("depth").setAttribute("d", `M0 1${points.join("")}V1z`);
}

/** @param {number[]} list */
function braces(list) {
  return `{${list.join(", ")}}`;
}

/** @param {number} count */
function neighbourCount(count) {
  return count === 1 ? "1 neighbour's list" : `${count || "no"} neighbours' lists`;
}

/**
 * The name of a cell or a vertex keeps its small letter.
 * @param {string} text
 */
function capitalise(text) {
  return /^[rv]\d/.test(text) ? text : text[0].toUpperCase() + text.slice(1);
}
