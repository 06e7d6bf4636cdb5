"""Kernels of today's language models, each with one bug that its own example does not show.

The conventions are those of fused.py: `wrong` turns the bug on, and the parts are exported as
NAME_wrong, NAME_right, NAME_reference and NAME_example. A name says what the kernel does and not
what its bug is. The model that wrote these had neither read nor run fuzzdiff.
"""

import math
import os

import torch
import torch.nn.functional as F
from kernel_parts import by_hand, exported
from torch import randn

# The examples are on the CPU, and Triton reads this when it is imported.
os.environ.setdefault("TRITON_INTERPRET", "1")
try:
    import triton
    import triton.language as tl
except ImportError:
    triton = None

NAMES = []


def widened(tensor):
    """In the dtype that a kernel accumulates in: float32, or float64 if it was given that."""
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32))


def online_softmax_step(top, total, weighted, scores, values):
    """Takes one more block of keys into the running maximum, denominator and numerator."""
    new_top = torch.maximum(top, scores.detach().amax(-1, keepdim=True))
    shift = new_top.where(new_top != -torch.inf, 0)  # a row may have seen only masked keys so far
    decay, shares = (top - shift).exp(), (scores - shift).exp()
    return new_top, total * decay + shares.sum(-1, keepdim=True), weighted * decay + shares @ values


def online_softmax_start(q):
    column = (*q.shape[:-1], 1)
    return q.new_full(column, -torch.inf), q.new_zeros(column), q.new_zeros(q.shape)


@exported
def flash_attention(wrong):
    """Causal, with grouped queries. Tensors are (batch, heads, length, width)."""
    query_block, key_block = 128, 64

    def masked_scores(q, k, first_query, first_key):
        keys = k[..., first_key : first_key + key_block, :]
        scores = q[..., first_query:, :] @ keys.mT / q.shape[-1] ** 0.5
        rows = torch.arange(q.shape[-2])[first_query:, None]
        return scores.masked_fill(first_key + torch.arange(keys.shape[-2]) > rows, -torch.inf)

    def forward(q, k, v):
        assert q.ndim == k.ndim == 4 and k.shape == v.shape and q.dtype == k.dtype == v.dtype
        assert len(q) == len(k) and q.shape[2:] == k.shape[2:] and 0 < q.shape[-1] <= 256
        assert k.shape[1] > 0 and q.shape[1] % k.shape[1] == 0
        dtype, heads = q.dtype, (k.shape[1], q.shape[1] // k.shape[1])
        q, k, v = widened(q).unflatten(1, heads), widened(k)[:, :, None], widened(v)[:, :, None]
        top, total, weighted = online_softmax_start(q)
        for start in range(0, k.shape[-2], key_block):
            running = [part[..., start:, :] for part in (top, total, weighted)]
            scores, values = masked_scores(q, k, start, start), v[..., start : start + key_block, :]
            for part, new in zip(
                running, online_softmax_step(*running, scores, values), strict=True
            ):
                part.copy_(new)
        out = weighted / total
        return out.flatten(1, 2).to(dtype, copy=True), (q, k, v, out, top + total.log())

    def backward(upstream, q, k, v, out, log_sum_exp):
        upstream, scale = widened(upstream).reshape(out.shape), q.shape[-1] ** -0.5
        delta = (upstream * out).sum(-1, keepdim=True)
        dq, dk, dv = q.new_zeros(q.shape), k.new_zeros(k.shape), v.new_zeros(v.shape)
        for start in range(0, k.shape[-2], key_block):
            # Blocks of queries that lie wholly before these keys are skipped.
            first = (start + (query_block - 1 if wrong else 0)) // query_block * query_block
            rows, keys = (..., slice(first, None), slice(None)), slice(start, start + key_block)
            shares = (masked_scores(q, k, first, start) - log_sum_exp[rows]).exp()
            dscores = shares * (upstream[rows] @ v[..., keys, :].mT - delta[rows]) * scale
            dq[rows] += dscores @ k[..., keys, :]
            dk[..., keys, :] = (dscores.mT @ q[rows]).sum(2, keepdim=True)
            dv[..., keys, :] = (shares.mT @ upstream[rows]).sum(2, keepdim=True)
        return dq.flatten(1, 2), dk[:, :, 0], dv[:, :, 0]

    def reference(q, k, v):
        return F.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)

    def example():
        return randn(2, 4, 48, 16), randn(2, 2, 48, 16), randn(2, 2, 48, 16)

    return by_hand(forward, backward), reference, example


