"""Judge the cases of a few lines of YAML, with workers that the tests of a module share."""

from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Position, Stream
from fuzzdiff.spec import load_specs

PLAIN = InputSpace(("float32",), finite=True, ordinary=True, empty=False)
ONE_UPDATE = """
a:
  backward: false
  dtypes: float32
  call:
    model: nn.Linear(2, 3)
    optimizer: optim.SGD(model.parameters(), lr=0.1)
    loss: model(tensor([4, 2], low=-1, high=1)).sum()
    done: loss.backward()
    stepped: optimizer.step()
"""


def draw(folder, text, count, cases_per_graph=1, space=PLAIN):
    path = folder / "spec.yaml"
    path.write_text(text)
    (spec,) = load_specs([path])
    stream = Stream(spec, space, 0, cases_per_graph)
    return [stream.draw(Position(number, 0)).case for number in range(count)]


def statuses(verdicts):
    return {verdict.status for verdict in verdicts}


def source(verdict):
    return "\n".join(code for code, _ in verdict.program.lines)


def observed(verdicts):
    return {str(key) for verdict in verdicts for _, key in verdict.program.lines if key}
