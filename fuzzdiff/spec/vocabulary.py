"""What a spec may reach: tensor operators, modules and optimizers, and nothing else."""

import re
from collections.abc import Iterable

from fuzzdiff.case.model import KERNEL
from fuzzdiff.spec.problems import suggest

TENSOR = "torch.Tensor"
MODULE = "torch.nn.Module"
FRAMEWORKS = ("oneflow", "paddle")
TARGET_KEYS = (*FRAMEWORKS, "module")  # the last is for any module:NAME

ROOTS = {
    "torch": "torch",
    "Tensor": TENSOR,
    "nn": "torch.nn",
    "F": "torch.nn.functional",
    "linalg": "torch.linalg",
    "fft": "torch.fft",
    "special": "torch.special",
    "optim": "torch.optim",
    "lr_scheduler": "torch.optim.lr_scheduler",
}
CONSTANTS = frozenset({
    "torch.contiguous_format", "torch.preserve_format", "torch.channels_last",
    "torch.channels_last_3d", "torch.strided",
})  # fmt: skip
TENSOR_ATTRIBUTES = frozenset({"T", "mT", "H", "mH", "real", "imag", "grad"})
MODULE_ATTRIBUTE = re.compile(
    r"(\w+_)?(weight|bias)(_\w+)?|running_(mean|var)|num_batches_tracked|out_proj"
)
MODULE_METHODS = frozenset({
    "parameters", "buffers", "train", "eval", "zero_grad", "requires_grad_", "reset_running_stats",
    "append", "extend", "insert", "update", "pop", "values",
})  # fmt: skip
OPTIMIZER_METHODS = frozenset({"step", "zero_grad", "get_last_lr"})

_NAMESPACES = frozenset({*ROOTS.values(), "torch.signal.windows"})
_CLASS_NAMESPACES = ("torch.nn", "torch.optim", "torch.optim.lr_scheduler")
_TARGET_NAMESPACES = frozenset(
    {"", "Tensor", "nn", "nn.functional", "nn.image", "linalg", "fft", "signal", "special"}
)
_NOT_OPERATORS = re.compile(
    r"""
    (set|get|register|use|enable|disable|sym|from|import|init|prepare|parse|monkey|clear)_.*
    | .*(load|save|seed|storage|_hook|_ptr|dlpack|autocast|_file|_mode|profiler|generator).*
    | hub|ops|classes|compile|jit|export|fork|wait|library|init|frombuffer|typename
    | apply_?|map2?_|numpy|share_memory_?|pin_memory|record_stream|module_load|set_|type|new
    | cuda|xpu|ipu|mtia|no_grad|while_loop|vmap|device|DataParallel
    | summary|flops|batch|.*_func|handle_torch_function|boolean_dispatch|classproperty
    """,
    re.VERBOSE,
)
_REACH = "a spec may call only tensor operators, modules and optimizers"


def mentions(names: Iterable[str], text: str) -> bool:
    """Whether any name contains `text`, in any case. `F.gelu` is read as a spec reads it."""
    root, dot, rest = (text := text.lower()).partition(".")
    roots = {short.lower(): full.lower() for short, full in ROOTS.items()}
    in_full = f"{roots.get(root, root)}.{rest}" if dot else text
    return any(text in name or in_full in name for name in map(str.lower, names))


def is_optimizer(api: str) -> bool:
    """Whether `api` is the class of an optimizer or of a learning-rate schedule."""
    return api.startswith("torch.optim.")


def result_owner(api: str) -> str:
    """What calling `api` gives: an instance of that class, or else a tensor."""
    namespace, _, name = api.rpartition(".")
    if namespace in _CLASS_NAMESPACES or namespace.endswith((".nn", ".nn.image")):
        return TENSOR if name == "Parameter" else api
    return TENSOR


def is_operator_name(name: str) -> bool:
    """Whether a function or a method of this name may compute with tensors, and do no more."""
    return not name.startswith("_") and not _NOT_OPERATORS.fullmatch(name)


def why_refused(api: str) -> str | None:
    """Why a spec may not call `api`, if it may not."""
    namespace, _, name = api.rpartition(".")
    root, _, rest = namespace.partition(".")
    if re.fullmatch(r"torch\._foreach_[a-z0-9_]+", api):  # documented, despite the underscore
        return None
    if any(part.startswith("_") for part in api.split(".")):
        return f"'{api}' is private: {_REACH}"
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_.]*", api):
        return f"{api!a} is not the name of an op"
    if f"{namespace}." == KERNEL:
        return None  # only a label: the command line says which function it is
    known = namespace in _NAMESPACES or (root in TARGET_KEYS and rest in _TARGET_NAMESPACES)
    if not known:
        close = suggest(rest, [name.partition(".")[2] for name in _NAMESPACES], "torch.")
        return f"'{api}' is out of reach: {_REACH}{close if root == 'torch' else ''}"
    is_no_class = namespace in _CLASS_NAMESPACES and name[:1].islower()
    if is_no_class and not _NOT_OPERATORS.fullmatch(name):
        return f"'{api}' is not a class: the names in {namespace} start with a capital"
    # Outside nn and optim a class is never an operator, and some of them open files.
    is_stray_class = name[:1].isupper() and result_owner(api) == TENSOR and name != "Parameter"
    if is_stray_class or _NOT_OPERATORS.fullmatch(name) or api == "torch.cond":
        return f"'{api}' is out of reach: {_REACH}"
    return None
