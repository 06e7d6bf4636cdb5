// For `fuzzdiff model`: each layer's errors against float64, as a plot and a table.

const ERRORS = [
  { field: "own", label: "own error", tone: "known" },
  { field: "rounding", label: "reference's own", tone: "known", isReference: true },
  { field: "accumulated", label: "accumulated error", tone: "broken" },
  { field: "accumulated_rounding", label: "reference's accumulated", tone: "broken", isReference: true },
];
const PLOT = { width: 1180, height: 260, left: 52, bottom: 10 };

function shape(name, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children.flat());
  return node;
}

const showError = (value) => (value === null ? "" : value >= 1e30 ? "not finite" : value ? value.toExponential(1) : "0");

function errorPlot(layers) {
  const power = (value) => Math.log10(Math.min(value, 1e3));
  const powers = layers.flatMap((layer) => ERRORS.map(({ field }) => layer[field])).filter(Boolean).map(power);
  if (layers.length < 2 || !powers.length) return null;
  const [low, high] = [Math.floor(Math.min(...powers)), Math.floor(Math.max(...powers)) + 1];
  const step = (PLOT.width - PLOT.left) / layers.length;
  const x = (index) => PLOT.left + step * (index + 0.5);
  const y = (level) => PLOT.bottom + (PLOT.height - 2 * PLOT.bottom) * (high - level) / (high - low);
  const levels = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const grid = levels.filter((level) => levels.length < 14 || level % 2 === 0).flatMap((level) => [
    shape("line", { class: "level", x1: PLOT.left, x2: PLOT.width, y1: y(level), y2: y(level) }),
    shape("text", { x: PLOT.left - 8, y: y(level) + 4 }, `1e${level}`),
  ]);
  const bands = layers.map((layer, index) =>
    shape(
      "rect",
      { class: layer.status, x: x(index) - step / 2, y: 0, width: step, height: PLOT.height },
      shape("title", {}, `${layer.name}: ${layer.status} ${showError(layer.own)}`),
    ),
  );
  // An exact result has no place on this scale, and is left out.
  const lines = ERRORS.map(({ field, tone, isReference }) => {
    const points = layers.flatMap((layer, index) => (layer[field] ? [`${x(index)},${y(power(layer[field]))}`] : []));
    return shape("polyline", { class: `${tone} ${isReference ? "reference" : ""}`, points: points.join(" ") });
  });
  const legend = ERRORS.map(({ label, tone, isReference }) =>
    element(`span.${tone}`, element(isReference ? "i.reference" : "i"), label),
  );
  const label = "The errors of the layers, in the order that they run";
  const plot = shape("svg", { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": label }, grid, bands, lines);
  return element("figure.errors", plot, element("figcaption", legend));
}

function layerTable(layers) {
  const hasGradients = layers.some((layer) => layer.gradient !== null);
  const columns = [...ERRORS, ...(hasGradients ? [{ field: "gradient", label: "gradient's own error" }] : [])];
  const ops = ({ apis }) => {
    const names = apis.map((api) => api.split(".").pop().replaceAll("__", ""));
    return names.slice(0, 6).join(", ") + (names.length > 6 ? ` and ${names.length - 6} more` : "");
  };
  const status = (layer) => ({
    wrong: link({ view: "findings", id: layer.note }, "wrong"),
    lacking: `lacking: ${layer.note}`,
    agrees: "agrees",
  })[layer.status];
  const row = (layer) =>
    element(
      `tr.${layer.status}`,
      element("td", element("code", layer.name)),
      element("td", ops(layer)),
      columns.map(({ field }) => element("td.error", showError(layer[field]))),
      element("td", status(layer)),
    );
  const heads = [element("th", "layer"), element("th", "ops"), columns.map(({ label }) => element("th.error", label)), element("th")];
  return element("table.layers", element("thead", element("tr", heads)), element("tbody", layers.map(row)));
}

function layersView() {
  const meaning = "Errors are against float64, in parts of the tensor's size. A layer's own error is on the inputs that the target gave it.";
  const sections = [...groupBy(report.layers, place)].map(([name, layers]) => [element("h3", name), errorPlot(layers), layerTable(layers)]);
  return element("section", element("p.muted", meaning), sections);
}
