"""Every mode, check and way in, on a second device and on a machine with the simulated GPU.

A start takes seconds, so one worker speaks for several targets.
"""

import importlib.util
import textwrap
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest
import yaml

from fuzzdiff.case.model import CLAIMS, Case, Input, Ref, Step
from fuzzdiff.case.outcome import SETUP, Program
from fuzzdiff.errors import UsageError
from fuzzdiff.execution.judge import Judge
from fuzzdiff.execution.side import Limits, Side
from fuzzdiff.report.describe import describe_defect
from fuzzdiff.sampling import Chooser, InputSpace
from fuzzdiff.spec import SpecFile, parse_specs
from fuzzdiff.targets import resolve
from fuzzdiff.targets.torch.onnxruntime import _REQUIRE_PROVIDER
from fuzzdiff.triage.sightings import Discovery
from fuzzdiff.triage.trigger import Signature

pytestmark = pytest.mark.modes
KERNELS = Path(__file__).parents[1] / "fixtures/device_kernels.py"
COMPILE = "torch:compile,backend=aot_eager"
MODES = ["torch:decomp", "torch:vmap", "torch:export"]
RUNTIMES = [name for name in ("onnxruntime", "openvino") if importlib.util.find_spec(name)]
needs_runtimes = pytest.mark.skipif(len(RUNTIMES) < 2, reason="needs onnxruntime and openvino")
LAYER = "a:\n  call: F.gelu(nn.Linear(3, 2)(tensor([4, 3])))\n"


def started(name, others, device, environment):
    preludes = "\n".join(resolve(other).prelude() for other in others)
    return closing(Side(resolve(name), device, Limits(), preludes, environment))


@pytest.fixture(scope="module")
def chip(gpu_machine):
    others = [*MODES, f"kernel:{KERNELS}:by_name"]
    with started(f"{COMPILE},setup=second_device", others, "chip", gpu_machine) as side:
        yield side


@pytest.fixture(scope="module")
def host(gpu_machine):
    with started(COMPILE, RUNTIMES or ["torch:export"], "cpu", gpu_machine) as side:
        yield side


@pytest.fixture
def judge(explorer):
    return lambda side, name: Judge(explorer, explorer, side.speaking_for(resolve(name)))


def drawn(text, dtype="float32"):
    (spec,) = parse_specs([SpecFile("a.yaml", text)])
    space = InputSpace((dtype,), finite=True, ordinary=True, empty=False, large=False)
    return spec.draw(Chooser(space, 1))


def call(api, values, *args, dtype="float32", **kwargs):
    x = Input("x", dtype, np.array(values, "float32" if dtype == "bfloat16" else dtype))
    return Case((x,), (Step("y", "function", api, (Ref("x"), *args), kwargs),), dtype)


def execute(side, source):
    ((_, stop),) = side.run([Program([(textwrap.dedent(source), None)], [SETUP], {})])
    assert stop is None, stop


@contextmanager
def patched(side, place, replacement):
    """`real` is what stood there."""
    execute(
        side, f"real = torch.saved = {place}\n{place} = lambda *a, real=real, **k: {replacement}"
    )
    try:
        yield
    finally:
        execute(side, f"{place} = torch.saved")


def described(judge, case):
    (verdict,) = judge([case])
    assert verdict.failure, verdict.reason
    signature = Signature("id", verdict.failure.symptom, ())
    return describe_defect(Discovery(verdict), judge, "spec", signature).finding


@pytest.mark.parametrize("name", ["torch", COMPILE, *MODES])
def test_every_mode_runs_on_the_second_device(judge, chip, name):
    (verdict,) = judge(chip, name)([drawn(LAYER)])
    assert verdict.status == "passed" and verdict.elements, verdict.stop or verdict.reason


@pytest.mark.parametrize("name", [COMPILE, "torch:export"])
def test_tracing_for_the_cpu_works_beside_a_gpu_and_leaves_it_alone(judge, host, name):
    (verdict,) = judge(host, name)([drawn(LAYER)])
    assert verdict.status == "passed", verdict.stop or verdict.reason
    assert not host.worker.loads_device and host.evaluate(host.target.gpu_count()) == "1"


