// The elements that differ: their count, their indices, and a window of both tensors.

const indexText = (index) => `[${index.join(", ")}]`;

function pictureOf(picture, labels) {
  const { shape, differs, indices } = picture;
  const cells = differs.flat();
  if (!cells.length) return null;
  const size = shape.reduce((product, length) => product * length, 1);
  const isWhole = cells.length === size;
  // An older run has no count and no origin, so its window is all that is known.
  const wrong = picture.wrong || cells.filter(Boolean).length;
  const isExact = picture.is_all_judged && (picture.wrong > 0 || isWhole);
  const origin = isWhole ? shape.map(() => 0) : picture.origin;
  const caption =
    `${isExact ? "" : "at least "}${number(wrong)} of ${plural(size, "element")}, ` +
    `in a tensor of shape ${indexText(shape)}`;
  const more = wrong > indices.length ? ` and ${number(wrong - indices.length)} more` : "";
  const listed = indices.map((index) => [" ", element("code", indexText(index))]);
  const side = (name) =>
    element(
      `div.tensor.${name}`,
      element("span.muted", labels[name]),
      tensorTable(picture[name], differs, origin),
    );
  return element(
    "div.picture",
    element("h3", "Where they differ ", element("span.aside", caption)),
    shape.length > 0 && indices.length > 0 && element("p.indices", "Wrong at", listed, more),
    !isWhole && element("p.muted", "The window round the worst element:"),
    element("div.tensors", side("expected"), side("actual")),
  );
}

// Rows and columns are the last two axes, and the corner gives the others: [1, :, :].
function tensorTable(rows, differs, origin) {
  const label = (axis, offset) => element("th", String(origin.at(axis) + offset));
  const hasRows = origin.length > 1;
  const corner = origin.length > 2 && indexText([...origin.slice(0, -2), ":", ":"]);
  const head = element("tr", hasRows && element("th", corner), rows[0].map((_, x) => label(-1, x)));
  const line = (row, y) =>
    element(
      "tr",
      hasRows && label(-2, y),
      row.map((text, x) => element(differs[y]?.[x] ? "td.differs" : "td", text)),
    );
  return element("table", origin.length > 0 && head, rows.map(line));
}
