// Each history entry keeps the reader's position, so that Back, Forward and a reload return to it.

const inView = (selector) => [...document.querySelectorAll(`#view ${selector}`)];
const focusable = () => inView(":is(a, button, summary)");

function savePosition() {
  const position = {
    rows: inView(":is(.row, .grid tbody tr)").length,
    open: inView(".row").map((row) => row.open),
    focus: focusable().indexOf(document.activeElement),
    boxes: inView(".scrolls").map((box) => [box.scrollLeft, box.scrollTop]),
    top: scrollY,
  };
  history.replaceState(position, "");
}

function restorePosition({ rows, open, focus, boxes, top }) {
  inView(".more")[0]?.showUpTo(rows);
  inView(".row").forEach((row, index) => row.setOpen(Boolean(open[index])));
  focusable()[focus]?.focus({ preventScroll: true });
  inView(".scrolls").forEach((box, index) => box.scrollTo(...(boxes[index] ?? [0, 0])));
  scrollTo(0, top);
}

// Browsers limit how often an entry may be replaced, so a scroll is saved once it rests.
let pendingSave;
function savePositionSoon() {
  clearTimeout(pendingSave);
  pendingSave = setTimeout(savePosition, 150);
}

history.scrollRestoration = "manual";
addEventListener("click", savePosition); // runs before a link is followed
addEventListener("scroll", savePositionSoon, true);
addEventListener("toggle", savePositionSoon, true);
