// The ranked list of findings, and all that is known of one.

const STATUSES = ["new", "flaky", "wider", "known"];
const isFirst = (finding) => !finding.group || finding.group === finding.id;
const blamesReference = (finding) => finding.at_fault === "reference";
const apisOf = (finding) => [finding.api, ...finding.apis, ...finding.also];
// One defect has the same id on every target and device.
const stateOf = ({ id, target, device }) => ({ id, target, device });

// One new finding must not be lost under hundreds of known ones. The sorts keep the ranking.
report.findings.sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
const findings = [...groupBy(report.findings, (f) => keyAt(f.group || f.id, f)).values()]
  .flatMap((members) => {
    members.sort((a, b) => isFirst(b) - isFirst(a));
    return members.map((finding) => withProps(finding, { members }));
  })
  .map((finding, index) => withProps(finding, { rank: index + 1 }, wordsOf(finding)));

function wordsOf(finding) {
  const names = [...apisOf(finding), ...finding.specs, ...callsIn(finding.script)];
  const fields = ["id", "kind", "title", "trigger", "call", "actual", "features", "reason"];
  const words = searchText(names, fields.map((field) => finding[field]));
  const own = [finding.id, finding.kind, finding.op, finding.target_api, ...apisOf(finding)];
  // Every finding's script names its framework, which must not make "pad" find all of Paddle's.
  const plainWords = words.replaceAll(fold(finding.target.split(/[:@[]/)[0]), "");
  return { words, plainWords, names: namesOf(own.filter(Boolean)) };
}

function findingsView(state) {
  const rows = matching(findings, state).filter(
    (finding) =>
      ["status", "kind", "op"].every((field) => !state[field] || finding[field] === state[field]) &&
      (!state.fault || finding.at_fault === state.fault) &&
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
  const caption = `${count}: new, flaky, wider, then known, with the most serious first in each.`;
  return [element("p.caption", caption), list, paged(list, rows, render)];
}

function findingLine(finding) {
  const others = finding.members.length - 1;
  return element(
    isFirst(finding) ? "summary.finding" : "summary.finding.related",
    element("span.rank", String(finding.rank)),
    element(`span.badge.${finding.status}`, finding.status),
    element(`span.kind.${finding.kind}`, finding.kind),
    element(
      "span.what",
      element("span", element("code.api", finding.api), " ", finding.title),
      element("span.muted", finding.trigger),
      finding.tested && element("span.muted.tested", `Tested: ${finding.tested}`),
      !isFirst(finding) && element("span.relation", `related to ${finding.group}`),
    ),
    element(
      "span.tags",
      blamesReference(finding) && element("span.tag.flaky", "reference at fault"),
      isFirst(finding) && others > 0 && element("span.tag.group", `${number(others)} related`),
      finding.features.map((feature) => element("span.tag", feature)),
    ),
    element(
      "span.where",
      element("span", place(finding)),
      element("code.muted.id", finding.id),
      element("span.muted", plural(finding.count, "case")),
    ),
  );
}

function findingLinks(rows) {
  const item = (finding) =>
    element(
      "li",
      element(`span.badge.${finding.status}`, finding.status),
      " ",
      link(stateOf(finding), finding.id),
      ` ${finding.api}: ${finding.title}, ${finding.trigger}`,
    );
  return element("ul.links", rows.map(item));
}

function sideLabels(finding) {
  if (!blamesReference(finding)) {
    return { expected: "Expected", actual: `Actual, from ${finding.target}` };
  }
  return {
    expected: `Right, from finite differences and ${finding.target}`,
    actual: `Wrong, from the reference (${report.reference})`,
  };
}

function findingBody(finding) {
  const labelled = (label, ...content) => element("div", element("h3", label), content);
  const labels = sideLabels(finding);
  const related = finding.members.filter((member) => member !== finding);
  const permalink = new URL(address(stateOf(finding)), location.href).href;
  const facts = [
    ["Id", link(stateOf(finding), finding.id)],
    [finding.specs.length > 1 ? "Specs" : "Spec", finding.specs.join(", ")],
    ["At fault", finding.at_fault],
    ["Minimized to", plural(finding.elements, "input element")],
    ["Also in", finding.also.join(", ")],
    ["Accepted because", finding.reason],
    ["Link", webLink(finding.link)],
  ].filter(([, value]) => value);
  return element(
    "div.body",
    blamesReference(finding) &&
      element(
        "p.notice.warning",
        element("strong", report.sentences.reference),
        ` ${finding.target} is right, and the script tests ${report.reference}.`,
      ),
    finding.status === "flaky" &&
      element("p.notice.warning", "This failed in one case, and not again."),
    finding.status === "wider" && element("p.notice", `This is ${report.sentences.wider}.`),
    finding.before && element("p.notice.new", element("strong", "A regression."), ` ${finding.before}`),
    labelled("Minimal call", element("pre", finding.call)),
    element(
      "div.pair",
      labelled(labels.expected, element("pre.expected", finding.expected)),
      labelled(labels.actual, element("pre.actual", finding.actual)),
    ),
    finding.picture && pictureOf(finding.picture, labels),
    element(
      "dl",
      facts.map(([label, value]) => element("div", element("dt", label), element("dd", value))),
    ),
    related.length > 0 && labelled("Related findings", findingLinks(related)),
    element(
      "div.actions",
      copyButton("button.primary", "Copy as bug report", () => bugReport(finding)),
      copyButton("button", "Copy script", () => finding.script),
      copyButton("button", "Copy link", () => permalink),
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
