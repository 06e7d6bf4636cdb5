"""What the kernels of fused.py and modern.py are put together with."""

import torch


def exported(build):
    """Adds its parts to the module that defines it, and its name to that module's NAMES."""
    name, module = build.__name__, build.__globals__
    module["NAMES"].append(name)
    right, reference, example = build(wrong=False)
    parts = {"wrong": build(wrong=True)[0], "right": right}
    parts |= {"reference": reference, "example": example}
    module.update({f"{name}_{part}": value for part, value in parts.items()})


def by_hand(forward, backward):
    """`forward` gives the result and what to save; `backward` takes the gradient and that."""

    class Fused(torch.autograd.Function):
        @staticmethod
        def forward(ctx, *args):
            result, ctx.saved = forward(*(a.detach() if torch.is_tensor(a) else a for a in args))
            return result

        @staticmethod
        def backward(ctx, upstream):
            return backward(upstream, *ctx.saved)

    return Fused.apply
