// A finding as Markdown, for the tracker of the framework at fault.

const MOST_SCRIPT = 48000; // characters; GitHub takes 65,536 in all
const MOST_TEXT = 4000;

function bugReport(finding) {
  const cut = (text) => (text.length > MOST_TEXT ? `${text.slice(0, MOST_TEXT)} ...` : text);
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
  const seen = blamesReference(finding)
    ? `Seen with ${span(report.reference)}. Finite differences and ${span(place(finding))} ` +
      "agree on the expected result."
    : `Seen with ${span(place(finding))}, compared with ${span(report.reference)}.`;
  const sections = [
    `## ${span(`${finding.target_api || finding.api}: ${finding.title}`)}`,
    seen,
    finding.trigger && `Trigger: ${span(finding.trigger)}`,
    finding.tested && `Tested: ${finding.tested}.`,
    finding.stage && `The first stage that goes wrong is ${finding.stage}.`,
    "### To reproduce",
    finding.script.length <= MOST_SCRIPT
      ? block(finding.script, "python")
      : `${block(cut(finding.call), "python")}\n\nThat is the call in PyTorch's terms. The whole ` +
        `script is too long to paste: attach ${span(finding.reproducer)}.`,
    `### Expected\n\n${block(cut(finding.expected), "text")}`,
    `### Actual\n\n${block(cut(finding.actual), "text")}`,
    `### Versions\n\n${block(versions.join("\n"), "text")}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
