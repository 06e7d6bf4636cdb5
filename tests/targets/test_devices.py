import pytest
from running import draw

from fuzzdiff.case.model import TensorType
from fuzzdiff.case.outcome import Stop
from fuzzdiff.errors import UnavailableError
from fuzzdiff.execution import devices
from fuzzdiff.kernel.policy import kernel_policy
from fuzzdiff.targets import resolve

SIN = "sin:\n  call: torch.sin(tensor([3]))\n"


def plan(wanted, **gpus):
    return devices.plan_devices("torch", ["paddle"], wanted, lambda name: gpus.get(name, 0))


def test_auto_says_once_that_cuda_is_skipped():
    places, notices = plan([])
    assert places == [("paddle", "cpu")]
    assert len(notices) == 1 and "paddle, torch" in notices[0]


def test_auto_adds_cuda_for_each_side_that_has_it():
    assert plan([], torch=1, paddle=1) == (
        [("paddle", "cpu"), ("paddle", "cuda"), ("torch", "cuda")],
        [],
    )
    places, (notice,) = plan([], torch=1)
    assert places == [("paddle", "cpu"), ("torch", "cuda")] and "for paddle:" in notice


def test_a_requested_gpu_must_be_there():
    with pytest.raises(UnavailableError, match="paddle cannot start on cuda: it sees no GPU"):
        plan(["cuda"], torch=1)
    with pytest.raises(UnavailableError, match="only 2 GPUs"):
        plan(["cuda:2"], paddle=2)
    assert plan(["cuda:1"], paddle=2, torch=2)[0] == [("paddle", "cuda:1"), ("torch", "cuda:1")]


def test_other_devices_are_not_counted():
    assert devices.plan_devices("torch", ["torch"], ["mps"], pytest.fail) == (
        [("torch", "mps")],
        [],
    )


@pytest.mark.parametrize(
    ("visible", "expected"),
    [
        ("2,5", ["2", "5", "2"]),
        ("GPU-a, GPU-b,-1,3", ["GPU-a", "GPU-b", "GPU-a"]),
        ("", [None] * 3),
    ],
)
def test_lanes_spread_over_the_visible_gpus(monkeypatch, visible, expected):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    lanes = [devices.GpuChoice() for _ in range(3)]  # as unrelated as Dask's workers
    given = [lane.environment("cuda") for lane in lanes]
    assert [environment.get("CUDA_VISIBLE_DEVICES") for environment in given] == expected
    assert lanes[0].environment("cuda:1") == lanes[0].environment("cpu") == {}
    for lane in lanes:
        lane.release()


def test_with_a_gpu_and_no_second_framework_the_target_is_torch_on_cuda(monkeypatch):
    monkeypatch.setattr(devices.importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(devices, "_torch_sees_a_gpu", lambda: True)
    assert devices.with_defaults((), ()) == (("torch",), ("cuda",))
    assert devices.with_defaults((), ("cpu",)) == (("torch:decomp",), ("cpu",))


@pytest.mark.parametrize("name", ["torch", "torch:vmap", "torch:compile", "paddle"])
def test_a_call_on_a_gpu_is_waited_for(tmp_path, name):
    target, (case,) = resolve(name), draw(tmp_path, SIN, 1)
    case = case._replace(results={case.steps[0].name: TensorType("float32", (3,))})
    assert "synchronize(" in str(target.translate(case, "cuda").lines)
    assert "synchronize(" not in str(target.translate(case, "cpu").lines)


@pytest.mark.parametrize("fast_math", [False, True])
def test_tf32_is_off_unless_asked_for(fast_math):
    target = resolve("torch")
    target.fast_math |= fast_math
    assert f"allow_tf32 = {fast_math}" in target.select_device("cuda")


def test_split_points_stay_on_the_cpu(tmp_path):
    text = """
split:
  let: {x: "tensor([4])", points: "tensor([1], dtype=int64, low=1, high=3)"}
  call: torch.tensor_split(x, points)
"""
    lines = [
        code for code, _ in resolve("torch").translate(draw(tmp_path, text, 1)[0], "cuda").lines
    ]
    assert [line.partition(" ")[0] for line in lines if ".to('cuda')" in line] == ["x"]
    assert "set_default_device" not in resolve("torch").start("cuda")


@pytest.mark.parametrize(
    ("name", "error", "message"),
    [
        ("torch", "OutOfMemoryError", "CUDA out of memory. Tried to allocate 2.00 GiB"),
        ("torch", "RuntimeError", "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublas`"),
        ("paddle", "MemoryError", "ResourceExhaustedError: Out of memory error on GPU 0."),
    ],
)
def test_gpu_memory_is_a_limit_and_an_illegal_access_is_not(name, error, message):
    target = resolve(name)
    assert target.declared_limit(Stop("error", 0, error, message)) == "out of GPU memory"
    illegal = "CUDA error: an illegal memory access was encountered"
    assert target.declared_limit(Stop("error", 0, "RuntimeError", illegal)) is None


@pytest.mark.parametrize("name", ["torch:compile", "kernel:k.py:f"])
def test_a_block_that_is_too_large_is_a_defect_and_a_missing_float64_is_not(name):
    def limit(error, message):
        return resolve(name).declared_limit(Stop("error", 0, error, message))

    assert not limit("OutOfResources", "out of resource: shared memory, Required: 294912")
    assert limit("RuntimeError", "Required aspect fp64 is not supported on the device")
    mps = (
        "Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn't support float64"
    )
    assert limit("TypeError", mps) == "MPS has no float64"


def test_what_onnx_runtime_says_that_it_lacks_is_a_limit():
    def limit(said):
        stop = Stop("error", 0, "Fail", f"[ONNXRuntimeError] : 1 : FAIL : {said}")
        return resolve("onnxruntime").declared_limit(stop)

    assert "only supports" in limit("upsamplebase.h:579 Scales 'Cubic' mode only supports:\n * 2-D")
    assert "Unsupported pooling size" in limit("Status Message: Unsupported pooling size.")
    assert not limit("Node (node_col2im) Op (Col2Im) [ShapeInferenceError] input must have rank 3.")


def test_the_reference_of_a_kernel_is_no_target_on_a_gpu():
    assert not kernel_policy().tests_reference
    assert devices.plan_devices(None, ["k"], ["cuda"], lambda name: 1) == ([("k", "cuda")], [])


def test_amd_gpus_are_counted_and_measured(tmp_path, monkeypatch):
    rows = "device,VRAM Total Memory (B),VRAM Total Used Memory (B)"
    rows += f"\ncard0,{16 << 30},{8 << 30}\ncard1,{16 << 30},0"
    (tmp_path / "rocm-smi").write_text(f"#!/bin/sh\necho '{rows}'\n")
    (tmp_path / "rocm-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(devices, "_installed_gpus", devices._installed_gpus.__wrapped__)
    assert devices.visible_gpus() == ["0", "1"]
    assert devices.jobs_that_fit([("torch", "cuda")]) == 6
    monkeypatch.setenv("HIP_VISIBLE_DEVICES", "1")
    assert devices.visible_gpus() == ["1"]


@pytest.mark.parametrize("device", ["cuda", "nowhere"])
def test_a_missing_device_exits_3(cli, device):
    cli.environment["CUDA_VISIBLE_DEVICES"] = ""
    done = cli("run", cli.unary_specs("sin"), "--target=torch", "--device", device, "--jobs=1")
    assert done.returncode == 3 and f"torch cannot start on {device}" in done.stderr
