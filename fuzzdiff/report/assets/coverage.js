// What was compared: the grid of ops against targets, and the meaning of each spec's pass.

const findingsByCell = groupBy(
  findings.flatMap((finding) => finding.specs.map((spec) => ({ spec, finding }))),
  ({ spec, finding }) => keyAt(spec, finding),
);
const tallies = report.specs.map((row) => {
  const found = (findingsByCell.get(keyAt(row.spec, row)) ?? []).map(({ finding }) => finding);
  const words = searchText([row.spec, ...row.apis]);
  return { ...row, found, words, names: namesOf([row.spec, ...row.apis]), specs: [row.spec], results: resultsOf(row, found) };
});

// A cell shows each of its results. The weight orders the grid: what needs a look comes first.
function resultsOf(row, found) {
  const results = STATUSES.flatMap((status) => {
    const count = found.filter((finding) => finding.status === status).length;
    const weight = { new: 1000 * count, flaky: 100, wider: 50, known: 10 }[status];
    return count ? [{ outcome: status, tone: status, label: `${count} ${status}`, weight }] : [];
  });
  if (row.error) {
    results.push({ outcome: "spec error", tone: "broken", label: "spec error", weight: 500 });
  }
  return results.length ? results : [resultWithoutFindings(row)];
}

function resultWithoutFindings(row) {
  if (row.failed) {
    return { outcome: "failed", tone: "failed", label: `${number(row.failed)} failed`, weight: 5 };
  }
  if (row.compared) {
    return { outcome: "passed", tone: "pass", label: `${number(row.compared)} passed`, weight: 0 };
  }
  const label = row.unsupported ? "unsupported" : "not compared";
  return { outcome: "nothing compared", tone: "idle", label, weight: 1 };
}

const hasOutcome = (row, outcome) => row.results.some((result) => result.outcome === outcome);
const PASSED_OVER = ["rejected", "unsupported"];

// Under "rejected" or "unsupported", the specs with most such draws come first.
function filteredTallies(state) {
  const rows = matching(tallies, state).filter((row) => !state.outcome || hasOutcome(row, state.outcome));
  if (!PASSED_OVER.includes(state.draws)) return rows;
  return rows.filter((row) => row[state.draws]).sort((a, b) => b[state.draws] - a[state.draws]);
}

function gridView(state) {
  const rows = filteredTallies(state);
  if (!rows.length) return element("p.empty", "No spec matches these filters.");
  const places = [...groupBy(rows, place).keys()].sort();
  const specs = [...groupBy(rows, (row) => row.spec).values()]
    .map((cells) => ({ cells, weight: sum(cells.flatMap((c) => c.results), (r) => r.weight) }))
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

function gridCell({ spec, target, device, results, compared, failed }) {
  const title = `${number(compared)} compared, ${number(failed)} failed`;
  const part = ({ outcome, tone, label }) => {
    const where = STATUSES.includes(outcome)
      ? { view: "findings", status: outcome }
      : { view: "coverage" };
    const open = () => go({ ...where, spec, target, device });
    return withProps(button(`button.cell.${tone}`, open, label), { title });
  };
  return element("div.results", results.map(part));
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
    element("span.results", row.results.map((r) => element(`span.badge.${r.tone}`, r.label))),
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

// An older run names one spec for each finding, so the others have only their APIs to go by.
function tallyFindings(row) {
  if (row.found.length) return element("div", element("h3", "Findings"), findingLinks(row.found));
  if (!row.failed) return null;
  const here = findings.filter((finding) => place(finding) === place(row));
  const likely = here.filter((finding) => apisOf(finding).some((api) => row.apis.includes(api)));
  const all = link({ view: "findings", target: row.target, device: row.device }, "all findings");
  return element(
    "div",
    element("h3", "No finding names this spec"),
    likely.length > 0 && [element("p", "These call one of its APIs:"), findingLinks(likely)],
    here.length > 0 && element("p", "See ", all, ` of ${place(row)}.`),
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
  return element(
    "div.body",
    row.error && element("pre.actual", row.error),
    tallyFindings(row),
    element(
      "p",
      `${plural(row.compared, "case")} compared, ${number(row.backward)} of them with backward; `,
      `${number(row.failed)} failed, and in ${number(row.delegated)} the target only made the `,
      `reference's own calls. ${plural(row.elements, "result element")} judged, and `,
      `${number(row.ambiguous)} passed over as ambiguous.`,
      row.without_float64 > 0 &&
        ` ${plural(row.without_float64, "case")} judged without float64, which the reference lacks.`,
      row.imprecise > 0 && ` Less accurate than the reference in ${plural(row.imprecise, "case")}, ${row.at_worst}.`,
    ),
    row.apis.length > 0 && element("code.muted", row.apis.join(", ")),
    element(
      "div.triple",
      breakdown("Dtypes compared", row.dtypes, row.compared),
      breakdown("Rejected by the reference", row.rejected_reasons, draws(row)),
      breakdown("Unsupported by the target", row.unsupported_reasons, draws(row)),
      row.ambiguous > 0 && breakdown("Cases with a difference excused", row.excused, row.compared),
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
