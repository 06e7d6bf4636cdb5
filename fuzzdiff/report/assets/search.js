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

// An id starts with an op's name, so only a whole id brings up the rest of its group.
function matcher(state) {
  const words = searchWords(state.text);
  return (row) =>
    (!state.spec || row.specs.includes(state.spec)) &&
    ["target", "device"].every((field) => !state[field] || row[field] === state[field]) &&
    words.every((word) => row.words.includes(word) || row.groupIds?.has(word));
}
