// The page's building blocks. Report text only ever becomes a text node, never markup.
"use strict";

const report = JSON.parse(document.getElementById("data").textContent);
const PAGE_ROWS = 100;
const numberFormat = new Intl.NumberFormat("en-US");

// element("td.number", child, ...): a tag with classes; false and empty children are dropped.
function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const withProps = Object.assign;
const button = (name, onclick, ...children) =>
  withProps(element(name, children), { type: "button", onclick });
const fill = (id, ...children) =>
  document.getElementById(id).replaceChildren(...children.flat().filter(Boolean));
const number = (value) => numberFormat.format(value);
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const place = (row) => `${row.target} on ${row.device}`;
const draws = (row) => row.compared + row.rejected + row.unsupported;
const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);
const keyAt = (name, row) => JSON.stringify([name, row.target, row.device]);
const address = (state) => `#${new URLSearchParams(Object.entries(state).filter(([, v]) => v))}`;
const link = (state, ...children) => withProps(element("a", children), { href: address(state) });

function share(part, whole) {
  if (!part) return "0%";
  const percent = (100 * part) / whole;
  if (percent < 1) return "<1%";
  return percent > 99 && percent < 100 ? ">99%" : `${Math.round(percent)}%`;
}

function groupBy(rows, key) {
  const groups = new Map();
  for (const row of rows) {
    const name = key(row);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(row);
  }
  return groups;
}

// Rows are built a page at a time, so that a filter answers as quickly on a long run.
function paged(container, rows, render, first = PAGE_ROWS) {
  let shown = 0;
  const showUpTo = (count) => {
    container.append(...rows.slice(shown, count).map(render));
    shown = Math.max(shown, count);
    controls.hidden = shown >= rows.length;
  };
  const showMore = (count) => {
    const last = container.lastChild;
    showUpTo(shown + count);
    last.nextSibling.querySelector("summary, button").focus({ preventScroll: true });
  };
  const controls = element(
    "div.more",
    button("button", () => showMore(PAGE_ROWS), "Show more"),
    button("button", () => showMore(rows.length), `Show all ${number(rows.length)}`),
  );
  showUpTo(first);
  return withProps(controls, { showUpTo });
}

function expandable(summary, renderBody, open) {
  const node = element("details.row", summary);
  const addBody = () => node.open && node.children.length === 1 && node.append(renderBody());
  const setOpen = (isOpen) => {
    node.open = isOpen;
    addBody();
  };
  setOpen(open);
  return withProps(node, { ontoggle: addBody, setOpen });
}

function copyButton(name, label, text) {
  const node = button(name, copy, label);
  async function copy() {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      // A page served over plain HTTP, as CI artifacts often are, has no clipboard API.
      const area = withProps(element("textarea.offscreen"), { value: text() });
      document.body.append(area);
      area.select();
      copied = document.execCommand("copy");
      area.remove();
      node.focus();
    }
    node.textContent = copied ? "Copied" : "The browser refused to copy";
    setTimeout(() => (node.textContent = label), 1500);
  }
  return node;
}
