"""The scheduler alone: the test plays the lanes."""

from collections import Counter
from random import Random

import pytest

from fuzzdiff.campaign.schedule import ENDLESS, Schedule, Unit, remaining
from fuzzdiff.campaign.subject import ProgramsSubject
from fuzzdiff.campaign.tasks import Fuzz, FuzzResult, Subject, Triage
from fuzzdiff.case.endings import Ending
from fuzzdiff.case.findings import Tally
from fuzzdiff.execution.fuzzing import Fuzzed, Suspect
from fuzzdiff.execution.lane import Pairing
from fuzzdiff.oracle.verdict import Symptom
from fuzzdiff.sampling import InputSpace
from fuzzdiff.sampling.stream import Position
from fuzzdiff.spec import SpecFile
from fuzzdiff.store.ledger import Ledger
from fuzzdiff.triage.defect import Triaged


def unit(name, cases, seed=0):
    subject = Subject(SpecFile("", ""), name, Pairing("torch", "paddle", "cpu"), seed)
    return Unit(subject, range(cases), 10, InputSpace())


def result(task, fails=False, seconds=0.0, error=""):
    if isinstance(task, Triage):
        return Triaged()
    tally = Tally(*task.subject.key, compared=len(task.numbers), error=error)
    suspect = Suspect(Position(task.numbers[0], 0), Symptom("value", "op"), Ending("failed"))
    suspects = [suspect] if fails else []
    return FuzzResult(Fuzzed(tally, suspects), task.space, seconds)


@pytest.mark.parametrize("lanes", [1, 3, 40])
def test_each_case_runs_once_and_ranges_are_triaged_in_order(lanes):
    ledger, random = Ledger(), Random(lanes)
    schedule = Schedule([unit("a", 500), unit("b", 35)], ledger, None, lanes)
    running, numbers, triaged = [], Counter(), {"a": [], "b": []}
    while not schedule.is_finished():
        while len(running) < lanes and (task := schedule.next_task()):
            running.append(task)
        task = running.pop(random.randrange(len(running)))
        if isinstance(task, Fuzz):
            numbers.update((task.subject.spec, number) for number in task.numbers)
        else:
            triaged[task.subject.spec].append(task.fuzzed.suspects[0].position.number)
        for entry in schedule.take(task, result(task, fails=True)):
            ledger.add(entry)
    assert len(numbers) == numbers.total() == ledger.compared == 535
    assert triaged["b"] == [0, 10, 20] and triaged["a"] == sorted(triaged["a"])


@pytest.mark.parametrize("lanes", [1, 2, 40])
def test_the_specs_of_an_op_are_triaged_one_after_another(lanes):
    units, ledger, random = [unit(name, 400) for name in "abc"], Ledger(), Random(lanes)
    for each in units:
        each.kin = units
    schedule, running, triaged = Schedule(units, ledger, None, lanes), [], []
    while not schedule.is_finished():
        while len(running) < lanes and (task := schedule.next_task()):
            running.append(task)
        task = running.pop(random.randrange(len(running)))
        triaged += [task.subject.spec] * isinstance(task, Triage)
        for entry in schedule.take(task, result(task, fails=True)):
            ledger.add(entry)
    assert triaged == sorted(triaged) and ledger.compared == 1200


def test_a_budget_goes_to_the_spec_that_has_had_the_least_time():
    schedule = Schedule([unit("slow", ENDLESS), unit("quick", ENDLESS)], Ledger(), 3600, 1)
    spent = Counter()
    for _ in range(110):
        task = schedule.next_task()
        seconds = 10 if task.subject.spec == "slow" else 1
        spent[task.subject.spec] += seconds
        schedule.take(task, result(task, seconds=seconds))
    assert 0.5 < spent["slow"] / spent["quick"] < 2  # turn by turn, it would be 10


def test_one_failure_leaves_time_for_the_specs_that_have_had_no_turn():
    schedule = Schedule([unit(name, ENDLESS) for name in "abcd"], Ledger(), 3600, 1)
    task = schedule.next_task()
    schedule.take(task, result(task, fails=True))
    assert 0 < schedule.next_task().seconds <= 1800


def test_a_budget_that_is_too_short_reaches_other_specs_under_another_seed():
    def first_ten(seed):
        units = [unit(str(name), ENDLESS, seed) for name in range(100)]
        schedule = Schedule(units, Ledger(), 3600, 10)
        return {schedule.next_task().subject.spec for _ in range(10)}

    assert first_ten(1) == first_ten(1)
    assert len(first_ten(1) | first_ten(2)) > 15


def test_a_spec_with_an_error_gets_no_more_work():
    schedule = Schedule([unit("a", 500)], Ledger(), None, 1)
    task = schedule.next_task()
    schedule.take(task, result(task, error="no valid case"))
    assert schedule.next_task() is None and schedule.is_finished()


def test_a_resumed_shard_goes_on_after_its_last_case():
    key = ("a", "paddle", "cpu")
    assert remaining(range(1, 20, 3), key, Ledger(ends={key: 8})) == range(10, 20, 3)


def test_a_traced_models_commonest_calls_come_first():
    units = [unit(name, ENDLESS) for name in "abcd"]
    for each, calls in zip(units, (0, 5, 90, 7), strict=True):
        each.calls = calls
    schedule = Schedule(units, Ledger(), 100, 4)
    assert [schedule.next_task().subject.spec for _ in units] == list("cdba")


@pytest.mark.parametrize(("seconds_each", "sizes"), [(0.1, [8, 24, 64]), (7, [8, 7, 7])])
def test_a_batch_of_programs_is_as_large_as_the_time_left_allows(seconds_each, sizes):
    subject = ProgramsSubject((), 8, Pairing("torch", "torch:compile", "cpu"), 0)
    programs = Unit(subject, range(ENDLESS), 64, InputSpace(), compiles=True)
    schedule = Schedule([programs], Ledger(), 110, 1)
    for size in sizes:
        task = schedule.next_task()
        assert len(task.numbers) == size
        done = result(task, seconds=seconds_each * size)
        done.fuzzed.endings = {Position(n, 0): Ending("passed") for n in task.numbers}
        schedule.take(task, done)


@pytest.mark.parametrize(("failures", "goes_on"), [(1, True), (20, False)])
def test_no_more_programs_are_drawn_while_their_failures_need_the_time_left(failures, goes_on):
    subject = ProgramsSubject((), 8, Pairing("torch", "torch:compile", "cpu"), 0)
    programs = Unit(subject, range(ENDLESS), 64, InputSpace(), compiles=True)
    schedule = Schedule([programs], Ledger(), 110, 2)
    task = schedule.next_task()
    done = result(task, fails=True, seconds=1)
    done.fuzzed.suspects *= failures
    schedule.take(task, done)
    assert isinstance(schedule.next_task(), Triage)
    assert isinstance(schedule.next_task(), Fuzz) == goes_on