def test_a_tensor_is_read_on_the_host(judge, chip):
    with patched(chip, "torch.Tensor.numpy", "real(*a, **k) if a[0].is_cpu else real()"):
        assert judge(chip, "torch")([call("torch.tanh", [1])])[0].status == "passed"


def test_an_error_in_making_or_reading_a_tensor_is_not_the_ops(judge, chip):
    torch, three = judge(chip, "torch"), call("torch.tanh", [1, 2, 3])
    for place, api in ("torch.Tensor.to", "torch.tensor"), ("torch.Tensor.cpu", "torch.Tensor.cpu"):
        with patched(chip, place, "real() if len(a[0]) == 3 else real(*a, **k)"):
            assert described(torch, three).api == api
    with patched(chip, "torch.Tensor.cpu", "real() if a[0].dtype is torch.bool else real(*a)"):
        (verdict,) = torch([call("torch.isnan", [1])])
    assert verdict.status == "unsupported" and "cannot read bool" in verdict.reason


def test_a_user_declares_limits_in_a_file(judge, chip, tmp_path):
    path = tmp_path / "limits.yaml"
    name = f"module:numpy,limits={path}"
    path.write_text("'^KeyError: .(\\w+)': no \\1 yet\n")
    limited = judge(chip, "torch")
    with closing(Side(resolve(name), "cpu", Limits())) as side:
        limited.target.user_limits = side.user_limits
    with patched(chip, "torch.tanh", "{}['tanh']"):
        assert limited([call("torch.tanh", [1])])[0].reason == "no tanh yet"
    assert resolve(name).kind == "module:numpy"  # so a baseline still applies
    for bad in "'(': why", "a: \\1", "'.*': all", "a:":
        path.write_text(f"fine: why\n{bad}\n")
        with pytest.raises(UsageError, match=r"limits\.yaml:2:1"):
            Side(resolve(name), "cpu", Limits())


@pytest.fixture
def doubles(judge, explorer, chip):
    """The verdict on a kernel that should double its input."""
    execute(explorer, "__builtins__['kernel'] = lambda x, *_: x * 2")
    kernel = judge(chip, f"kernel:{KERNELS}:by_name")
    return lambda *args: kernel([call("kernel.f", [1, 2], *args)])[0]


def test_a_kernel_must_join_its_side_stream(doubles, chip):
    streams = "synchronize=torch.cuda.synchronize, current_stream=torch.cuda.current_stream"
    execute(chip, f"torch.cuda.init()\nvars(torch.chip).update({streams})")
    assert doubles("on_a_side_stream", True).status == "passed"
    assert doubles("on_a_side_stream", False).failure.kind == "value"
    execute(chip, "del torch.chip.synchronize, torch.chip.current_stream")


def test_a_refusal_that_the_guards_cause_is_no_limit(doubles):
    assert doubles("resizing").status == "passed"


def test_flex_attention_runs_under_the_guards(chip):
    source = """
        from torch.nn.attention.flex_attention import flex_attention
        q = torch.randn(1, 1, 4, 16)
        with Guards():
            y = flex_attention(q, q, q)
        torch.testing.assert_close(y, torch.nn.functional.scaled_dot_product_attention(q, q, q))
    """
    execute(chip, source)


def test_trace_reads_no_tensor_while_a_graph_is_captured(chip, tmp_path):
    source = f"""
        import second_device
        from fuzzdiff.trace import tracing
        x = torch.randn(4, 3).to("chip")
        with tracing({str(tmp_path / "model.yaml")!r}):
            torch.sin(x)
            second_device.module.is_capturing = True
            torch.cos(x)
            is_intact, second_device.module.is_capturing = second_device.module.is_capturing, False
        assert is_intact, "the capture was ruined"
    """
    execute(chip, source)
    assert set(yaml.safe_load((tmp_path / "model.yaml").read_text())) == {"sin", "cos"}


