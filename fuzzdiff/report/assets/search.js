// What the search box matches.

const fold = (text) => text.toLowerCase().replaceAll("_", "");

// Each name starts with a dot, so that ".gelu" matches a spec named gelu as well as an API.
const searchText = (names, phrases = []) =>
  fold([...names.map((name) => `.${name}`), ...phrases].join(" "));

// F.max_pool3d and nn.MaxPool3d are one op, so both become ".maxpool3d".
const searchWords = (text = "") =>
  fold(text).split(/\s+/).map((word) => word.replace(/^(torch\.)?(nn\.functional|nn|f)\./, "."));

// The target's own names for its ops, without the helpers that every script calls.
const callsIn = (script) =>
  (script.match(/(?<![\w.])\w+(\.\w+)+(?=\()/g) ?? []).filter((name) => !/^(np|os|sys)\./.test(name));

// What a word can be the whole name of: "add" for torch.Tensor.add_, and "maxpool2d" for a module.
const namesOf = (names) => new Set(names.map((name) => fold(name).split(".").pop()));

// A word that is some row's whole name finds only such rows, so "add" does not find addmm.
function matching(rows, state) {
  const tests = searchWords(state.text).map((word) => {
    const isNamed = (row) => row.names.has(word.replace(/^\./, ""));
    if (rows.some(isNamed)) return isNamed;
    return (row) => (word.includes(".") ? row.words : row.plainWords ?? row.words).includes(word);
  });
  return rows.filter(
    (row) =>
      (!state.spec || row.specs.includes(state.spec)) &&
      ["target", "device"].every((field) => !state[field] || row[field] === state[field]) &&
      tests.every((test) => test(row)),
  );
}
