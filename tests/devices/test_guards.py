"""Guards must not break a valid call, nor fill the device."""

import pytest
import torch
from torch.multiprocessing.reductions import StorageWeakRef

from fuzzdiff.targets.torch.guards import Guards
from fuzzdiff.worker.aten_calls import AtenCalls


def write_past_the_end(tensor):
    tensor.as_strided([tensor.numel() + 1], [1])[-1] = 1


def test_freed_buffers_are_checked_and_let_go_while_the_inputs_stay_watched(monkeypatch):
    made, full = [], torch.full

    def watched_full(*args, **kwargs):
        memory = full(*args, **kwargs)
        made.append((StorageWeakRef(memory.untyped_storage()), memory.nbytes))
        return memory

    monkeypatch.setattr(torch, "full", watched_full)
    x, guards = torch.ones(3), Guards()
    guards.surround(x)
    with guards:
        for _ in range(70):  # as an autotuner does
            torch.empty(1 << 18)
    assert sum(size for memory, size in made if not memory.expired()) < 80 << 20
    assert guards.are_intact()
    write_past_the_end(x)
    assert not guards.are_intact()

    with Guards() as guards:
        write_past_the_end(torch.empty(3))
    guards.sweep()
    assert not guards.bands and not guards.are_intact()


@pytest.mark.parametrize("mode", [Guards, AtenCalls])
def test_an_op_of_a_host_tensor_and_a_device_tensor_runs_on_the_device(mode):
    with torch.library._scoped_library("mixed", "DEF") as library:
        library.define("f(Tensor lengths, Tensor x) -> Tensor")
        library.impl("f", lambda lengths, x: x * 2, "Meta")
        lengths, x = torch.tensor([3]), torch.ones(3, device="meta")
        with mode():
            assert torch.ops.mixed.f(lengths, x).is_meta


def test_a_tensor_whose_storage_is_out_of_reach_goes_unguarded():
    x, guards = torch.ones(2).to_mkldnn(), Guards()
    guards.surround(x)
    assert x.to_dense().tolist() == [1, 1] and not guards.bands


def test_they_are_off_under_a_sanitizer(monkeypatch):
    monkeypatch.setenv("FUZZDIFF_NO_GUARDS", "1")
    with Guards():
        assert torch.empty(3).untyped_storage().nbytes() == 12