def test_a_cuda_graph_is_replayed_by_the_run_and_by_the_script(judge, chip):
    name = "torch:compile,backend=device_kernels:wrong_when_replayed,mode=reduce-overhead"
    compiled = judge(chip, name)
    compiled.target.target.stages = list  # which would cost new processes
    execute(chip, "import device_kernels as k\n__builtins__['backend'] = k.wrong_when_replayed")
    finding = described(compiled, call("torch.neg", [1]))
    assert finding.kind == "value"
    source = f"""
        torch._dynamo.reset()
        try:
            exec({finding.script!r}, {{"__name__": "script"}})
        except SystemExit as ending:
            assert str(ending) == "FAILS: y differs"
        else:
            raise AssertionError("the script did not fail")
    """
    execute(chip, source)


@needs_runtimes
def test_openvino_is_compared_declares_its_limits_and_sends_nothing(judge, host):
    right = [drawn(LAYER), call("torch.neg", [1.5], dtype="bfloat16"), call("torch.ones_like", 2)]
    lacking = [call("torch.lgamma", [1]), call("torch.neg", [1], dtype="float64")]
    openvino = judge(host, "openvino")
    assert [v.status for v in openvino(right + lacking)] == ["passed"] * 3 + ["unsupported"] * 2
    finding = described(openvino, call("torch.round", [1.234], decimals=2))
    assert (finding.kind, finding.stage) == ("value", "OpenVINO")
    assert host.evaluate("sys.modules['openvino_telemetry']") == "None"


@needs_runtimes
def test_onnx_runtime_names_the_stage_at_fault(judge, host):
    onnx, sine = judge(host, "onnxruntime"), call("torch.sin", [1])
    # Most of an export's time goes into building this table anew.
    registry = "torch.onnx._internal.exporter._registration.ONNXRegistry"
    execute(
        host, f"t = {registry}.from_torchlib()\n{registry}.from_torchlib = lambda *_, t=t, **k: t"
    )
    onnx.target.refresh = lambda **_: None  # which would undo a patch
    assert described(onnx, call("torch.angle", [1], dtype="int64")).stage == "the ONNX exporter"
    spoil = "setattr(next(iter(a[0].model.graph)), 'op_type', 'Cos')"
    with patched(host, "torch.onnx.ONNXProgram.optimize", spoil):
        assert described(onnx, sine).stage == "the exporter's optimizer"
        assert judge(host, "onnxruntime,optimize=false")([sine])[0].status == "passed"
    with patched(host, "torch.onnx.ONNXProgram.__call__", "[y + 1 for y in real(*a)]"):
        assert described(onnx, sine).stage == "ONNX Runtime"


@needs_runtimes
def test_onnx_runtime_runs_on_its_provider_or_not_at_all(judge, host):
    sine = call("torch.sin", [1])
    (verdict,) = judge(host, "onnxruntime,provider=cpu")([sine])
    assert verdict.status == "passed"
    on_cuda = resolve("onnxruntime").translate(verdict.case, "cuda:1")
    assert "'CUDAExecutionProvider', True, device_id=1, use_tf32=0)" in str(on_cuda.lines)
    execute(host, _REQUIRE_PROVIDER.format("CPUExecutionProvider"))
    with pytest.raises(AssertionError, match="this build has no NoSuchExecutionProvider"):
        execute(host, resolve("onnxruntime,provider=NoSuch").start("cpu"))


def test_run_makes_every_check_on_the_second_device(cli):
    flags = "--target=torch,setup=second_device", "--device=chip", "--cases=4", "--jobs=1"
    flags += "--dtype=float32", "--without=large"
    done = cli("run", cli.unary_specs("sin"), *flags, *(f"--with={claim}" for claim in CLAIMS))
    assert done.returncode == 0, done.stdout + done.stderr
    assert sum(row["compared"] > 0 for row in cli.report()["specs"]) >= len(CLAIMS)


def test_a_kernel_keeps_its_host_tensors_there_and_its_finding_replays(cli):
    kernel, reference, example = (
        f"{KERNELS}:{n}" for n in ("one_too_long", "reference", "example")
    )
    flags = "--cases=5", "--jobs=1", "--dtype=float32", "--emit=k.yaml"
    flags += "--without=backward", "--without=large"
    done = cli("kernel", kernel, f"--against={reference}", f"--example={example}", *flags)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "on_host: [lengths]" in (cli.folder / "k.yaml").read_text()
    assert {(f["kind"], f["device"]) for f in cli.report()["findings"]} == {("value", "chip")}
    assert cli.in_process("repro", "--all").returncode == 1
