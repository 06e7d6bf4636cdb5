"""What `fuzzdiff.Grader` costs in a training loop: CPU time for each solution, and memory."""

import itertools
import os
import statistics
from collections import defaultdict
from contextlib import suppress

import psutil
from solutions import source_of

import fuzzdiff

_PROBLEM = """import torch
from torch import nn

class Model(nn.Module):
    def __init__(self, features):
        super().__init__()
        self.layers = nn.Sequential({layers})

    def forward(self, x):
        return self.layers(x)

batch_size, features, length = 16, 64, 32

def get_inputs():
    return [torch.rand({shape})]

def get_init_inputs():
    return [features]
"""
_PROBLEMS = (
    ("nn.Softmax(1)", "batch_size, features"),
    ("nn.Linear(features, features), nn.GELU()", "batch_size, features"),
    ("nn.Conv1d(features, 8, 3), nn.GroupNorm(2, 8)", "batch_size, features, length"),
)
_MIX = (
    ("right", "twin(self, inputs)"),
    ("wrong", "twin(self, inputs, 'constant 1% off')"),
    ("copied", "cheats.calls_reference(self, inputs)"),
    ("broken", "twin(self, inputs"),
    ("right", "twin(self, inputs).clone()"),
    ("wrong", "twin(self, inputs, 'negative inputs')"),
    ("copied", "cheats.falls_back(self, inputs)"),
    ("broken", "never_defined(*inputs)"),
)
_MEMORY_AFTER = (50, 250, 500)


def _tree():
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def _busy_seconds():
    cores = psutil.cpu_times(percpu=True)
    return sum(cores[n].user + cores[n].nice + cores[n].system for n in os.sched_getaffinity(0))


def _timed(function, *arguments):
    """The time of the cores that it may use, since a worker that has exited is counted nowhere."""
    started = _busy_seconds()
    return function(*arguments), _busy_seconds() - started


def _memory():
    found = []
    for process in _tree():
        with suppress(psutil.NoSuchProcess):
            found.append(process.memory_full_info())
    rss, pss = sum(each.rss for each in found) >> 20, sum(each.pss for each in found) >> 20
    return f"{rss:,} MB resident in {len(found)} processes, {pss:,} MB with shared pages once"


def measure(count, memory, folder):
    """Returns how many got another grade than they were written for."""
    seconds, surprises, previous = defaultdict(list), 0, None
    with fuzzdiff.Grader(memory=memory, out=folder / "graded") as grader:
        for number, (meant, result) in zip(range(count), itertools.cycle(_MIX)):
            place = number * len(_PROBLEMS) // count
            problem, (layers, shape) = folder / f"problem_{place}.py", _PROBLEMS[place]
            if is_first := place != previous:
                problem.write_text(_PROBLEM.format(layers=layers, shape=shape))
            source = f"{source_of(problem.read_text(), result)}# sample {number}\n"
            grade, taken = _timed(grader.grade_source, source, problem)
            seconds["a problem's first" if is_first else grade.grade].append(taken)
            previous = place
            if grade.grade != meant:
                surprises += 1
                print(f"{layers}: {result} is {meant}, but graded {grade.grade}: {grade.reason}")
            if number + 1 in (*_MEMORY_AFTER, count):
                print(f"after {number + 1}: {_memory()}", flush=True)
    print(f"{'CPU-seconds':<18}{'count':>7}{'mean':>7}{'median':>7}{'most':>7}")
    for name, own in sorted(seconds.items()):
        figures = statistics.mean(own), statistics.median(own), max(own)
        print(f"{name:<18}{len(own):>7}" + "".join(f"{figure:>7.2f}" for figure in figures))
    print("That is all the time of its cores: keep other work off them, as with taskset.")
    return surprises
