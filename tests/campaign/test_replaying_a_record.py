"""A record goes stale when its seed gives other cases, and for no other reason."""

from contextlib import closing
from dataclasses import replace

from fuzzdiff.case.findings import Tally
from fuzzdiff.execution import fuzzing
from fuzzdiff.execution.exploring import Explored, explore
from fuzzdiff.execution.lane import Lane, Pairing
from fuzzdiff.execution.side import Limits
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Stream
from fuzzdiff.spec import SpecFile, parse_specs


def test_a_case_on_which_the_reference_times_out_leaves_the_record_in_force(monkeypatch):
    def stalls_on_the_first(torch, cases):
        return [Explored(case, {}, "hang") for case in cases[:1]] + explore(torch, cases[1:])

    (spec,) = parse_specs([SpecFile("s.yaml", "sin:\n  call: torch.sin(tensor(shape(1, 2)))\n")])
    stream, place = Stream(spec, InputSpace(("float32",)), 0), ("sin", "torch", "cpu")
    with closing(Lane(Limits())) as lane:
        judge, first = lane.judge(Pairing("torch", "torch", "cpu")), fuzzing.Fuzzed(Tally(*place))
        fuzzing.fuzz(stream, judge, range(8), first)
        stretch = first.close({}, 0, 1)
        monkeypatch.setattr(fuzzing, "explore", stalls_on_the_first)
        same, other = (
            fuzzing.replay_stretch(replace(stream, seed=seed), judge, stretch, Tally(*place)).tally
            for seed in (0, 1)
        )
    assert (same.compared, same.is_stale, other.is_stale) == (7, False, True)
