// The ranked list of findings, and all that is known of one.

// One new finding must not be lost under hundreds of known ones. The sort keeps the ranking.
const STATUSES = ["new", "flaky", "known"];
report.findings.sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
const findings = report.findings.map((finding, index) => ({
  ...finding,
  rank: index + 1,
  words: ["id", "spec", "api", "also", "title", "trigger", "call", "actual", "features", "reason"]
    .map((field) => finding[field])
    .join(" ")
    .toLowerCase(),
}));

function findingsView(state) {
  const rows = findings.filter(
    (finding) =>
      matches(finding, state) &&
      ["status", "kind"].every((field) => !state[field] || finding[field] === state[field]) &&
      (!state.feature || finding.features.includes(state.feature)) &&
      (!state.inputs || finding.edge === (state.inputs === "unusual")) &&
      (!state.id || finding.id === state.id),
  );
  if (!rows.length) {
    const text = findings.length ? "No finding matches these filters." : "No findings.";
    return element("p.empty", text);
  }
  const list = element("div.card");
  const render = (finding) =>
    expandable(findingLine(finding), () => findingBody(finding), rows.length === 1);
  const count = `${number(rows.length)} of ${plural(findings.length, "finding")}`;
  const caption = `${count}: new, flaky, then known, with the most serious first in each.`;
  return [element("p.caption", caption), list, paged(list, rows, render)];
}

function findingLine(finding) {
  return element(
    "summary.finding",
    element("span.rank", String(finding.rank)),
    element(`span.badge.${finding.status}`, finding.status),
    element(`span.kind.${finding.kind}`, finding.kind),
    element(
      "span.what",
      element("span", element("code.api", finding.api), " ", finding.title),
      element("span.muted", finding.trigger),
    ),
    element(
      "span.tags",
      finding.at_fault === "reference" && element("span.tag.flaky", "reference at fault"),
      finding.features.map((feature) => element("span.tag", feature)),
    ),
    element(
      "span.where",
      element("span", place(finding)),
      element("span.muted", plural(finding.count, "case")),
    ),
  );
}

function otherSymptom({ api, title, trigger, reproducer }) {
  return element("li", `${api}: ${title}, ${trigger} `, element("code.muted", reproducer));
}

function findingBody(finding) {
  const labelled = (label, ...content) => element("div", element("h3", label), content);
  const permalink = `#${new URLSearchParams({ id: finding.id })}`;
  const facts = [
    ["Id", withProps(element("a", finding.id), { href: permalink })],
    ["Spec", finding.spec],
    ["At fault", finding.at_fault],
    ["Minimized to", plural(finding.elements, "input element")],
    ["Also in", finding.also.join(", ")],
    ["Accepted because", finding.reason],
    ["Link", webLink(finding.link)],
  ].filter(([, value]) => value);
  return element(
    "div.body",
    finding.at_fault === "reference" && element("p.notice.warning", report.sentences.reference),
    finding.status === "flaky" &&
      element("p.notice.warning", "This failed in the run but not again in a fresh process."),
    labelled("Minimal call", element("pre", finding.call)),
    element(
      "div.pair",
      labelled("Expected", element("pre.expected", finding.expected)),
      labelled("Actual", element("pre.actual", finding.actual)),
    ),
    finding.picture && pictureOf(finding.picture),
    element(
      "dl",
      facts.map(([label, value]) => element("div", element("dt", label), element("dd", value))),
    ),
    finding.other_symptoms.length > 0 &&
      labelled("Also shows as", element("ul", finding.other_symptoms.map(otherSymptom))),
    element(
      "div.actions",
      copyButton("button.primary", "Copy as bug report", () => bugReport(finding)),
      copyButton("button", "Copy script", () => finding.script),
      element("code.muted", finding.reproducer),
    ),
    element("pre.script", finding.script),
  );
}

// A baseline's link is anybody's text, and a javascript: address would run on a click.
function webLink(address) {
  if (!/^https?:\/\//i.test(address)) return address;
  return withProps(element("a", address), { href: address, rel: "noreferrer" });
}

function pictureOf({ shape, expected, actual, differs }) {
  const cells = differs.flat();
  if (!cells.length) return null;
  const side = (label, rows) => {
    const cell = (y) => (text, x) => element(differs[y]?.[x] ? "td.differs" : "td", text);
    const table = element("table", rows.map((row, y) => element("tr", row.map(cell(y)))));
    return element(`div.tensor.${label}`, element("span.muted", label), table);
  };
  const whole = cells.length === shape.reduce((size, length) => size * length, 1);
  const caption =
    `${number(cells.filter(Boolean).length)} of ${plural(cells.length, "element")}` +
    `${whole ? "" : " round the worst one"}, in a tensor of shape [${shape.join(", ")}]`;
  return element(
    "div",
    element("h3", "Where they differ ", element("span.aside", caption)),
    element("div.tensors", side("expected", expected), side("actual", actual)),
  );
}

function bugReport(finding) {
  const ticks = (text, least) => {
    const runs = text.match(/`+/g) ?? [];
    return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
  };
  const block = (text, language) =>
    `${ticks(text, 3)}${language}\n${text.trimEnd()}\n${ticks(text, 3)}`;
  const span = (text) => {
    const pad = text.includes("`") ? " " : "";
    return ticks(text, 1) + pad + text.replace(/\s+/g, " ") + pad + ticks(text, 1);
  };
  const versions = Object.entries(report.versions).map((entry) => entry.join(" "));
  const sections = [
    `## ${span(`${finding.api}: ${finding.title}`)}`,
    `Seen with ${span(place(finding))}, compared with ${span(report.reference)}.`,
    finding.trigger && `Trigger: ${span(finding.trigger)}`,
    finding.at_fault === "reference" && report.sentences.reference,
    `### To reproduce\n\n${block(finding.script, "python")}`,
    `### Expected\n\n${block(finding.expected, "text")}`,
    `### Actual\n\n${block(finding.actual, "text")}`,
    `### Versions\n\n${block(versions.join("\n"), "text")}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
