// Views and filters. Their state lives in the address, so that Back works and a link can be shared.

const distinct = (values) => [...new Set(values)].sort();
const CHOICES = {
  status: STATUSES,
  kind: distinct(findings.map((finding) => finding.kind)),
  op: distinct(findings.map((finding) => finding.op)),
  fault: distinct(findings.map((finding) => finding.at_fault)),
  draws: PASSED_OVER,
  target: distinct([...findings, ...tallies].map((row) => row.target)),
  device: distinct([...findings, ...tallies].map((row) => row.device)),
  feature: distinct(findings.flatMap((finding) => finding.features)),
  inputs: ["ordinary", "unusual"],
  outcome: distinct(tallies.flatMap((row) => row.results).map((result) => result.outcome)),
};
const SPEC_FILTERS = ["outcome", "draws", "target", "device"];
const VIEWS = new Map([
  ["findings", {
    label: "Findings",
    render: findingsView,
    filters: ["status", "kind", "op", "target", "device", "feature", "inputs", "fault"],
  }],
  ["grid", { label: "Ops by target", render: gridView, filters: SPEC_FILTERS }],
  ["coverage", { label: "What was compared", render: coverageView, filters: SPEC_FILTERS }],
]);
if (report.layers.length) VIEWS.set("layers", { label: "Layers", render: layersView });
if (report.fixed.length) VIEWS.set("fixed", { label: "Fixed", render: fixedView });

function currentState() {
  const state = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!VIEWS.has(state.view)) state.view = report.layers.length ? "layers" : findings.length ? "findings" : "grid";
  return state;
}

function go(state) {
  savePosition();
  history.pushState(null, "", address(state));
  showView();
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
    placeholder: state.view === "findings" ? "Search op, id or words" : "Search op",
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
  const clear = button("button.link", () => go({ view: state.view }), "Clear");
  return [search, ...menus, ...chips, withProps(clear, { name: "clear" })];
}

function showView() {
  const state = currentState();
  const { render, filters } = VIEWS.get(state.view);
  const focused = document.activeElement;
  for (const [view, tab] of tabs) tab.ariaCurrent = view === state.view ? "page" : null;
  fill("filters", filters && filterControls(state, filters));
  fill("view", render(state));
  // A control that was replaced hands the focus to its successor, or else to the results.
  if (!focused.isConnected) {
    const successor = document.getElementById("filters").elements.namedItem(focused.name ?? "");
    (successor ?? document.getElementById("view")).focus({ preventScroll: true });
  }
  if (history.state) restorePosition(history.state);
  else if (location.hash) showResults();
}

// In a narrow window, the header and the filters fill the first screen.
function showResults() {
  const [bar, view] = ["tabs", "view"].map((id) => document.getElementById(id));
  const top = (node) => node.getBoundingClientRect().top;
  if (top(bar) >= 0 && top(view) < 0.7 * innerHeight) return;
  (top(view) - top(bar) < 0.4 * innerHeight ? bar : view).scrollIntoView();
}

// A browser may forbid storage to a page that is a file, or that is in a frame.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const tabs = new Map([...VIEWS].map(([view, { label }]) => [view, link({ view }, label)]));
const root = document.documentElement;
const theme = withStorage((storage) => storage.getItem("fuzzdiff-theme"));
root.classList.toggle("dark", theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
document.getElementById("theme").onclick = () => {
  const chosen = root.classList.toggle("dark") ? "dark" : "light";
  withStorage((storage) => storage.setItem("fuzzdiff-theme", chosen));
};
document.getElementById("filters").onsubmit = (event) => event.preventDefault();
addEventListener("popstate", showView);
fill("tabs", [...tabs.values()]);
showTotals();
showShortcuts();
showModel();
showNotices();
showView();
