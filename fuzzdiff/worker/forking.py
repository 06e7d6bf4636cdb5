"""What a process must not have started if it is going to fork."""

from __future__ import annotations

import ctypes
import glob
import os
import sys
import threading

DEVICE, THREADS = "<device>", "<threads>"


def obstacle(minds_threads: bool) -> str:
    """A fork cannot use a device that its parent has started, and lacks its parent's threads."""
    if has_started_device():
        return DEVICE
    return THREADS if minds_threads and _thread_count() > 1 else ""


def has_started_device() -> bool:
    """It starts none by asking."""
    torch = sys.modules.get("torch")
    own_name = getattr(getattr(torch, "_C", None), "_get_privateuse1_backend_name", str)()
    modules = (getattr(torch, name, None) for name in ("cuda", "xpu", own_name))
    is_started = any(getattr(module, "_initialized", False) for module in modules)
    return is_started or _has_started_cuda() or _has_started_rocm()


def _has_started_cuda() -> bool:
    """Even `torch.cuda.is_available()` starts the driver, and torch keeps no note of that."""
    try:
        driver = ctypes.CDLL("libcuda.so.1", os.RTLD_NOLOAD)
    except OSError:
        return False
    return driver.cuDeviceGetCount(ctypes.byref(ctypes.c_int())) == 0  # else "not initialized"


def _has_started_rocm() -> bool:
    return os.path.exists("/dev/kfd") and "/dev/kfd" in map(
        os.path.realpath, glob.glob("/proc/self/fd/*")
    )


def _thread_count() -> int:
    """Those of native libraries too, where the system lists them."""
    return (
        len(os.listdir("/proc/self/task")) if sys.platform == "linux" else threading.active_count()
    )


def loaded_imports() -> list[str]:
    """Imports that this process has made, and that would save a child time: the most first."""
    return [f"import {name}" for name in ("torch._dynamo", "torch") if name in sys.modules]