@exported
def paged_attention(wrong):
    """One query for each sequence. The caches are (pages, page size, heads, width)."""

    def kernel(q, k_cache, v_cache, block_table, lengths):
        assert q.ndim == 3 and k_cache.shape == v_cache.shape and k_cache.shape[2:] == q.shape[1:]
        assert block_table.ndim == 2 and lengths.shape == block_table.shape[:1] == q.shape[:1]
        page_size, lengths = k_cache.shape[1], lengths.long()[:, None]
        assert k_cache.numel() > 0 and block_table.shape[1] > 0
        assert ((lengths >= 0) & (lengths <= block_table.shape[1] * page_size)).all()
        last_page = (lengths - 1) // page_size
        in_last_page = lengths % page_size if wrong else lengths - last_page * page_size
        query = widened(q)[:, :, None] / q.shape[-1] ** 0.5
        keys, values = widened(k_cache), widened(v_cache)
        top, total, weighted = online_softmax_start(query)
        # At least one step, so that a batch of empty sequences still has (zero) gradients.
        longest = max(1, int(lengths.max())) if len(q) else 0
        for start in range(0, longest, 256):
            positions = torch.arange(start, min(start + 256, longest))
            page, offset = positions // page_size, positions % page_size
            live = (page < last_page) | ((page == last_page) & (offset < in_last_page))
            # Past a sequence's end, the table and the caches may hold anything, NaN included.
            at = block_table[:, page].long().where(live, 0), offset
            k, v = (c[at].where(live[..., None, None], 0).transpose(1, 2) for c in (keys, values))
            scores = (query @ k.mT).masked_fill(~live[:, None, None], -torch.inf)
            top, total, weighted = online_softmax_step(top, total, weighted, scores, v)
        return (weighted / total.where(total != 0, 1))[:, :, 0].to(q.dtype)

    def reference(q, k_cache, v_cache, block_table, lengths):
        out = q.new_zeros(q.shape)
        for row, length in enumerate(lengths.tolist()):
            pages = block_table[row, : math.ceil(length / k_cache.shape[1])].long()
            k, v = (widened(cache)[pages].flatten(0, 1)[:length] for cache in (k_cache, v_cache))
            scores = torch.einsum("hd,thd->ht", widened(q[row]), k) / q.shape[-1] ** 0.5
            out[row] = torch.einsum("ht,thd->hd", scores.softmax(-1), v)
        return out

    def example():
        caches = randn(12, 16, 2, 8), randn(12, 16, 2, 8)
        block_table = torch.randperm(12, dtype=torch.int32).view(3, 4)
        return randn(3, 2, 8), *caches, block_table, torch.tensor([5, 23, 57], dtype=torch.int32)

    return kernel, reference, example


