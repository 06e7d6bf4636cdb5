"""Runs beside a user's kernel. Its text goes into workers and reproducers, and is not imported."""

import inspect
from typing import Any

import torch
from torch.utils._pytree import tree_leaves, tree_map_only


class Draws:
    """Tests of a kernel whose random numbers are not the reference's. Each gives True, or why not.

    Any argument with "seed" in its name is a seed. So is torch's own, set before each call.
    """

    def __init__(self, kernel: Any, reference: Any, given: Any) -> None:
        self.kernel, self.reference, self.given = kernel, reference, given
        floats = [t for t in self.tensors(given()) if t.is_floating_point()]
        self.epsilon = max([2.0**-23, *(torch.finfo(t.dtype).eps for t in floats)])
        self.elements = sum(map(torch.numel, self.tensors(given())))
        named = inspect.signature(getattr(reference, "forward", reference)).parameters
        args, kwargs = given()
        places = [*enumerate(list(named)[: len(args)]), *zip(kwargs, kwargs, strict=True)]
        self.seeds = [place for place, name in places if "seed" in name.lower()]

    @staticmethod
    def tensors(value: Any) -> list[Any]:
        return [leaf for leaf in tree_leaves(value) if torch.is_tensor(leaf)]

    def draw(self, function: Any, turn: int, call: Any = None, torch_seed: int = 0) -> list[Any]:
        """Its results, or the arguments that it has written if it has none."""
        place = {"device": "cpu"} if function is self.reference else {}
        args, kwargs = tree_map_only(
            torch.Tensor, lambda t: t.to(**place, copy=True), call or self.given()
        )
        args = list(args)
        for seed in self.seeds:
            holder = args if isinstance(seed, int) else kwargs
            if holder[seed] is not None:
                holder[seed] = (holder[seed] + 7919 * turn) % (2**31 - 1)
        torch.manual_seed(turn + torch_seed)
        return self.tensors(function(*args, **kwargs)) or self.tensors((args, kwargs))

    def values(self, *drawing: Any, **options: Any) -> Any:
        with torch.no_grad():
            return self.flat(self.draw(*drawing, **options))

    @staticmethod
    def flat(tensors: list[Any]) -> Any:
        return torch.cat([t.cpu().double().flatten() for t in tensors]).nan_to_num(0, 0, 0)

    def moved(self, step: float, only_leaves: bool = False) -> Any:
        """The call with each float moved by `step` times its size, always in the same pattern."""
        random = torch.Generator().manual_seed(0)

        def move(t: Any) -> Any:
            if not t.is_floating_point() or (only_leaves and not t.requires_grad):
                return t
            signs = torch.randint(2, t.shape, generator=random).to(t.device) * 2 - 1
            return (t.detach().double() * (1 + step * signs)).to(t.dtype)

        return tree_map_only(torch.Tensor, move, self.given())

    def rounding(self) -> Any:
        """What each of the reference's results may be off by."""
        pairs = [
            (self.values(self.reference, n), self.values(self.reference, n, self.moved(step)))
            for n, step in enumerate((self.epsilon, -self.epsilon, 2 * self.epsilon))
        ]
        gaps = [(plain - moved).abs() + self.epsilon * plain.abs() for plain, moved in pairs]
        return (8 if self.epsilon > 1e-4 else 64) * torch.cat([*gaps, torch.zeros(1)]).max()

    def repeat(self) -> bool | str:
        first = self.values(self.kernel, 0)
        again = self.values(self.kernel, 0, torch_seed=bool(self.seeds))
        changed = int(((first - again).abs() > self.rounding()).sum())
        return f"with the same seed, {changed} of {len(first)} values change" if changed else True

    def are_alike(self) -> bool | str:
        """Two samples of one distribution lie apart as far as this with a chance under 1e-8."""
        if self.elements > 1 << 17:
            return True
        ours, theirs = (
            torch.stack([self.values(function, turn) for turn in range(32)])
            for function in (self.reference, self.kernel)
        )
        if not ours.numel():
            return True
        rounding = self.rounding()
        low, high = ours.sort(0).values, theirs.sort(0).values
        apart = torch.maximum(low[:5] - high[27:], high[:5] - low[27:]).amax(0)
        if apart.max() > rounding:
            place = int(apart.argmax())
            usual = f"{high[16, place]:.7g}, and the reference's {low[16, place]:.7g}"
            return f"over 32 seeds, the median of element {place} is {usual}"
        measured = (self.statistics(draws, rounding) for draws in (ours, theirs))
        for (name, least, expected), (_, _, actual) in zip(*measured, strict=True):
            gap = max(expected.min() - actual.max(), actual.min() - expected.max())
            if gap > least + 0.01 * expected.mean():
                return f"{name} is {actual.mean():.4g}, and the reference's {expected.mean():.4g}"
        return True

    @staticmethod
    def statistics(draws: Any, rounding: Any) -> list[tuple[str, Any, Any]]:
        """Each has a name, the least gap that counts, and a value for each of 16 pairs of seeds."""
        changes, count = draws[::2] - draws[1::2], draws.shape[1]
        signs = changes.sign() * (changes.abs() > rounding)
        # A mask that every block repeats has the right rate.
        echoes = torch.fft.irfft(torch.fft.rfft(signs, 2 * count).abs() ** 2)[:, 1 : count + 1]
        return [
            ("the mean magnitude", rounding / 4, draws[::2].abs().mean(1)),
            ("the change from seed to seed", rounding / 4, changes.square().mean(1).sqrt()),
            ("the correlation between elements", 0.02, echoes.abs().amax(1) / count),
        ]

    def backward_agrees(self) -> bool | str:
        """With finite differences of its own forward pass, where those serve for the reference."""
        found = self.slopes(self.kernel)
        if found is None or self.slopes(self.reference) is not None:
            return True
        return (
            "along one direction, backward gives a slope of {:.4g}, and forward of {:.4g}".format(
                *found
            )
        )

    def slopes(self, function: Any) -> tuple[float, float] | None:
        """By backward and by forward, if they differ."""
        step, call = max(2.0**-9, self.epsilon**0.5), self.given()
        results = self.flat(self.draw(function, 0, call))
        if not results.requires_grad:
            return None
        signs = torch.randint(2, results.shape, generator=torch.Generator().manual_seed(1)) * 2 - 1
        results.backward(signs.double())
        calls = [self.moved(n * step, only_leaves=True) for n in (1, -1, 0.5, -0.5)]
        up, down, half_up, half_down = (self.values(function, 0, each) for each in calls)
        leaves = zip(*map(self.tensors, (call, *calls[:2])), strict=True)
        terms = [t.grad.double() * (a.double() - b) for t, a, b in leaves if t.grad is not None]
        by_backward, by_forward = self.flat([torch.zeros(1), *terms]), up - down
        bend = (up + down - 2 * results).abs() + 4 * (by_forward - 2 * (half_up - half_down)).abs()
        noise = 7 * (bend + 2 * self.epsilon * results.abs()).norm()
        noise += (0.002 + 8 * self.epsilon) * (by_backward.norm() + by_forward.norm())
        ours, theirs = by_backward.sum(), (signs * by_forward).sum()
        is_smooth = bend.norm() <= by_forward.norm() / 4
        return (
            (ours / step / 2, theirs / step / 2)
            if is_smooth and abs(ours - theirs) > noise
            else None
        )
