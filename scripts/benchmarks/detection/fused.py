"""Fused kernels as people write them, each with one bug that its own example does not show.

Each function gives a kernel, its reference and its example. `wrong` turns the bug on, and the
kernel without it is the right twin. They are exported as NAME_wrong, NAME_right, NAME_reference
and NAME_example.
"""

import torch
import torch.nn.functional as F
from kernel_parts import by_hand, exported
from torch import randn

NAMES = []


def pointer(tensor, shape, strides=None):
    """What a kernel sees that is given only the address. Past the storage, it reads zeros."""
    strides = strides or torch.empty(shape, device="meta").stride()
    offset = tensor.storage_offset()
    reach = offset + 1 + sum((n - 1) * stride for n, stride in zip(shape, strides, strict=True))
    memory = tensor.new_empty(0).set_(tensor.untyped_storage())
    if reach > len(memory):
        memory = F.pad(memory, (0, reach - len(memory)))
    return memory.as_strided(shape, strides, offset)


def softmax_reference(x):
    return x.softmax(-1)


def rms_norm_reference(x, weight, eps):
    wide = x.float()
    return (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + eps) * weight).to(x.dtype)


def silu_gate(gate, up):
    return F.silu(gate) * up


def cross_entropy_reference(logits, labels, ignore_index=-100):
    return F.cross_entropy(logits, labels, ignore_index=ignore_index)


@exported
def softmax_padded_with_zeros(wrong):
    def kernel(x):
        padded = F.pad(x.float(), (0, -x.shape[-1] % 128), value=0 if wrong else -torch.inf)
        return padded.softmax(-1)[:, : x.shape[-1]].to(x.dtype)

    return kernel, softmax_reference, lambda: (randn(8, 256),)


@exported
def online_softmax_never_rescaled(wrong):
    def kernel(x):
        top, total = x[..., :1].detach().float(), 0
        for block in x.float().split(2048, -1):
            new_top = torch.maximum(top, block.detach().amax(-1, keepdim=True))
            total = total if wrong else total * (top - new_top).exp()
            top, total = new_top, total + (block - new_top).exp().sum(-1, keepdim=True)
        return ((x.float() - top).exp() / total).to(x.dtype)

    return kernel, softmax_reference, lambda: (randn(8, 512),)


@exported
def rms_norm_squared_in_half(wrong):
    def kernel(x, weight, eps):
        wide = x.float()
        squares = (x * x).float() if wrong else wide * wide
        return (wide / (squares.mean(-1, keepdim=True) + eps).sqrt() * weight).to(x.dtype)

    return kernel, rms_norm_reference, lambda: (randn(8, 64), randn(64), 1e-6)


@exported
def weight_gradient_of_first_rows(wrong):
    def forward(x, weight, eps):
        scale = torch.rsqrt(x.float().square().mean(-1, keepdim=True) + eps)
        return (x * scale * weight).to(x.dtype), (x * scale, scale, weight)

    def backward(upstream, normal, scale, weight):
        through = upstream.float() * weight
        dx = scale * (through - normal * (through * normal).mean(-1, keepdim=True))
        return dx, (upstream * normal)[: 256 if wrong else None].sum(0), None

    return by_hand(forward, backward), rms_norm_reference, lambda: (randn(8, 64), randn(64), 1e-5)


def _swiglu(read_upstream):
    def backward(upstream, gate, up):
        upstream, share = read_upstream(upstream), gate.float().sigmoid()
        return upstream * (up * share * (1 + gate * (1 - share))), upstream * (gate * share)

    return by_hand(lambda g, u: (silu_gate(g.float(), u).to(g.dtype), (g, u)), backward)


@exported
def upstream_taken_as_contiguous(wrong):
    kernel = _swiglu(lambda dy: pointer(dy if wrong else dy.contiguous(), dy.shape))
    return kernel, silu_gate, lambda: (randn(4, 32), randn(4, 32))


@exported
def upstream_overwritten(wrong):
    def backward(upstream, y):
        upstream = upstream.contiguous()
        return (upstream if wrong else upstream.clone()).mul_(1 - y * y)

    def forward(x):
        return x.tanh(), (x.float().tanh(),)

    return by_hand(forward, backward), torch.tanh, lambda: (randn(4, 32),)


def _cross_entropy(label_dtype, counts_ignored):
    def kernel(logits, labels, ignore_index=-100):
        kept = labels != ignore_index
        at = labels.where(kept, 0).to(label_dtype).long() % logits.shape[-1]
        losses = -logits.float().log_softmax(-1).gather(-1, at[:, None])[:, 0]
        count = len(labels) if counts_ignored else kept.sum()
        return (losses.where(kept, 0).sum() / count).to(logits.dtype)

    return kernel, cross_entropy_reference, lambda: (randn(8, 100), torch.randint(100, (8,)))


@exported
def mean_counts_ignored_labels(wrong):
    return _cross_entropy(torch.int32, wrong)


@exported
def labels_in_16_bits(wrong):
    return _cross_entropy(torch.int16 if wrong else torch.int32, False)


@exported
def weight_cached_by_address(wrong):
    cache = {}

    def forward(x, weight):
        key = weight.data_ptr(), weight.shape, weight.dtype
        if key not in cache or not wrong:
            cache.clear()
            cache[key] = weight, weight.float().t().clone()
        return (x.float() @ cache[key][1]).to(x.dtype), (x, weight)

    def backward(upstream, x, weight):
        return upstream.float() @ weight.float(), upstream.float().t() @ x.float()

    def reference(x, weight):
        return F.linear(x, weight)

    return by_hand(forward, backward), reference, lambda: (randn(4, 16), randn(24, 16))


