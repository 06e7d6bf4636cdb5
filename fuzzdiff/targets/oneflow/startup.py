"""Source that gets OneFlow running, in a reproducer and in a worker that forks."""

# In order of dependence. The wheel's own search path misses those that it needs indirectly.
PRELOAD = """\
import ctypes, glob, sysconfig

# Even on the CPU, oneflow imports only if it finds the NVIDIA libraries that pip put beside it.
for library in ("cublasLt", "cublas", "cudnn_ops_infer", "cudnn_ops_train", "cudnn_cnn_infer",
                "cudnn_cnn_train"):
    for path in glob.glob(f"{sysconfig.get_path('platlib')}/nvidia/*/lib/lib{library}.so*"):
        ctypes.CDLL(path)"""

IMPORT = "import oneflow as flow"

# A child inherits none of the threads that the import starts, so argmax or sort would wait for
# ever on an empty pool. The parent therefore shuts the runtime down, and each child starts its own.
# That costs 25 ms a child, where an import costs 900.
_STARTERS = """\
import importlib.util, os, traceback

def import_in_child():
    global flow
    import oneflow as flow

def restart_in_child():
    runtime._env_cxt = env_util.create_env()
    session_context.NewDefaultSession(runtime)

def start_child():
    try:
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))  # fewer wake-ups of its threads
    except OSError:
        pass
    try:
        restart_in_child() if "runtime" in globals() else import_in_child()
    except BaseException:
        traceback.print_exc()
        os._exit(1)

if importlib.util.find_spec("oneflow") is None:
    import oneflow  # for the error
os.register_at_fork(after_in_child=start_child)"""

# OneFlow refuses CUDA in any process that was forked after the import.
_SHARED_IMPORT = """\
if os.environ.get("CUDA_VISIBLE_DEVICES") == "" or not glob.glob("/dev/nvidiactl") + glob.glob("/dev/dxg"):
    import oneflow as flow
    from oneflow.framework import env_util, session_context
    if hasattr(vars(flow).get("__oneflow_global_unique_env"), "_env_cxt"):
        runtime = vars(flow)["__oneflow_global_unique_env"]
        session_context.TryCloseDefaultSession()
        del runtime._env_cxt"""


def worker_startup(share_import: bool) -> str:
    """What a worker runs before it forks. Each child then has a working `flow`."""
    return "\n".join([PRELOAD, _STARTERS, _SHARED_IMPORT * share_import])
