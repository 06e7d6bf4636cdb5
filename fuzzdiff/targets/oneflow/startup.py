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

# An import takes a second and OneFlow crashes often, so children share the parent's import. They
# inherit none of its threads, so the parent shuts the runtime down and each child starts its own.
# The library also notes a fork in a flag, and then runs kernels on the calling thread and cannot
# start a graph. Clearing the flag makes a child behave as a reproducer does.
# Each child imports for itself where a GPU is visible, since CUDA does not survive a fork, and in
# a build whose insides are not the ones looked for here.
_FORKING = """\
import importlib.util, os, traceback

def is_known_build(spec):
    home = os.path.dirname(os.path.dirname(spec.origin or ""))
    return os.path.isdir(f"{home}/oneflow-0.9.0.dist-info")

def sees_gpu():
    has_driver = os.path.exists("/dev/nvidiactl") or os.path.exists("/dev/dxg")
    return has_driver and os.environ.get("CUDA_VISIBLE_DEVICES") != ""

def share_import():
    global flow
    import oneflow as flow
    from oneflow.framework import env_util, session_context

    # The flag is private, so its address comes from its getter: `movzbl offset(%rip), %eax`.
    library = ctypes.CDLL(flow._oneflow_internal.__file__)
    getter = library._ZN7oneflow12pthread_fork18IsForkedSubProcessEv
    address = ctypes.cast(getter, ctypes.c_void_p).value
    if ctypes.string_at(address, 3).hex() != "0fb605":
        raise RuntimeError("this build of oneflow 0.9.0 differs from the released wheel")
    offset = ctypes.c_int32.from_address(address + 3).value
    is_fork = ctypes.c_bool.from_address(address + 7 + offset)
    runtime = vars(flow)["__oneflow_global_unique_env"]
    session_context.TryCloseDefaultSession()
    del runtime._env_cxt

    def restart():
        is_fork.value = False
        runtime._env_cxt = env_util.create_env()
        session_context.NewDefaultSession(runtime)

    return restart

def import_afresh():
    global flow
    import oneflow as flow

def start_child():
    try:
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))  # fewer switches of thread
    except OSError:
        pass
    try:
        start_runtime()
    except BaseException:
        traceback.print_exc()
        os._exit(1)

if (found := importlib.util.find_spec("oneflow")) is None:
    raise ModuleNotFoundError("No module named 'oneflow'")
start_runtime = share_import() if is_known_build(found) and not sees_gpu() else import_afresh
os.register_at_fork(after_in_child=start_child)"""

# What a worker runs before it forks. Each child then has a working `flow`.
WORKER = f"{PRELOAD}\n{_FORKING}"
