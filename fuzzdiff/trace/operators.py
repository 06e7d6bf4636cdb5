"""The methods of a tensor that specs write with Python's operators."""

_BINARY = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**",
    "matmul": "@", "and": "&", "xor": "^",
}  # fmt: skip
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
# By method: how a spec writes it, given the receiver and then the other arguments.
OPERATORS = {
    **{f"__{name}__": f"{{0}} {sign} {{1}}" for name, sign in (_BINARY | _COMPARISONS).items()},
    **{f"__r{name}__": f"({{1}}) {sign} {{0}}" for name, sign in _BINARY.items()},
    "__neg__": "-{0}",
    "__invert__": "~{0}",
    "__getitem__": "{0}[{1}]",
    "__setitem__": "assign({0}[{1}], {2})",
}
