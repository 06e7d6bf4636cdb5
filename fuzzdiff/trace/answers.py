"""How to judge a call that has more than one right answer: a random one, or one with ties."""

from collections.abc import Mapping

from fuzzdiff.ops.records import op_name

ANY_VALUES = "any_values()"

# By op: its `check`, in terms of its parameters. `x` is its first.
_CHECKS = {
    **dict.fromkeys(("empty", "emptylike", "newempty", "emptystrided"), ANY_VALUES),
    "sort": "selects({x}, {dim})",
    "argsort": "orders({x}, {dim})",
    "topk": "selects({x}, {dim}, ordered={sorted})",
    "kthvalue": "selects({x}, {dim})",
    "mode": "most_frequent({x}, {dim})",
    "cummax": "selects_so_far({x}, {dim})",
    "cummin": "selects_so_far({x}, {dim})",
}
_CHECKS_WITH_DIM = dict.fromkeys(("max", "min", "median"), "selects({x}, {dim})")
_CHECKS_BY_API = {
    "torch.linalg.svd": "svd_of({x})",
    "torch.linalg.qr": 'factors_of({x}, "orthonormal", "upper")',
    "torch.linalg.eigh": "eigenpairs_of({x}, triangle={UPLO})",
    "torch.linalg.eig": "eigenpairs_of({x})",
}
_RANDOM_BY_API = {
    "torch.nn.functional.dropout": "random_mask({x}, drop={p})",
    "torch.dropout": "random_mask({x}, drop={p})",
    "torch.nn.functional.dropout1d": "random_mask({x}, drop={p}, shared_axes=1)",
    "torch.nn.functional.dropout2d": "random_mask({x}, drop={p}, shared_axes=2)",
    "torch.nn.functional.dropout3d": "random_mask({x}, drop={p}, shared_axes=3)",
    "torch.Tensor.normal_": 'drawn_from("normal", {mean}, {std})',
    "torch.Tensor.uniform_": 'drawn_from("uniform", {from}, {to} - ({from}))',
    "torch.Tensor.exponential_": 'drawn_from("exponential", 0, 1 / {lambd})',
    "torch.Tensor.bernoulli_": 'counts_from("bernoulli", {p})',
}
_RANDOM = {
    **dict.fromkeys(("rand", "randlike"), 'drawn_from("uniform")'),
    **dict.fromkeys(("randn", "randnlike"), 'drawn_from("normal")'),
    **dict.fromkeys(("randint", "randintlike"), 'counts_from("range", {low}, {high})'),
    "randperm": "shuffled()",
    "multinomial": "categories_from({x}, replacement={replacement})",
}
_DEFAULTS = {
    "dim": "-1", "sorted": "True", "p": "0.5", "mean": "0", "std": "1", "from": "0", "to": "1",
    "lambd": "1", "low": "0", "replacement": "False", "UPLO": '"L"',
}  # fmt: skip
# A fused op is compared without its dropout, since with it no value could be.
DROPOUT_RATES = ("dropout_p", "dropout")


def check_of(api: str, given: Mapping[str, str], is_random: bool) -> str:
    """`given` has the text of each argument by its name. Empty if values can be compared."""
    op = op_name(api)
    if is_random and given.keys().isdisjoint(DROPOUT_RATES):
        check = _RANDOM_BY_API.get(api) or _RANDOM.get(op, ANY_VALUES)
    elif given.get("stable") == "True":
        check = ""
    else:
        by_op = _CHECKS | _CHECKS_WITH_DIM if "dim" in given else _CHECKS
        check = _CHECKS_BY_API.get(api) or by_op.get(op, "")
    try:
        return check.format_map({**_DEFAULTS, "x": next(iter(given.values()), ""), **given})
    except KeyError:
        return ANY_VALUES
