import pytest
from spec_samples import errors

from fuzzdiff.errors import UsageError
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.spec.trial import sample_cases

MEMBERS = {"torch": ["sin", "cos", "matmul"], "torch.Tensor": ["sin", "sin_", "matmul"]}


def with_call(call):
    return f"a:\n  let:\n    x: tensor([2])\n  call: {call}\n"


@pytest.mark.parametrize(
    ("call", "column", "cause"),
    [
        ("torch.sin(xx, nothin)", 23, "unknown name 'nothin' (did you mean 'nothing'?)"),
        ("torch.sin(tensr([1]))", 19, "unknown name 'tensr' (did you mean 'tensor'?)"),
        ("torch.sin('é', int(3, 1))", 24, "int(3, 1) is an empty range"),
        ("torch.sin(shape(1))", 19, "missing a required argument: 'max_rank'"),
        ("torch.sin(tensor([1], hihg=1))", 19, "no argument 'hihg' (did you mean 'high'?)"),
        ("torch.sin(tensor([1], low=2, high=1))", 19, "empty range"),
        ("torch.sin(x,, 1)", 21, "bad expression"),
        ("torch.sin(x, a=1, a=2)", 27, "given twice"),
        ("torch.sin(size)", 19, "'size' is a function"),
        ("op(x)", 9, "`op` needs an `ops` list"),
        ("x", 3, "makes no call"),
        # Beyond operators, modules and optimizers.
        ("torch.load('f')", 9, "out of reach"),
        ("torch.hub.load('f')", 9, "out of reach"),
        ("torch.ops.aten.add(x, x)", 9, "out of reach"),
        ("torch.PyTorchFileWriter('f')", 9, "out of reach"),
        ("torch.manual_seed(1)", 9, "out of reach"),
        ("torch.set_num_threads(1)", 9, "out of reach"),
        ("F.torch.save(x, 'f')", 9, "out of reach"),
        ("torch._C._nn.gelu(x)", 9, "private"),
        ("x.__class__", 9, "out of reach"),
        ("x.__reduce__()", 9, "private"),
        ("x.numpy()", 9, "out of reach"),
        ("x.untyped_storage()", 9, "out of reach"),
        ("nn.Tanh().register_forward_hook(x)", 9, "out of reach"),
        ("nn.Tanh()._weight", 9, "out of reach"),
        ("torch.sin(torch.cos)", 19, "not a value"),
        ("__import__('os')", 9, "unknown name '__import__'"),
        ("torch.sin(lambda:1)", 19, "lambda is not part"),
        ("torch.sin(f'{x}')", 19, "f-string is not part"),
        ("torch.sin('a'.upper())", 19, "cannot call .upper() on 'a'"),
        # Limits.
        ("torch.ones(9 ** 9 ** 9)", 20, "at most 2**64"),
        ("torch.ones(" + "9" * 30 + ")", 20, "at most 2**64"),
        ("torch.ones([[0] * 9999] * 9999)", 20, "at most 10,000 items"),
        ("torch.ones(range(10 ** 15))", 20, "at most 10,000 items"),
        ("torch.ones(repeat(10 ** 9, 1))", 20, "at most 10,000 items"),
        ("torch.ones(repeat(9999, repeat(9999, 1)))", 33, "at most 100,000 loop turns"),
        ("torch.sin(tensor([10 ** 6, 10 ** 6]))", 19, "at most 134,217,728 elements"),
        ("torch.sin(tensor(shape(0, 99)))", 26, "at most 32 axes"),
        ("torch.stack(repeat(999, tensor([1])))", 33, "at most 256 tensors"),
        ("torch.ones(" + "-" * 100 + "1)", 9, "at most 60 levels"),
        ("torch.ones(" + "-" * 3900 + "1)", 9, "at most 60 levels"),
        ("torch.ones(" + "1," * 3000 + ")", 9, "at most 4,000 characters"),
        # Seen only in a draw.
        ("torch.ones(1 // int(0, 1))", 20, "by zero"),
        ("torch.ones(x.shape[int(0, 3)])", 20, "out of range"),
        ("torch.ones(1 + (2 | nothing))", 20, "'int' and 'nothing'"),
        ("torch.ones(1 | nothing, 2)", 9, "a later one is given"),
        ("torch.ones(x.sin().shape)", 20, "input tensors only"),
        ("torch.ones(1 if x else 2)", 20, "no truth value"),
        ("torch.sin(tensor(size()))", 19, "a shape must be a list"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_expression_is_placed_and_explained(call, column, cause):
    line = errors(with_call(call))[-1]
    assert line.startswith(f"s.yaml:4:{column}: ")
    assert cause in line


ALIAS_BOMB = "a0: &a0 [1, 1]\n" + "".join(
    f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)
)
LIST_BOMB = "a:\n  let:\n    v0: size()\n" + "".join(
    f"    v{i + 1}: (v{i}, v{i})\n" for i in range(60)
)
OPS_BOMB = f"a:\n  ops: {[f'torch.f{i}' for i in range(500)]}\n  call: op()\n  let:\n" + "".join(
    f"    v{i}: size()\n" for i in range(500)
)
CALL = "  call: torch.ones(1)\n"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("", "1:1", "holds no spec"),
        ("- a\n- b", "1:1", "must be a mapping"),
        ("call: torch.ones(1)", "1:1", "under the name of a spec"),
        ("a:\n  let:\n    n: 1", "1:1", "has no `call`"),
        (f"a:\n{CALL}  dtype: int64", "3:3", "unknown key 'dtype' (did you mean 'dtypes'?)"),
        (f"a:\n{CALL}{CALL}", "3:3", "duplicate key 'call' (first on line 2)"),
        (f"a:\n{CALL}---\na:\n{CALL}", "4:1", "duplicate spec 'a' (first at s.yaml:1:1)"),
        (f"a:\n{CALL}  dtypes: int64 | flaots", "3:19", "(did you mean 'floats'?)"),
        (f"a:\n{CALL}  forms: [method, in-place]", "3:19", "(did you mean 'inplace'?)"),
        (f"a:\n{CALL}  rtol: -1", "3:9", "not negative"),
        (f"a:\n{CALL}  cases: 1.5", "3:10", "whole number"),
        (f"a:\n{CALL}  backward: maybe", "3:13", "true or false"),
        (f"a:\n{CALL}  train: 3", "3:3", "True, False or nothing"),
        (f"a:\n{CALL}  check: select(1)", "3:10", "(did you mean 'selects'?)"),
        (f"a:\n{CALL}  check: random_mask(1)", "3:10", "missing a required argument"),
        (f"a:\n{CALL}  targets:\n    os: os.system('x')", "4:5", "unknown framework 'os'"),
        (f"a:\n{CALL}  targets:\n    paddle: paddle.load('x')", "4:13", "out of reach"),
        (f"a:\n{CALL}  targets:\n    paddle: paddle.async_save(1)", "4:13", "out of reach"),
        (f"a:\n{CALL}  ops: [sin]", "3:9", "not an op's full name"),
        (f"a:\n{CALL}  ops: [torch.save]", "3:9", "out of reach"),
        ("a:\n  forms: method\n  call: nn.Tanh()(tensor([1]))", "2:3", "`forms` needs"),
        (f"a:\n{CALL}  let:\n    dtype: int64", "4:5", "reserved"),
        (f"a:\n{CALL}  let:\n    s: [1] + [2]", "4:12", "put it in parentheses"),
        (f'a:\n{CALL}  let:\n    s: "a" | "b"', "4:14", "put it in parentheses"),
        (f'a:\n{CALL}  let:\n    s: "mean"', "4:9", 'write text as ("mean")'),
        ("a:\n  call: torch.ones(1,\n     2, wrong)", "3:9", "unknown name 'wrong'"),
        ("a:\n\tcall: torch.ones(1)", "2:1", "spaces, not tabs"),
        ("a:\n  cases: 1\n  call:\xa0x\n  rtol: 1", "3:3", "no-break space"),
        ("fuzzdiff:\xa01\na: x", "2:2", "the line before holds a no-break space"),
        (f"```yaml\na:\n{CALL}```", "1:1", "Markdown fence"),
        (OPS_BOMB, "1:1", "with `ops` expanded"),
        ("a: \x00", "1:4", "control character"),
        ("a: !!python/object/apply:os.system [x]", "1:4", "tag"),
        (f"fuzzdiff: 2\na:\n{CALL}", "1:11", "format version"),
        (f"../up:\n{CALL}", "1:1", "cannot name a spec"),
        (f'"\\e[31m":\n{CALL}', "1:1", r"'\x1b[31m' cannot name a spec"),
        ("a: " + "[" * 900, "1:19", "at most 16 levels"),
        ("a: &a [*a]", "1:8", "no finished anchor"),
        (ALIAS_BOMB, "15:18", "with aliases expanded"),
        (LIST_BOMB + CALL, "18:10", "at most 100,000"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_bad_file_is_placed_and_explained(text, place, cause):
    (line,) = errors(text)
    row = place.partition(":")[0]
    # libyaml and PyYAML's own parser stop at different columns.
    assert line.startswith(f"s.yaml:{row}:" if "bad YAML" in line else f"s.yaml:{place}: ")
    assert cause in line


def test_a_nesting_bomb_does_not_overflow_the_stack():
    assert "at most 16 levels" in errors("a: " + "[" * 500_000)[0]


def test_all_errors_come_at_once_unknown_ops_included():
    text = """
    a:
      ops: [torch.sin, torch.coss]
      call: op(tensor([1]), wrong)
    b:
      forms: function | inplace
      call: torch.matmul(tensor([1]), float(2, 1))
    """
    assert errors(text, lambda namespaces: {name: MEMBERS[name] for name in namespaces}) == [
        "s.yaml:2:20: unknown op 'torch.coss' (did you mean 'torch.cos'?)",
        "s.yaml:3:25: unknown name 'wrong'",
        "s.yaml:6:9: 'matmul' has no inplace form: there is no torch.Tensor.matmul_",
        "s.yaml:6:35: float(2, 1) is an empty range",
    ]


def test_a_spec_that_never_gives_a_case_is_an_error():
    specs = parse_specs([SpecFile("s.yaml", "a:\n  call: torch.ones(int(5, int(1, 2)))")])
    with pytest.raises(UsageError, match=r"s.yaml:2:3: 'a' gave 0 cases .* empty range"):
        list(sample_cases(specs, 0, 0))
