// The run at a glance. Each count leads to what it counts.

function showTotals() {
  const tile = (count, label, tone, state) =>
    button(
      "button.tile",
      () => go(state),
      element(count && tone ? `strong.${tone}` : "strong", number(count)),
      element("span.muted", label),
    );
  const total = (field) => sum(tallies, (row) => row[field]);
  const status = (name) => {
    const count = findings.filter((finding) => finding.status === name).length;
    return tile(count, name, name, { view: "findings", status: name });
  };
  const passedOver = (field) =>
    tile(total(field), `${field} (${share(total(field), sum(tallies, draws))})`, "", { view: "coverage", draws: field });
  const idle = tallies.filter((row) => hasOutcome(row, "nothing compared")).length;
  fill(
    "totals",
    STATUSES.filter((name) => name !== "wider" || findings.some((f) => f.status === name)).map(status),
    report.fixed.length > 0 && tile(report.fixed.length, "fixed", "pass", { view: "fixed" }),
    tile(total("compared"), "cases compared", "", { view: "coverage" }),
    passedOver("rejected"),
    passedOver("unsupported"),
    idle > 0 && tile(idle, "spec runs with nothing compared", "", { view: "coverage", outcome: "nothing compared" }),
  );
}

function showShortcuts() {
  const chip = (label, state) => button("button.chip", () => go(state), label);
  const line = (label, chips) => chips.length > 0 && element("p", element("span.muted", label), chips);
  const kinds = [...groupBy(findings, (finding) => finding.kind)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([kind, rows]) => chip(`${number(rows.length)} ${kind}`, { view: "findings", kind }));
  const places = [...groupBy(tallies, place)].map(([name, [{ target, device }]]) => {
    const view = findings.some((finding) => place(finding) === name) ? "findings" : "grid";
    return chip(name, { view, target, device });
  });
  fill("shortcuts", line("Targets", places), line("Findings by kind", kinds));
}

// For a traced model: its ops on each target, by how they fared.
function showModel() {
  const calls = (rows) => sum(rows, (row) => row.calls);
  const opLink = ({ op, calls, reason, modules, specs: [spec], target, device }) =>
    element(
      "li",
      link({ view: "coverage", spec, target, device }, op),
      `, ${plural(calls, "call")}`,
      modules.length > 0 && element("span.muted", ` from ${modules.join(", ")}`),
      reason && `: ${reason}`,
    );
  const answer = ([name, all]) => [
    element("p", element("strong", `The model on ${name}`), `: ${plural(calls(all), "call")}`),
    ...["wrong", "lacking", "unjudged", "agree"].map((status) => {
      const rows = all.filter((row) => row.status === status);
      const label = `${status}: ${share(calls(rows), calls(all))} of calls, in ${plural(rows.length, "op")}`;
      return rows.length > 0 && element("details", element("summary", label), element("ul", rows.map(opLink)));
    }),
  ];
  fill("answers", report.answers.map((text) => element("p", text)));
  fill("model", [...groupBy(report.model, place)].flatMap(answer));
}

function showNotices() {
  const broken = [...groupBy(tallies.filter((row) => row.error), (row) => row.spec).values()];
  const brokenLink = ([{ spec }]) => [" ", link({ view: "coverage", spec }, spec)];
  const notices = report.notices.map((notice) => element("p.notice", notice));
  fill(
    "notices",
    report.objections.map((reason) => element("p.notice.warning", reason)),
    broken.length > 0 &&
      element("p.notice.warning", `Errors in ${plural(broken.length, "spec")}:`, broken.map(brokenLink)),
    notices.length > 3
      ? element("details", element("summary", plural(notices.length, "notice")), notices)
      : notices,
  );
}
