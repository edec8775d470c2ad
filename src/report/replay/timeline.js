// The run, and the state of the board at any step of it. Nothing here touches the page.
/* exported Timeline */

/**
 * @typedef {object} Deduction
 * @property {string} name
 * @property {string} reason
 * @property {number[]} houses
 * @property {number[]} cells
 * @property {number[]} colours
 * @property {[number, number][]} struck cells, each with a colour that it loses
 *
 * @typedef {object} Run as `data.rs` writes it
 * @property {number} size
 * @property {number[]} givens
 * @property {number[][] | null} marks the colours allowed in each cell, if not all are
 * @property {number[][]} houses
 * @property {number[]} framed the houses that have a border
 * @property {number[]} shaded
 * @property {number[]} steps three numbers each: kind, cell or deduction, colour
 * @property {Deduction[]} deductions
 * @property {{status: string, detail: string | null, cells: number[], counts: number[]}} result
 *
 * @typedef {{kind: "assign" | "unassign" | "dead-end", cell: number, colour: number}} CellStep
 * @typedef {CellStep | {kind: "deduce", deduction: Deduction}} Step
 */

const KINDS = /** @type {const} */ (["assign", "unassign", "dead-end", "deduce"]);

/** A partial colouring with its lists. */
class Sheet {
  /**
   * @param {Run} run
   * @param {number[][]} neighbours
   * @param {number[]} colours
   */
  constructor(run, neighbours, colours) {
    this.palette = Array.from({ length: run.size }, (_, index) => index + 1);
    this.neighbours = neighbours;
    this.colours = colours.map(() => 0);
    /** For each cell and colour, how many things rule it out. */
    this.bars = colours.map(() => new Int16Array(run.size + 1));
    run.marks?.forEach((allowed, cell) => {
      for (const colour of this.palette) this.bars[cell][colour] = allowed.includes(colour) ? 0 : 1;
    });
    colours.forEach((colour, cell) => this.put(cell, colour));
  }

  /**
   * @param {number} cell
   * @param {number} colour 0 takes the colour off
   */
  put(cell, colour) {
    for (const neighbour of this.neighbours[cell]) {
      this.bars[neighbour][this.colours[cell]] -= 1;
      this.bars[neighbour][colour] += 1;
    }
    this.colours[cell] = colour;
  }

  /** @param {number} cell */
  list(cell) {
    return this.palette.filter((colour) => this.bars[cell][colour] === 0);
  }

  /**
   * The open neighbours of `cell` in which just so many things rule out `colour`.
   * @param {number} cell
   * @param {number} colour
   * @param {number} bars
   */
  barred(cell, colour, bars) {
    const open = this.neighbours[cell].filter((other) => this.colours[other] === 0);
    return open.filter((other) => this.bars[other][colour] === bars);
  }
}

/** Position 0 is the start, position n follows step n, and the last position is the result. */
class Timeline {
  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.steps = readSteps(run);
    this.last = this.steps.length + 1;
    this.position = 0;
    this.neighbours = findNeighbours(run);
    this.traced = new Sheet(run, this.neighbours, run.givens);
    /** The steps that `traced` has taken, each as the colour that it replaced. @type {number[]} */
    this.replaced = [];
    this.tally = KINDS.map(() => 0);

    /** Cells coloured beyond the givens, at each position. */
    this.depths = [0];
    /** The positions of choices, deductions and dead ends. @type {number[]} */
    this.landmarks = [];
    this.steps.forEach((step, index) => {
      this.advance();
      const isChoice = step.kind === "assign" && this.traced.list(step.cell).length > 1;
      if (isChoice || step.kind === "deduce" || step.kind === "dead-end") {
        this.landmarks.push(index + 1);
      }
      this.depths.push(this.tally[0] - this.tally[1]);
    });
    // The steps may stop short of the result: they are capped, and SAT has none.
    const { cells } = run.result;
    const arrived = cells.every((colour, cell) => colour === this.traced.colours[cell]);
    this.ending = arrived ? this.traced : new Sheet(run, this.neighbours, cells);
    this.depths.push(cells.filter((colour, cell) => colour !== run.givens[cell]).length);
    this.seek(0);
  }

  get sheet() {
    return this.position === this.last ? this.ending : this.traced;
  }

  /** @returns {Step | undefined} the step just taken */
  get step() {
    return this.steps[this.position - 1];
  }

  /** Nodes, backtracks, dead ends and deductions so far. */
  get counts() {
    return this.position === this.last ? this.run.result.counts : this.tally;
  }

  /** @param {number} position */
  seek(position) {
    this.position = Math.max(0, Math.min(position, this.last));
    const taken = Math.min(this.position, this.steps.length);
    while (this.replaced.length < taken) this.advance();
    while (this.replaced.length > taken) this.retreat();
  }

  advance() {
    const step = this.steps[this.replaced.length];
    this.replaced.push(step.kind === "deduce" ? 0 : this.traced.colours[step.cell]);
    if (step.kind === "assign") this.traced.put(step.cell, step.colour);
    if (step.kind === "unassign") this.traced.put(step.cell, 0);
    this.count(step, 1);
  }

  retreat() {
    const colour = this.replaced.pop() ?? 0;
    const step = this.steps[this.replaced.length];
    if (step.kind !== "deduce") this.traced.put(step.cell, colour);
    this.count(step, -1);
  }

  /**
   * Books a step, and what it strikes.
   * @param {Step} step
   * @param {1 | -1} sign
   */
  count(step, sign) {
    this.tally[KINDS.indexOf(step.kind)] += sign;
    if (step.kind !== "deduce") return;
    for (const [cell, colour] of step.deduction.struck) this.traced.bars[cell][colour] += sign;
  }
}

/**
 * @param {Run} run
 * @returns {Step[]}
 */
function readSteps({ steps, deductions }) {
  return Array.from({ length: steps.length / 3 }, (_, index) => {
    const [code, subject, colour] = steps.slice(3 * index, 3 * index + 3);
    const kind = KINDS[code];
    if (kind === "deduce") return { kind, deduction: deductions[subject] };
    return { kind, cell: subject, colour };
  });
}

/** @param {Run} run */
function findNeighbours({ givens, houses }) {
  const sets = givens.map(() => /** @type {Set<number>} */ (new Set()));
  for (const house of houses) {
    for (const cell of house) house.forEach((other) => sets[cell].add(other));
  }
  return sets.map((set, cell) => [...set].filter((other) => other !== cell));
}
