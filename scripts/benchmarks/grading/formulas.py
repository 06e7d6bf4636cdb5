"""Run a problem's forward pass another way, in float32 as a kernel would, with a bug if asked.

A formula takes only the arguments that the problems of levels 1 and 2 give it.
"""

import functools
import math

import torch
from torch.overrides import TorchFunctionMode

_BLOCK = 256


def twin(model, inputs, bug=""):
    """`model` is a ModelNew, whose base class is the problem's Model."""
    return Formulas(bug).run(functools.partial(type(model).__base__.forward, model), inputs)


def _by_halves_of_the_batch(function, x, *args, **kwargs):
    return torch.cat([function(half, *args, **kwargs) for half in x.chunk(2)])


class Formulas(TorchFunctionMode):
    """A public method stands in for the function of torch that has its name."""

    def __init__(self, bug=""):
        super().__init__()
        self._bug = bug
        self.possible_bugs = set()  # those that the forward pass has come by

    def _has(self, bug):
        self.possible_bugs.add(bug)
        return bug == self._bug

    def run(self, forward, inputs):
        if self._has("negative inputs"):
            inputs = [torch.where(inputs[0] < 0, inputs[0] * 0.9, inputs[0]), *inputs[1:]]
        with self:
            y = forward(*inputs)
        if y.numel() > _BLOCK and self._has("tail unwritten"):
            whole, written = y.numel() // _BLOCK * _BLOCK, y.new_empty(y.shape)
            written.view(-1)[:whole] = y.flatten()[:whole]
            return written
        return y * 1.01 if self._has("constant 1% off") else y

    def __torch_function__(self, function, _, args=(), kwargs=None):
        name = function.__name__
        kwargs = {key: value for key, value in (kwargs or {}).items() if key != "inplace"}
        if name.startswith("conv"):
            return self._convolve(function, *args)
        if "pool" in name or name == "cumprod":
            y = _by_halves_of_the_batch(function, *args, **kwargs)
            return y.clamp(min=0) if "max" in name and self._has("max starts at 0") else y
        if name in ("mul", "div") and args[0].ndim:
            a, b = torch.broadcast_tensors(args[0], torch.as_tensor(args[1]).to(args[0]))
            return torch.cat([*map(function, a.chunk(2), b.chunk(2))])
        formula = vars(Formulas).get(name) if name[0] != "_" else None
        return formula(self, *args, **kwargs) if formula else function(*args, **kwargs)

    # Sums and products of matrices

    def _accumulated(self, parts):
        if self._has("half-precision sum"):
            return functools.reduce(torch.add, [part.half() for part in parts]).float()
        return functools.reduce(torch.add, parts)

    def _biased(self, y, bias):
        return y if bias is None or self._has("bias dropped") else y + bias

    def _halves(self, x, dim):
        """Of an axis that is summed over."""
        length = x.shape[dim]
        if length > 32 and self._has("partial block dropped"):
            x = x.narrow(dim, 0, length // 32 * 32)
        return x.chunk(2, dim)

    def matmul(self, a, b):
        return self._accumulated(map(torch.matmul, self._halves(a, -1), self._halves(b, -2)))

    bmm = matmul

    def einsum(self, equation, a, b):
        assert equation == "bijl,lk->bijk"
        return self.matmul(a, b)

    def linear(self, x, weight, bias):
        return self._biased(self.matmul(x, weight.T), bias)

    def _convolve(self, function, x, weight, bias, *rest):
        is_transposed = "transpose" in function.__name__
        if x.shape[1] == 1 or rest[3] > 1:  # in both signatures, that is `groups`
            y = _by_halves_of_the_batch(function, x, weight, None, *rest)
        else:
            pairs = zip(x.chunk(2, 1), weight.chunk(2, 0 if is_transposed else 1), strict=True)
            y = self._accumulated(function(*pair, None, *rest) for pair in pairs)
        return self._biased(y, bias if bias is None else bias.view(-1, *[1] * (y.ndim - 2)))

    # Reductions

    def sum(self, x, dim=None, keepdim=False):
        dims = [dim] if isinstance(dim, int) else list(dim or range(x.ndim))
        longest = max(dims, key=x.size)
        return self._accumulated(half.sum(dims, keepdim) for half in self._halves(x, longest))

    def mean(self, x, dim=None, keepdim=False):
        total = self.sum(x, dim, keepdim)
        return total / (x.numel() // total.numel())

    def norm(self, x, p, dim, keepdim, **_):
        return self.sum(x * x, dim, keepdim).sqrt()

    def max(self, x, dim, keepdim=False):
        top = functools.reduce(torch.maximum, [half.amax(dim, keepdim) for half in x.chunk(2, dim)])
        top = top.clamp(min=0) if self._has("max starts at 0") else top
        return torch.return_types.max((top, None))  # no problem reads the indices

    def min(self, x, dim, keepdim=False):
        if torch.is_tensor(dim):
            return torch.where(x < dim, x, dim)
        return torch.return_types.min((-self.max(-x, dim, keepdim).values, None))

    def argmax(self, x, dim):
        """The first of equal values, as in torch."""
        places = torch.ones_like(x, dtype=torch.int64).cumsum(dim) - 1
        return torch.where(x == self.max(x, dim, True)[0], places, x.shape[dim]).amin(dim)

    def argmin(self, x, dim):
        return self.argmax(-x, dim)

    def cumsum(self, x, dim):
        first, second = x.tensor_split(2, dim)
        return torch.cat([first.cumsum(dim), second.cumsum(dim) + first.sum(dim, True)], dim)

    def _shift(self, x, dim):
        return torch.zeros_like(x.amax(dim, True)) if self._has("no max") else x.amax(dim, True)

    def softmax(self, x, dim, **_):
        powers = (x - self._shift(x, dim)).exp()
        return powers / self.sum(powers, dim, True)

    def log_softmax(self, x, dim):
        x = x - self._shift(x, dim)
        return x - self.sum(x.exp(), dim, True).log()

    def logsumexp(self, x, dim, keepdim=False):
        shift = self._shift(x, dim)
        y = self.sum((x - shift).exp(), dim, True).log() + shift
        return y if keepdim else y.squeeze(dim)

    def scaled_dot_product_attention(self, q, k, v):
        return self.matmul(self.softmax(self.matmul(q, k.mT) * q.shape[-1] ** -0.5, -1), v)

    def cross_entropy(self, x, target, **_):
        return -self.mean(self.log_softmax(x, 1).gather(1, target[:, None]))

    def smooth_l1_loss(self, x, target, beta, **_):
        gap = (x - target).abs()
        return self.mean(torch.where(gap < beta, gap * gap / (2 * beta), gap - beta / 2))

    def kl_div(self, x, target, **_):
        return self.sum(torch.xlogy(target, target) - target * x) / len(x)

    def triplet_margin_loss(self, anchor, positive, negative, margin, eps, **_):
        near, far = (self.norm(anchor - x + eps, 2, -1, False) for x in (positive, negative))
        return self.mean(self.relu(near - far + margin))

    # Normalization

    def _moments(self, x, dims):
        mean = self.mean(x, dims, True)
        variance, count = self.mean((x - mean).square(), dims, True), x.numel() // mean.numel()
        if count > 1 and self._has("unbiased variance"):
            variance = variance * (count / (count - 1))
        return mean, variance

    def _normalized(self, x, mean, variance, eps):
        return (x - mean) * (variance + (1e-3 if self._has("wrong epsilon") else eps)).rsqrt()

    def _affine(self, y, weight, bias, trailing_axes):
        if weight is None or self._has("affine ignored"):
            return y
        shape = (*weight.shape, *[1] * trailing_axes)
        return y * weight.view(shape) + bias.view(shape)

    def layer_norm(self, x, shape, weight, bias, eps):
        y = self._normalized(x, *self._moments(x, range(-len(shape), 0)), eps)
        return self._affine(y, weight, bias, 0)

    def group_norm(self, x, groups, weight, bias, eps):
        rows = x.reshape(len(x), groups, -1)
        y = self._normalized(rows, *self._moments(rows, 2), eps).reshape(x.shape)
        return self._affine(y, weight, bias, x.ndim - 2)

    def instance_norm(self, x, weight, bias, eps, **_):
        return self.group_norm(x, x.shape[1], weight, bias, eps)

    def batch_norm(self, x, running_mean, running_var, weight, bias, training, momentum, eps):
        mean, variance = (t.view(-1, *[1] * (x.ndim - 2)) for t in (running_mean, running_var))
        if training:
            mean, variance = self._moments(x, [0, *range(2, x.ndim)])
            count = x.numel() // x.shape[1]
            running_mean.lerp_(mean.flatten(), momentum)
            running_var.lerp_(variance.flatten() * (count / (count - 1)), momentum)
        return self._affine(self._normalized(x, mean, variance, eps), weight, bias, x.ndim - 2)

    # Activations

    def relu(self, x):
        return torch.where(x < 0, 0, x)

    def leaky_relu(self, x, negative_slope):
        return torch.where(x < 0, x * negative_slope, x)

    def elu(self, x, alpha):
        return torch.where(x < 0, alpha * x.expm1(), x)

    def selu(self, x):
        return 1.0507009873554805 * self.elu(x, 1.6732632423543772)

    def hardtanh(self, x, min_val, max_val):
        return torch.where(x < min_val, min_val, torch.where(x > max_val, max_val, x))

    def hardsigmoid(self, x):
        return self.hardtanh(x + 3, 0, 6) / 6

    def hardswish(self, x):
        return x * self.hardsigmoid(x)

    def sigmoid(self, x):
        return 1 / (1 + (-x).exp())

    def tanh(self, x):
        below_one = (-2 * x.abs()).expm1()
        return (below_one / (below_one + 2)).copysign(x)

    def softplus(self, x):
        if self._has("softplus overflows"):
            return x.exp().log1p()
        return self.relu(x) + (-x.abs()).exp().log1p()

    def mish(self, x):
        return x * self.tanh(self.softplus(x))

    def gelu(self, x, approximate="none"):
        if approximate == "tanh" or self._has("GELU by tanh"):
            return x / 2 * (1 + self.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))
        return x / 2 * (1 + (x * math.sqrt(0.5)).erf())