@exported
def row_stride_taken_as_width(wrong):
    def forward(x, bias):
        x = x if x.stride(-1) == 1 else x.contiguous()
        return pointer(x, x.shape, None if wrong else x.stride()) + bias, ()

    kernel = by_hand(forward, lambda upstream: (upstream, upstream.sum(0)))
    return kernel, lambda x, bias: x + bias, lambda: (randn(4, 32), randn(32))


@exported
def store_without_a_mask(wrong):
    def forward(x):
        out, count = torch.empty(x.shape, dtype=x.dtype), x.numel()
        stored = count + -count % 64 if wrong else count
        pointer(out, [stored]).copy_(F.pad(2 * x.flatten(), (0, stored - count)))
        return out, ()

    return by_hand(forward, lambda upstream: 2 * upstream), lambda x: x + x, lambda: (randn(4, 64),)


@exported
def grid_rounded_down(wrong):
    def forward(x):
        out, blocks = torch.empty(x.shape, dtype=x.dtype), (len(x) + (0 if wrong else 3)) // 4
        out[: 4 * blocks] = x[: 4 * blocks].relu()
        return out, (x,)

    return by_hand(forward, lambda dy, x: dy * (x > 0)), torch.relu, lambda: (randn(8, 32),)


@exported
def load_masked_by_multiplying(wrong):
    def forward(x):
        rows, width = x.shape
        padded = width + -width % 32
        block, inside = pointer(x.contiguous(), [rows, padded], [width, 1]), torch.arange(padded)
        block = block * (inside < width) if wrong else block.where(inside < width, 0)
        return block.sum(-1), (width,)

    kernel = by_hand(forward, lambda upstream, width: upstream[:, None].repeat(1, width))
    return kernel, lambda x: x.sum(-1), lambda: (randn(4, 64),)


@exported
def backward_forgets_the_scale(wrong):
    def forward(x, scale):
        y = (x.float() * scale).sigmoid()
        return y.to(x.dtype), (y, 1.0 if wrong else scale)

    kernel = by_hand(forward, lambda upstream, y, scale: (upstream * y * (1 - y) * scale, None))
    return kernel, lambda x, scale: (x * scale).sigmoid(), lambda: (randn(4, 32), 1.0)


@exported
def embedding_without_atomics(wrong):
    def backward(upstream, ids, table):
        gradient = torch.zeros(table.shape)
        return None, gradient.index_put_((ids,), upstream.float(), accumulate=not wrong)

    kernel = by_hand(lambda ids, table: (table[ids], (ids, table)), backward)
    return kernel, lambda ids, table: table[ids], lambda: (torch.tensor([7, 2, 40]), randn(50, 16))


@exported
def module_with_one_pass_variance(wrong):
    class Fused(torch.nn.LayerNorm):
        def forward(self, x):
            wide = x.float()
            mean = wide.mean(-1, keepdim=True)
            squares = wide.square() - mean.square() if wrong else (wide - mean).square()
            scale = (squares.mean(-1, keepdim=True).clamp(min=0) + self.eps).rsqrt()
            return ((wide - mean) * scale * self.weight + self.bias).to(x.dtype)

    return Fused(48), torch.nn.LayerNorm(48), lambda: (randn(4, 48),)


@exported
def custom_op_returns_its_workspace(wrong):
    workspace = {}

    @torch.library.custom_op(f"fused::square{int(wrong)}", mutates_args=())
    def square(x: torch.Tensor) -> torch.Tensor:
        key = x.shape, x.dtype
        if key not in workspace or not wrong:
            workspace.clear()
            workspace[key] = torch.empty(x.shape, dtype=x.dtype)
        return torch.mul(x, x, out=workspace[key]).detach()

    return square, lambda x: x.square(), lambda: (randn(4, 32),)


@exported
def inference_path_drops_the_bias(wrong):
    def kernel(x, bias, approximate):
        is_training = x.requires_grad or bias.requires_grad
        shifted = x.float() + bias if is_training or not wrong else x.float()
        return F.gelu(shifted, approximate=approximate).to(x.dtype)

    def reference(x, bias, approximate):
        return F.gelu(x + bias, approximate=approximate)

    return kernel, reference, lambda: (randn(4, 32).requires_grad_(), randn(32), "tanh")


@exported
def causal_mask_from_the_wrong_corner(wrong):
    def kernel(q, k, v):
        scores = q.float() @ k.float().mT / q.shape[-1] ** 0.5
        rows, columns = scores.shape[-2:]
        shift = max(0, columns - rows) if wrong else 0
        future = torch.arange(columns) > torch.arange(rows)[:, None] + shift
        return (scores.masked_fill(future, -torch.inf).softmax(-1) @ v.float()).to(q.dtype)

    def reference(q, k, v):
        return F.scaled_dot_product_attention(q, k, v, is_causal=True)

    return kernel, reference, lambda: tuple(randn(2, 12, 16) for _ in range(3))


@exported
def residual_added_in_place(wrong):
    def kernel(x, residual, weight):
        in_place = wrong and not (x.requires_grad or residual.requires_grad) and x.is_contiguous()
        total = x.add_(residual) if in_place else x + residual
        return {"normed": rms_norm_reference(total, weight, 1e-6), "total": total}

    def reference(x, residual, weight):
        total = x + residual
        return {"normed": F.rms_norm(total, weight.shape, weight, 1e-6), "total": total}

    return kernel, reference, lambda: (randn(4, 32).requires_grad_(), randn(4, 32), randn(32))
