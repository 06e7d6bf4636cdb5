"""What every framework needs on a GPU."""

import re

from fuzzdiff.case.outcome import FINAL, SETUP, Program, Stop

# After one of these, every later call in the process fails, whatever it is.
POISONED_CONTEXT = (
    r"(CUDA|HIP) error|CUDA driver error|(cuda|hip)Error|device-side assert"
    r"|illegal (memory access|instruction)|misaligned address|unspecified launch failure"
    r"|CU(BLAS|DNN|SOLVER|SPARSE|FFT)_(STATUS_)?(EXEC|INTERNAL|NOT_INITIALIZED|ALLOC)"
)
# Lanes share a GPU with each other and with other programs, so this says nothing of the op.
OUT_OF_MEMORY = {
    r"^OutOfMemoryError|(CUDA|HIP|XPU|MPS backend)( error:)? out of memory|_ALLOC_FAILED"
    r"|Out of memory error on [GX]PU|cudaErrorMemoryAllocation|CUDA_ERROR_OUT_OF_MEMORY"
    r"|CUDNN_STATUS_\w*ALLOCATION_FAILED|Triton Error \[CUDA\]: out of memory"
    r"|^ResourceExhaustedError|CUSPARSE_STATUS_INSUFFICIENT_RESOURCES": "out of GPU memory"
}
MISSING_DTYPES = {
    r"MPS framework doesn't support (\w+)": r"MPS has no \1",
    r"Trying to convert (\w+) to the MPS backend": r"MPS has no \1",
    r"aspect fp64 is not supported|FP64 data type is unsupported": "the device has no float64",
}
# NVIDIA's libraries and Triton's `tl.dot` use TF32 by default, whatever a framework says.
WITHOUT_TF32 = """\
import os
os.environ.update(NVIDIA_TF32_OVERRIDE="0", TRITON_F32_DEFAULT="ieee")"""


def is_out_of_memory(stop: Stop | None) -> bool:
    text = f"{stop.name}: {stop.message}" if stop else ""
    return any(re.search(pattern, text) for pattern in OUT_OF_MEMORY)


def waiting_after_calls(program: Program, wait: str) -> Program:
    """The program with the statement `wait` after each call, so a fault lands on its own call."""
    if not wait:
        return program
    lines = list(program.lines)
    last_statements = {
        owner: position
        for position, owner in enumerate(program.owners)
        if lines[position][1] is None and owner not in (SETUP, FINAL)
    }
    for position in last_statements.values():
        lines[position] = (f"{lines[position][0]}\n{wait}", None)
    return program._replace(lines=lines)
