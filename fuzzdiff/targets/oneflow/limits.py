"""The errors by which OneFlow says that it does not offer a call.

A failed internal check is not among them, nor is a refusal of what OneFlow's documentation allows.
"""

_NO_KERNEL = "(?:Cannot find the kernel matching|There is no kernel registered)"
_PREFIX = "(?:Error: )?"  # which messages from C++ start with

DECLARED_LIMITS = {
    # Names
    r"^AttributeError: module 'oneflow[\w.]*' has no attribute '(\w+)'": r"no \1",
    r"^AttributeError: '(?:oneflow\.)?(?:Tensor|Parameter)' object has no attribute '(\w+)'": (
        r"no Tensor.\1"
    ),
    r"^AttributeError: '(Sequential|\w+List|\w+Dict|\w+LR)' object has no attribute '(\w+)'": (
        r"no \1.\2"
    ),
    r"^TypeError: (unsupported operand type\(s\) for \S+|bad operand type for [^:]+):": r"\1",
    # Signatures
    r"(\w+)\(\):? got an unexpected keyword argument '?(\w+)": r"\1 has no argument \2",
    r"'(\w+)' is an invalid keyword argument for (\w+)": r"\2 has no argument \1",
    r"(\w+)\(\): received an invalid combination of arguments": r"no such signature of \1",
    r"(\w+)\(\) takes (?:no keyword|(?:from \d+ to )?\d+ positional) argument": (
        r"no such signature of \1"
    ),
    r"(\w+)\(\): takes \d+ positional arguments": r"no such signature of \1",
    r"(\w+)\(\):? missing (?:\d+ )?required (?:positional )?arguments?:? '?(\w+)": (
        r"\1 has no default for \2"
    ),
    r"(\w+)\(\): argument '(\w+)' must be [\w ]+, not <class '[\w.]*?(Tensor|str|dtype)'>": (
        r"\1 takes no \3 for \2"
    ),
    # Kernels and dtypes
    rf"(?s){_NO_KERNEL}.*?op_type_name: (\w+).*?DataType_Name of \w+: k(\w+)": (
        r"no \1 kernel for \2"
    ),
    r"IsPODDataType\(in.data_type": "no tensor buffer of half precision",
    r"InferDataType Failed. Expected k(B?Float16), but got kFloat\b": r"no kernel for \1 alone",
    r"floating point.{0,30} oneflow.bfloat16|mean of floating types": (
        "bfloat16 does not count as floating point"
    ),
    # The comparisons need no gradient, so theirs is missed only through a defect.
    r"gradient function for op (?!reduce_all|reduce_any)(\w+) is not found": r"no gradient of \1",
    # What it says in words
    rf"^NotImplementedError: {_PREFIX}(.{{0,80}})": r"not implemented: \1",
    r"expects floating point dtypes, got: oneflow\.(\w+)": r"no \1 kernel",
    rf"(?i)^\w+Error: {_PREFIX}((?!Check failed).{{0,60}}\b(?:not|only) support.{{0,60}})": r"\1",
    r"^AssertionError: expected \d-dimensional tensor|size' does not match the input size": (
        "adaptive pooling needs a batch axis"
    ),
    r"(Input tensor dim must greater than normalized dim|Only Accept 4D Tensor)": r"\1",
    r"(dimensions of input tensor must larger than 2|dimension should be >= 0)": r"\1",
    r"(value must be 1/0 or True/False for bool Tensor)": r"\1",
    r"(pos_weight must be a vector)": r"\1",
    r"weight decay has been added to Variable": "Adadelta cannot maximize",
    r'ValueError: interpolation must be "nearest"': "no such mode of interpolation",
}

GRAPH_LIMITS = {
    r"nn\.Graph\.build\(\)'s input/output item only support": "nn.Graph returns tensors only",
    r"only valid in eager mode|Only eager scalar tensor support|A lazy tensor can not be": (
        "a graph cannot depend on its values"
    ),
    r"(?i)(?:not allowed|can ?not|can't).{0,80}\b(?:nn\.Graph|lazy)": "a lazy tensor has no values",
}