@exported
def paged_cache_write(wrong):
    """In place and for inference only. A negative slot marks a token that is only padding."""

    @torch.no_grad()
    def kernel(key, value, k_cache, v_cache, slot_mapping):
        assert key.ndim == 3 and key.shape == value.shape and slot_mapping.shape == key.shape[:1]
        assert k_cache.shape == v_cache.shape and k_cache.shape[2:] == key.shape[1:]
        pages, page_size = k_cache.shape[:2]
        slots, tokens = slot_mapping.long(), torch.arange(len(key))
        assert (slots < pages * page_size).all()
        slots, tokens = (slots.clamp(min=0), tokens) if wrong else (slots, tokens[slots >= 0])
        # Of two tokens with one slot the later stays, as in a loop over the tokens.
        writer = torch.full([pages * page_size], -1).scatter_reduce(
            0, slots[tokens], tokens, "amax"
        )
        written = (writer >= 0).nonzero()[:, 0]
        for new, cache in (key, k_cache), (value, v_cache):
            cache[written // page_size, written % page_size] = new[writer[written]].to(cache.dtype)

    @torch.no_grad()
    def reference(key, value, k_cache, v_cache, slot_mapping):
        for token, slot in enumerate(slot_mapping.tolist()):
            if slot >= 0:
                at = divmod(slot, k_cache.shape[1])
                k_cache[at], v_cache[at] = key[token], value[token]

    def example():
        caches = randn(6, 16, 2, 8), randn(6, 16, 2, 8)
        return randn(5, 2, 8), randn(5, 2, 8), *caches, torch.tensor([46, 47, 80, 3, 21])

    return kernel, reference, example


@exported
def moe_router(wrong):
    """The bias steers which experts are chosen, but not their weights. Ties go to the first."""

    def kernel(logits, bias, top_k):
        assert logits.ndim == 2 and bias.shape == logits.shape[1:] and 0 < top_k <= len(bias)
        scores, chosen = widened(logits).sigmoid(), []
        # An expert that a bias of -inf turns off must still rank above those already taken.
        ranks = (scores + bias).detach().clamp(min=torch.finfo(scores.dtype).min)
        for _ in range(top_k):
            chosen.append(ranks.argmax(-1, keepdim=True))
            ranks.scatter_(-1, chosen[-1], 0.0 if wrong else -torch.inf)
        weights = [scores.gather(-1, expert) for expert in chosen]
        weights = torch.cat(weights, -1) / (sum(weights) + 1e-20)
        return weights.to(logits.dtype), torch.cat(chosen, -1)

    def reference(logits, bias, top_k):
        scores = widened(logits).sigmoid()
        experts = (scores + bias).argsort(dim=-1, descending=True, stable=True)[:, :top_k]
        weights = scores.gather(-1, experts)
        return (weights / (weights.sum(-1, keepdim=True) + 1e-20)).to(logits.dtype), experts

    return kernel, reference, lambda: (randn(12, 16), 0.05 * randn(16), 4)


@exported
def grouped_gemm(wrong):
    """The rows of x are sorted by group, and each group has its own matrix."""

    def tiles(sizes):
        end = 0
        for group, size in enumerate(sizes):
            start, end = end, end + size
            for first in range(start, end, 128):
                yield group, slice(first, min(first + 128, end)), first == start

    def forward(x, weights, group_sizes):
        assert x.ndim == 2 and weights.ndim == 3 and x.shape[1] == weights.shape[1]
        assert x.dtype == weights.dtype and group_sizes.shape == weights.shape[:1]
        assert (group_sizes >= 0).all() and group_sizes.sum() == len(x)
        out = x.new_empty(len(x), weights.shape[2])
        x, weights, sizes = widened(x), widened(weights), group_sizes.tolist()
        for group, rows, _ in tiles(sizes):
            out[rows] = x[rows] @ weights[group]
        return out, (x, weights, sizes)

    def backward(upstream, x, weights, sizes):
        upstream, dx = widened(upstream), x.new_empty(x.shape)
        dweights = (weights.new_empty if wrong else weights.new_zeros)(weights.shape)
        for group, rows, is_first in tiles(sizes):
            dx[rows] = upstream[rows] @ weights[group].T
            dweights[group] = x[rows].T @ upstream[rows] + (0 if is_first else dweights[group])
        return dx, dweights, None

    def reference(x, weights, group_sizes):
        groups = zip(x.split(group_sizes.tolist()), weights, strict=True)
        return torch.cat([rows @ weight for rows, weight in groups])

    def example():
        return randn(24, 16), randn(4, 16, 12), torch.tensor([5, 9, 3, 7])

    return by_hand(forward, backward), reference, example


@exported
def fp8_block_quantize(wrong):
    """For inference only. Gives the codes, and a float32 scale for each 128 columns of a row."""
    largest, floor = 448.0, 1e-10

    def kernel(x):
        assert x.ndim >= 1 and x.shape[-1] % 128 == 0
        blocks = x.detach().reshape(x.numel() // 128, 128)
        codes = torch.empty(blocks.shape, dtype=torch.float8_e4m3fn)
        scales = torch.empty(len(blocks), 1, dtype=torch.float32)
        for start in range(0, len(blocks), 256):
            rows = slice(start, start + 256)
            tile = blocks[rows].float()
            top = torch.maximum(tile.amax(-1, keepdim=True), -tile.amin(-1, keepdim=True))
            scales[rows] = (top if wrong else top.clamp(min=floor)) / largest
            codes[rows] = (tile / scales[rows]).clamp(-largest, largest)
        return codes.view(x.shape), scales.view(*x.shape[:-1], x.shape[-1] // 128)

    def reference(x):
        blocks = x.detach().float().unflatten(-1, (x.shape[-1] // 128, 128))
        scales = blocks.abs().amax(-1).clamp(min=floor) / largest
        codes = (blocks / scales[..., None]).clamp(-largest, largest)
        return codes.flatten(-2).to(torch.float8_e4m3fn), scales

    return kernel, reference, lambda: (randn(6, 256),)


@exported
def int4_dequantize(wrong):
    """A byte holds two columns, low half first. `block_size` columns of a row share a scale."""

    def kernel(packed, scales, block_size):
        assert packed.dtype == torch.uint8 and packed.ndim == 2
        rows, width = len(packed), 2 * packed.shape[1]
        assert block_size > 0 and block_size % 2 == 0
        assert scales.shape == (rows, math.ceil(width / block_size))
        tile = 64 if wrong else math.gcd(64, block_size)  # a program loads one scale for its tile
        starts = torch.arange(math.ceil(width / tile)) * tile
        scale = widened(scales)[:, starts // block_size, None]
        codes = F.pad(packed, (0, -width % tile // 2)).reshape(rows, len(starts), tile // 2).int()
        out = scale.new_empty(rows, len(starts), tile)
        out[..., 0::2], out[..., 1::2] = ((codes & 15) - 8) * scale, ((codes >> 4) - 8) * scale
        return out.flatten(1)[:, :width].contiguous().to(scales.dtype)

    def reference(packed, scales, block_size):
        codes = torch.stack([packed % 16, packed // 16], -1).flatten(1).int() - 8
        scale = widened(scales).repeat_interleave(block_size, 1)[:, : codes.shape[1]]
        return (codes * scale).to(scales.dtype)

    def example():
        return torch.randint(256, (6, 128), dtype=torch.uint8), torch.rand(6, 4) + 0.1, 64

    return kernel, reference, example


@exported
def seeded_dropout(wrong):
    """No mask is saved: the backward pass draws it again from the seed."""

    def drop(x, p, seed, strides=None):
        generator = torch.Generator().manual_seed(seed % 2**64)
        draws = torch.rand(x.numel(), generator=generator, dtype=torch.float32)
        draws = draws.as_strided(x.shape, strides) if strides else draws.view(x.shape)
        return (widened(x) * (draws >= p) * (1 / (1 - p) if p < 1 else 0)).to(x.dtype)

    def forward(x, p, seed):
        assert 0 <= p <= 1
        # An elementwise kernel can walk a dense tensor in memory order, which saves a copy.
        return drop(x, p, seed, torch.empty_like(x).stride() if wrong else None), (p, seed)

    def backward(upstream, p, seed):
        return drop(upstream, p, seed), None, None

    def reference(x, p, seed):
        return F.dropout(x, p)

    return by_hand(forward, backward), reference, lambda: (randn(32, 128), 0.25, 1234)


def _tuned_matmul():
    def same_time_for_all(call, quantiles):
        """Triton's own timer needs a GPU. With this one, the first config wins."""
        return [1.0] * len(quantiles)

    blocks = (128, 128, 32), (64, 128, 32), (128, 64, 64), (64, 64, 16)
    configs = [triton.Config({"BM": m, "BN": n, "BK": k}) for m, n, k in blocks]

    @triton.autotune(configs, key=["M", "N", "K"], do_bench=same_time_for_all)
    @triton.jit
    def matmul(
        a,
        b,
        out,
        M,
        N,
        K: tl.constexpr,
        EVEN_K: tl.constexpr,
        BM: tl.constexpr,
        BN: tl.constexpr,
        BK: tl.constexpr,
    ):
        rows = tl.program_id(0) * BM + tl.arange(0, BM)[:, None]
        columns = tl.program_id(1) * BN + tl.arange(0, BN)[None, :]
        total = tl.full((BM, BN), 0, tl.float32)
        for step in range(K // BK if EVEN_K else (K + BK - 1) // BK):
            inner = step * BK + tl.arange(0, BK)
            in_a, in_b = rows < M, columns < N
            if not EVEN_K:
                in_a, in_b = in_a & (inner[None, :] < K), in_b & (inner[:, None] < K)
            left = tl.load(a + rows * K + inner[None, :], in_a, 0.0).to(tl.float32)
            right = tl.load(b + inner[:, None] * N + columns, in_b, 0.0).to(tl.float32)
            total += tl.dot(left, right, input_precision="ieee")
        tl.store(out + rows * N + columns, total, (rows < M) & (columns < N))

    return matmul


tuned_matmul = _tuned_matmul() if triton else None


@exported
def autotuned_matmul(wrong):
    def launch(a, b):
        (m, k), n = a.shape, b.shape[1]
        out = a.new_zeros(m, n, dtype=torch.float32)

        def grid(config):
            return triton.cdiv(m, config["BM"]), triton.cdiv(n, config["BN"])

        if m and n and k:
            is_even = k % (32 if wrong else 64) == 0
            tuned_matmul[grid](a.contiguous(), b.contiguous(), out, m, n, k, EVEN_K=is_even)
        return out.to(a.dtype)

    def forward(a, b):
        if not triton:
            raise ImportError("autotuned_matmul needs triton: pip install triton")
        assert a.ndim == b.ndim == 2 and a.shape[1] == len(b) and a.dtype == b.dtype
        assert a.dtype in (torch.float16, torch.bfloat16, torch.float32)
        return launch(a, b), (a, b)

    def backward(upstream, a, b):
        return launch(upstream, b.T), launch(a.T, upstream)

    return by_hand(forward, backward), lambda a, b: a @ b, lambda: (randn(24, 64), randn(64, 40))


@exported
def rotary_embedding(wrong):
    """x is (batch, heads, length, width); cos and sin are (1 or batch, length, width / 2)."""

    def kernel(x, cos, sin):
        assert x.ndim == 4 and x.shape[-1] % 2 == 0 and cos.shape == sin.shape
        batch, _, length, width = x.shape
        assert cos.shape[1:] == (length, width // 2) and len(cos) in (1, batch)
        tokens = torch.arange(batch * length)  # one program for each, which rotates all its heads
        table_rows = tokens % length if wrong or len(cos) == 1 else tokens
        cos, sin = (widened(table).flatten(0, 1)[table_rows, None] for table in (cos, sin))
        first, second = widened(x).transpose(1, 2).flatten(0, 1).tensor_split(2, -1)
        out = torch.cat([first * cos - second * sin, second * cos + first * sin], -1)
        return out.unflatten(0, (batch, length)).transpose(1, 2).contiguous().to(x.dtype)

    def reference(x, cos, sin):
        cos, sin = (widened(table).repeat(1, 1, 2)[:, None] for table in (cos, sin))
        wide, half = widened(x), x.shape[-1] // 2
        return (wide * cos + torch.cat([-wide[..., half:], wide[..., :half]], -1) * sin).to(x.dtype)

    def example():
        angles = torch.arange(10)[None, :, None] * 10000 ** (-torch.arange(8) / 8)
        return randn(2, 4, 10, 16), angles.cos(), angles.sin()

    return kernel, reference, example


def outcomes(function, args):
    """The results, the arguments after the call, and the gradients for a random upstream one."""
    tensors = [a for a in args if torch.is_tensor(a)]
    floats = [a.requires_grad_() for a in tensors if a.is_floating_point()]
    result = function(*args)
    results = [result] if torch.is_tensor(result) else list(result or ())
    tracked, gradients = [r for r in results if r.requires_grad], ()
    if tracked:
        generator = torch.Generator().manual_seed(1)
        upstream = [randn(r.shape, generator=generator).to(r.dtype) for r in tracked]
        gradients = torch.autograd.grad(tracked, floats, upstream, materialize_grads=True)
    return [*results, *tensors, *gradients]


def is_dropout(function, x, p, seed):
    """Masks cannot be compared, so this checks the rate, the scale and the backward's mask."""
    out = function(x.requires_grad_(), p, seed)
    upstream, kept = randn(x.shape), out != 0
    (gradient,) = torch.autograd.grad(out, x, upstream)
    return (
        abs(kept.float().mean().item() - (1 - p)) <= 4 * math.sqrt(p * (1 - p) / x.numel())
        and torch.allclose(out, x * kept / (1 - p), atol=1e-4)
        and torch.allclose(gradient, upstream * kept / (1 - p), atol=1e-4)
    )


def agrees_on_its_example(name):
    """As its author would test it: the results, the writes in place and the gradients."""
    check = (lambda f, args: is_dropout(f, *args)) if name == "seeded_dropout" else outcomes
    sides = []
    for side in ("wrong", "reference"):
        torch.manual_seed(0)
        sides.append(check(globals()[f"{name}_{side}"], globals()[f"{name}_example"]()))
    if name == "seeded_dropout":
        return all(sides)
    return all(
        (a.shape, a.dtype) == (b.shape, b.dtype) and torch.allclose(a.float(), b.float(), atol=1e-4)
        for a, b in zip(*sides, strict=True)
    )
