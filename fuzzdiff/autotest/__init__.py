"""Differential tests written as plain PyTorch code: `from fuzzdiff.autotest import *`."""

import os  # suites written for OneFlow's autotest get it from this import

from fuzzdiff.autotest.decorator import autotest, globaltest, profile
from fuzzdiff.autotest.generators import (
    constant,
    cpu_device,
    gpu_device,
    nothing,
    oneof,
    random,
    random_bool,
    random_device,
    random_dtype,
    random_or_nothing,
)
from fuzzdiff.autotest.inputs import choice_tensor, random_tensor
from fuzzdiff.autotest.namespace import torch

random_pytorch_tensor = random_tensor

__all__ = [
    "autotest", "choice_tensor", "constant", "cpu_device", "globaltest", "gpu_device", "nothing",
    "oneof", "os", "profile", "random", "random_bool", "random_device", "random_dtype",
    "random_or_nothing", "random_pytorch_tensor", "random_tensor", "torch",
]  # fmt: skip
