"""Two back ends for torch.compile that make the same rewrites: `right` with care, `wrong` without.

Each rewrite needs two calls or more, so no single call shows it.
"""

import operator

import torch
from torch.fx import Node

REWRITES = {}
disabled = set()


def rewrite(function):
    REWRITES[function.__name__] = function
    return function


def op(node):
    is_call = isinstance(node, Node) and node.op in ("call_function", "call_method")
    return getattr(node.target, "__name__", node.target) if is_call else None


def example(node):
    return node.meta.get("example_value") if isinstance(node, Node) else None


def argument(node, position, name, default=None):
    return node.args[position] if position < len(node.args) else node.kwargs.get(name, default)


def writes(node):
    name = op(node) or ""
    is_asked = node.kwargs.get("inplace") or (name == "relu" and any(node.args[1:]))
    return name.endswith("_") or name in ("setitem", "batch_norm") or bool(is_asked)


def has_write_between(earlier, node):
    while (earlier := earlier.next) is not node:
        if writes(earlier):
            return True
    return False


def feeding(node, outer, inner):
    """The call named in `inner` that gives `node`, named in `outer`, its tensor."""
    first = node.args[0] if node.args else None
    is_pair = op(node) in outer.split() and op(first) in inner.split() and first.args
    is_real = is_pair and all(torch.is_tensor(example(n)) for n in (node, first, first.args[0]))
    is_pure = is_real and not (writes(node) or writes(first) or has_write_between(first, node))
    return first if is_pure else None


def copy_of(x):
    return x.clone()


def is_float(node):
    return example(node).dtype in (torch.float32, torch.float64)


# A rewrite gives a node to use instead, or a function and its arguments, or None.
@rewrite
def negation_past_relu(node, careful):
    if (inner := feeding(node, "relu", "neg negative")) and is_float(node):
        return (lambda x: -x.clamp(max=0)) if careful else (lambda x: -x.relu()), inner.args[0]


@rewrite
def root_of_square(node, careful):
    if (inner := feeding(node, "sqrt", "square")) and is_float(inner):
        return torch.abs if careful else copy_of, inner.args[0]


@rewrite
def flips_cancel(node, careful):
    inner = feeding(node, "flip", "flip")
    if inner and (not careful or (node.args[1:], node.kwargs) == (inner.args[1:], inner.kwargs)):
        return copy_of, inner.args[0]


@rewrite
def casts_cancel(node, careful):
    if (inner := feeding(node, "to", "to")) and is_float(node):
        own, through = example(inner.args[0]).dtype, example(inner).dtype
        if example(node).dtype == own != through and (not careful or through == torch.float64):
            return copy_of, inner.args[0]


@rewrite
def scalars_fold(node, careful):
    inner = feeding(node, "mul", "add")
    if inner and not (node.kwargs or inner.kwargs) and is_float(inner.args[0]):
        shift, scale = inner.args[1], node.args[1]
        if isinstance(shift, int | float) and isinstance(scale, int | float):
            shift *= scale if careful else 1
            return (lambda x: x * scale + shift), inner.args[0]


@rewrite
def scan_past_flip(node, careful):
    if inner := feeding(node, "cumsum", "flip"):
        dim, flipped = argument(node, 1, "dim"), argument(inner, 1, "dims")
        rank = max(example(node).ndim, 1)
        is_plain = isinstance(flipped, list | tuple) and "dtype" not in node.kwargs
        if is_plain and (not careful or dim % rank not in [axis % rank for axis in flipped]):
            return (lambda x: x.cumsum(dim).flip(flipped)), inner.args[0]


@rewrite
def clamps_merge(node, careful):
    if (inner := feeding(node, "clamp clip", "clamp clip")) and is_float(inner.args[0]):
        low, high = ([argument(n, i, name) for n in (node, inner)] for i, name in BOUNDS)
        are_numbers = not any(isinstance(bound, Node) for bound in low + high)
        if are_numbers and (not careful or (low[0], high[0]) == (low[1], high[1])):
            return torch.clamp, inner.args[0], low[0], high[0]


BOUNDS = (1, "min"), (2, "max")


@rewrite
def sum_past_transpose(node, careful):
    if (inner := feeding(node, "sum", "transpose")) and node.kwargs.get("keepdim"):
        dim, swapped, rank = argument(node, 1, "dim"), inner.args[1:], example(node).ndim
        if isinstance(dim, int) and len(swapped) == 2 and rank and "dtype" not in node.kwargs:
            a, b = (axis % rank for axis in swapped)
            dim = {a: b, b: a}.get(dim % rank, dim) if careful else dim
            return (lambda x: x.sum(dim, keepdim=True).transpose(a, b)), inner.args[0]


@rewrite
def log_softmax_fuses(node, careful):
    if (inner := feeding(node, "log", "softmax")) and "dtype" not in inner.kwargs:
        dim = argument(inner, 1, "dim")
        if isinstance(dim, int) and not careful:
            return torch.log_softmax, inner.args[0], -1


def same_call_before(node, same_arguments):
    if op(node) not in ("sum", "mean", "cumsum", "flip", "roll") or not node.args:
        return None
    for earlier in node.graph.nodes:
        if earlier is node:
            return None
        if op(earlier) == op(node) and earlier.args[:1] == node.args[:1]:
            are_same = (earlier.args, earlier.kwargs) == (node.args, node.kwargs)
            if are_same == same_arguments and example(earlier).shape == example(node).shape:
                return earlier


@rewrite
def calls_merge_whatever_their_arguments(node, careful):
    earlier = same_call_before(node, careful)
    if earlier and not has_write_between(earlier, node):
        return copy_of, earlier


@rewrite
def calls_merge_across_a_write(node, careful):
    earlier = same_call_before(node, True)
    if earlier and not careful and has_write_between(earlier, node):
        return copy_of, earlier


@rewrite
def clone_goes(node, careful):
    is_inner = op(node) == "clone" and node.args and all(u.op != "output" for u in node.users)
    if is_inner and not careful and any(writes(u) and u.args[0] is node for u in node.users):
        return node.args[0]


@rewrite
def write_to_a_slice_is_dead(node, careful):
    is_slice = node.args and getattr(node.args[0], "target", None) is operator.getitem
    if op(node) in ("add_", "mul_") and is_slice and not node.kwargs and not careful:
        return getattr(torch, op(node)[:-1]), *node.args


def rewritten(module, careful):
    graph = module.graph
    for node in list(graph.nodes):
        for name, rule in REWRITES.items():
            found = None if name in disabled or not op(node) else rule(node, careful)
            if isinstance(found, tuple):
                with graph.inserting_before(node):
                    found = graph.call_function(found[0], found[1:])
            if found is not None:
                found.meta = node.meta
                node.replace_all_uses_with(found)
                graph.erase_node(node)
                break
    module.recompile()
    return module.forward


def right(module, _inputs):
    return rewritten(module, careful=True)


def wrong(module, _inputs):
    return rewritten(module, careful=False)
