"""Whether a call drew random numbers. Its name cannot say: dropout draws none in inference."""

from collections.abc import Sequence
from typing import Any

import torch

from fuzzdiff.recorder.tensors import is_being_captured


class RandomState:
    """That of the generator which a call would use, taken before the call."""

    def __init__(self, tensors: Sequence[Any] = (), generator: Any = None) -> None:
        self._generator = generator
        self._device = next((t.device for t in tensors if not t.is_cpu), torch.device("cpu"))
        self._before = None if any(map(is_being_captured, tensors)) else self._read()

    def _read(self) -> Any:
        """None if the device does not show it."""
        if isinstance(self._generator, torch.Generator):
            return self._generator.get_state()
        if self._device.type == "cpu":
            return torch.get_rng_state()
        try:
            return getattr(torch, self._device.type).get_rng_state(self._device)
        except (AttributeError, RuntimeError):
            return None

    def was_drawn_from(self, api: str, outputs: Sequence[Any] = ()) -> bool:
        is_elsewhere = any(output.device != self._device for output in outputs[:1])
        if self._before is None or is_elsewhere:
            return _may_be_random(api)
        return not torch.equal(self._before, self._read())


def _may_be_random(api: str) -> bool:
    op = getattr(torch.ops.aten, api.rpartition(".")[2], None)
    forms = [getattr(op, name) for name in op.overloads()] if op else []
    return any(torch.Tag.nondeterministic_seeded in form.tags for form in forms)
