// Buttons, slider, keys and the clock.

const timeline = new Timeline(JSON.parse(element("run").textContent ?? ""));
const view = new View(timeline);
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));

/** The animation frame that is awaited, while playing. @type {number | undefined} */
let playing;

/** @param {number} position */
function show(position) {
  timeline.seek(position);
  slider.value = String(timeline.position);
  view.draw();
  const { step } = timeline;
  view.reveal(step?.kind === "deduce" ? step.deduction.cells[0] : step?.cell);
}

/** @param {number} position */
function goTo(position) {
  pause();
  show(position);
}

function pause() {
  if (playing !== undefined) cancelAnimationFrame(playing);
  playing = undefined;
  element("play").textContent = "Play";
  element("story").ariaLive = "polite";
}

function play() {
  if (timeline.position === timeline.last) show(0);
  element("play").textContent = "Pause";
  element("story").ariaLive = "off";
  let [before, owed] = [performance.now(), 1];
  const tick = () => {
    const now = performance.now();
    // A hidden tab gets no frames, and must not make up for them on its return.
    owed += (Math.min(now - before, 250) / 1000) * Number(speed.value);
    before = now;
    if (owed >= 1) show(timeline.position + Math.floor(owed));
    owed %= 1;
    if (timeline.position === timeline.last) pause();
    else playing = requestAnimationFrame(tick);
  };
  tick();
}

function togglePlay() {
  if (playing === undefined) play();
  else pause();
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + change, speed.length - 1));
}

/** @param {number | undefined} cell */
function pick(cell) {
  view.picked = cell;
  view.draw();
  view.reveal(cell);
}

/**
 * @param {number} down
 * @param {number} right
 */
function movePick(down, right) {
  const { size } = timeline.run;
  if (view.picked === undefined) return pick(0);
  const row = (Math.floor(view.picked / size) + down + size) % size;
  pick(row * size + ((view.picked + right + size) % size));
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: () => goTo(timeline.position - 1),
  ArrowRight: () => goTo(timeline.position + 1),
  Home: () => goTo(0),
  End: () => goTo(timeline.last),
  p: () => goTo(timeline.landmarks.findLast((at) => at < timeline.position) ?? 0),
  n: () => goTo(timeline.landmarks.find((at) => at > timeline.position) ?? timeline.last),
  " ": togglePlay,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  Escape: () => pick(undefined),
};

/** @type {Record<string, (() => void) | undefined>} */
const SHIFTED_KEYS = {
  ArrowLeft: () => movePick(0, -1),
  ArrowRight: () => movePick(0, 1),
  ArrowUp: () => movePick(-1, 0),
  ArrowDown: () => movePick(1, 0),
};

document.addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = (event.shiftKey ? SHIFTED_KEYS[key] : undefined) ?? KEYS[key];
  // Space works a control that has the focus.
  const isTaken =
    key === " " && (event.target === speed || event.target instanceof HTMLButtonElement);
  if (!action || isTaken || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});

const BUTTON_KEYS = {
  first: "Home",
  back: "ArrowLeft",
  play: " ",
  forward: "ArrowRight",
  last: "End",
};
for (const [id, key] of Object.entries(BUTTON_KEYS)) {
  element(id).addEventListener("click", () => KEYS[key]?.());
}
view.cells.forEach((node, cell) => {
  node.addEventListener("click", () => pick(cell === view.picked ? undefined : cell));
});
slider.max = String(timeline.last);
slider.addEventListener("input", () => goTo(Number(slider.value)));
window.addEventListener("resize", () => view.draw());
show(0);
