// Views and filters. Their state lives in the address, so that Back works and a link can be shared.

const distinct = (values) => [...new Set(values)].sort();
const CHOICES = {
  status: STATUSES,
  kind: distinct(findings.map((finding) => finding.kind)),
  target: distinct([...findings, ...tallies].map((row) => row.target)),
  device: distinct([...findings, ...tallies].map((row) => row.device)),
  feature: distinct(findings.flatMap((finding) => finding.features)),
  inputs: ["ordinary", "unusual"],
  outcome: distinct(tallies.map((row) => row.outcome)),
};
const SPEC_FILTERS = ["outcome", "target", "device"];
const VIEWS = new Map([
  ["findings", {
    label: "Findings",
    render: findingsView,
    filters: ["status", "kind", "target", "device", "feature", "inputs"],
  }],
  ["grid", { label: "Ops by target", render: gridView, filters: SPEC_FILTERS }],
  ["coverage", { label: "What was compared", render: coverageView, filters: SPEC_FILTERS }],
]);
if (report.fixed.length) VIEWS.set("fixed", { label: "Fixed", render: fixedView });

const fill = (id, ...children) =>
  document.getElementById(id).replaceChildren(...children.flat().filter(Boolean));

function currentState() {
  const state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!VIEWS.has(state.view)) state.view = findings.length ? "findings" : "grid";
  return state;
}

const address = (state) => `#${new URLSearchParams(Object.entries(state).filter(([, v]) => v))}`;

function go(state) {
  location.hash = address(state);
}

function matches(row, state) {
  const words = (state.text ?? "").toLowerCase().split(/\s+/);
  return (
    ["spec", "target", "device"].every((field) => !state[field] || row[field] === state[field]) &&
    words.every((word) => row.words.includes(word))
  );
}

function filterControls(state, names) {
  // The controls are left in place on a change, so that they keep the keyboard's focus.
  const change = (name) => (event) => {
    state[name] = event.target.value;
    event.target.classList.toggle("active", Boolean(state[name]));
    fill("view", VIEWS.get(state.view).render(state));
    history.replaceState(null, "", address(state));
  };
  const search = withProps(element("input"), {
    type: "search",
    name: "text",
    ariaLabel: "Search",
    placeholder: state.view === "findings" ? "Search op, trigger, error" : "Search op",
    value: state.text ?? "",
    oninput: change("text"),
  });
  const menus = names.map((name) => {
    const options = CHOICES[name].map((value) => new Option(value, value));
    const menu = element(state[name] ? "select.active" : "select", new Option(`Any ${name}`, ""), options);
    const value = state[name] ?? "";
    return withProps(menu, { name, ariaLabel: name, value, onchange: change(name) });
  });
  const chips = ["spec", "id"]
    .filter((name) => state[name])
    .map((name) => button("button.active", () => go({ ...state, [name]: "" }), `${name}: ${state[name]} ×`));
  const clear = () => {
    go({ view: state.view });
    showView();
  };
  return [search, ...menus, ...chips, button("button.link", clear, "Clear")];
}

function showView() {
  const state = currentState();
  const { render, filters } = VIEWS.get(state.view);
  const tab = ([view, { label }]) =>
    withProps(element("a", label), {
      href: address({ view }),
      ariaCurrent: view === state.view ? "page" : null,
    });
  fill("tabs", [...VIEWS].map(tab));
  fill("filters", filters && filterControls(state, filters));
  fill("view", render(state));
  const tabs = document.getElementById("tabs");
  if (tabs.getBoundingClientRect().top < 0) tabs.scrollIntoView();
}

function showHeader() {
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
    tile(total(field), `${field} (${share(total(field), sum(tallies, draws))})`, "", { view: "coverage" });
  const idle = tallies.filter((row) => row.outcome === "nothing compared").length;
  fill(
    "totals",
    STATUSES.map(status),
    report.fixed.length > 0 && tile(report.fixed.length, "fixed", "pass", { view: "fixed" }),
    tile(total("compared"), "cases compared", "", { view: "coverage" }),
    passedOver("rejected"),
    passedOver("unsupported"),
    idle > 0 && tile(idle, "spec runs with nothing compared", "", { view: "coverage", outcome: "nothing compared" }),
  );
  const broken = [...groupBy(tallies.filter((row) => row.error), (row) => row.spec).values()];
  const brokenLink = ([{ spec }]) =>
    [" ", withProps(element("a", spec), { href: address({ view: "coverage", spec }) })];
  const notices = report.notices.map((notice) => element("p.notice", notice));
  fill(
    "notices",
    !report.complete && element("p.notice.warning", report.sentences.incomplete),
    broken.length > 0 &&
      element("p.notice.warning", `Errors in ${plural(broken.length, "spec")}:`, broken.map(brokenLink)),
    notices.length > 3
      ? element("details", element("summary", plural(notices.length, "notice")), notices)
      : notices,
  );
}

const root = document.documentElement;
root.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
document.getElementById("theme").onclick = () => root.classList.toggle("dark");
document.getElementById("filters").onsubmit = (event) => event.preventDefault();
addEventListener("hashchange", showView);
showHeader();
showView();
