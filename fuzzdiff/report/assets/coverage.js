// What was compared: the grid of ops against targets, and the meaning of each spec's pass.

const findingsByCell = groupBy(findings, cellKey);
const tallies = report.specs.map((row) => ({
  ...row,
  ...outcomeOf(row),
  words: [row.spec, ...row.apis].join(" ").toLowerCase(),
}));

// The weight orders the grid: what needs a look comes first.
function outcomeOf(row) {
  const found = groupBy(findingsByCell.get(cellKey(row)) ?? [], (finding) => finding.status);
  const statuses = STATUSES.filter((status) => found.has(status));
  if (statuses.length) {
    const label = statuses.map((status) => `${found.get(status).length} ${status}`).join(", ");
    const weight = { new: 1000 * found.get(statuses[0]).length, flaky: 100, known: 10 };
    return { outcome: statuses[0], tone: statuses[0], label, weight: weight[statuses[0]] };
  }
  if (row.error) return { outcome: "spec error", tone: "broken", label: "spec error", weight: 500 };
  // One defect seen through several specs is one finding, filed under one of them.
  if (row.failed) {
    return { outcome: "failed", tone: "failed", label: `${number(row.failed)} failed`, weight: 5 };
  }
  if (row.compared) {
    return { outcome: "passed", tone: "pass", label: `${number(row.compared)} passed`, weight: 0 };
  }
  const label = row.unsupported ? "unsupported" : "not compared";
  return { outcome: "nothing compared", tone: "idle", label, weight: 1 };
}

const filteredTallies = (state) =>
  tallies.filter((row) => matches(row, state) && (!state.outcome || row.outcome === state.outcome));

function gridView(state) {
  const rows = filteredTallies(state);
  if (!rows.length) return element("p.empty", "No spec matches these filters.");
  const places = [...groupBy(rows, place).keys()].sort();
  const specs = [...groupBy(rows, (row) => row.spec).values()]
    .map((cells) => ({ cells, weight: sum(cells, (cell) => cell.weight) }))
    .sort((a, b) => b.weight - a.weight);
  const render = ({ cells }) => {
    const { spec, apis } = cells[0];
    const name = button("button.link", () => go({ view: "coverage", spec }), spec);
    return element(
      "tr",
      element("th", withProps(name, { title: apis.join(", ") })),
      places.map((column) => element("td", cells.filter((c) => place(c) === column).map(gridCell))),
    );
  };
  const body = element("tbody");
  const head = element("tr", ["Op", ...places].map((name) => element("th", name)));
  const caption =
    `${plural(specs.length, "spec")}, those with most to look at first. ` +
    "Click a cell for its findings, or a name for what was compared.";
  return [
    element("p.caption", caption),
    element("div.card.scrolls", element("table.grid", element("thead", head), body)),
    paged(body, specs, render, 3 * PAGE_ROWS),
  ];
}

function gridCell(row) {
  const view = findingsByCell.has(cellKey(row)) ? "findings" : "coverage";
  const open = () => go({ view, spec: row.spec, target: row.target, device: row.device });
  const title = `${number(row.compared)} compared, ${number(row.failed)} failed`;
  return withProps(button(`button.cell.${row.tone}`, open, row.label), { title });
}

function coverageView(state) {
  const rows = filteredTallies(state);
  if (!rows.length) return element("p.empty", "No spec matches these filters.");
  const columns = ["Spec", "Result", "Compared", "Rejected", "Unsupported", "Draws", "Dtypes"];
  const list = element("div.card", element("div.tally.head", columns.map((c) => element("span", c))));
  const render = (row) => expandable(tallyLine(row), () => tallyBody(row), rows.length <= 4);
  const key = (tone, text) => element("span.key", element(`span.dot.${tone}`), text);
  return [
    element(
      "p.caption",
      "A pass covers only the compared cases.",
      key("pass", "agreed"),
      key("new", "failed"),
      key("idle", "rejected by the reference"),
      key("flaky", "unsupported by the target"),
    ),
    list,
    paged(list, rows, render),
  ];
}

function tallyLine(row) {
  const segment = (tone, count) => {
    const node = element(`span.${tone}`);
    node.style.flexGrow = count;
    return count > 0 && node;
  };
  return element(
    "summary.tally",
    element("span.what", element("code.api", row.spec), element("span.muted", place(row))),
    element("span", element(`span.badge.${row.tone}`, row.label)),
    element("span", number(row.compared)),
    element("span", share(row.rejected, draws(row))),
    element("span", share(row.unsupported, draws(row))),
    element(
      "span.bar",
      segment("pass", row.compared - row.failed),
      segment("new", row.failed),
      segment("idle", row.rejected),
      segment("flaky", row.unsupported),
    ),
    element("span.muted", Object.keys(row.dtypes).join(" ")),
  );
}

function tallyBody(row) {
  const breakdown = (label, counts, whole) => {
    const lines = Object.entries(counts).map(([name, count]) =>
      element("tr", [number(count), share(count, whole), name].map((t) => element("td", t))),
    );
    const content = lines.length ? element("table.counts", lines) : element("p.muted", "None");
    return element("div", element("h3", label), content);
  };
  const elsewhere = row.outcome === "failed" && " No finding is filed under this spec; search " +
    "the findings for its APIs, since one defect seen through several specs is listed once.";
  return element(
    "div.body",
    row.error && element("pre.actual", row.error),
    element(
      "p",
      `${plural(row.compared, "case")} compared, ${number(row.backward)} of them with backward; `,
      `${number(row.failed)} failed. ${plural(row.elements, "result element")} judged, and `,
      `${number(row.ambiguous)} passed over as ambiguous.`,
      row.imprecise > 0 && ` Less accurate than the reference in ${plural(row.imprecise, "case")}, ` +
        `by up to ${row.worst_imprecision} times the allowance.`,
      elsewhere,
    ),
    row.apis.length > 0 && element("code.muted", row.apis.join(", ")),
    element(
      "div.triple",
      breakdown("Dtypes compared", row.dtypes, row.compared),
      breakdown("Rejected by the reference", row.rejected_reasons, draws(row)),
      breakdown("Unsupported by the target", row.unsupported_reasons, draws(row)),
    ),
  );
}

function fixedView() {
  const line = (cell) => (texts) => element("tr", texts.map((text) => element(cell, text)));
  const rows = report.fixed.map((entry) => [entry.id, entry.api, entry.target, entry.trigger]);
  const head = line("th")(["Id", "API", "Target", "Trigger"]);
  return [
    element("p.caption", "These baseline entries no longer fail and can be removed."),
    element("div.card", element("table.fixed", element("thead", head), rows.map(line("td")))),
  ];
}
