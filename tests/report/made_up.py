"""Made-up reports of any size, for testing the formats without running a framework."""

import random
from collections import Counter
from dataclasses import replace

from fuzzdiff.case.findings import Finding, FixedEntry, OtherSymptom, Picture, Tally, Tested
from fuzzdiff.report.judged import JudgedReport

HOSTILE = (
    "</script><img src=x onerror=document.title='owned'><!-- ]]> & \"q\" [bold red]x[/nope] "
    "\x1b[2J\x00\x9b\r\u202e\ud800\uffff é漢 \\| a|b `c` @someone $data\n```\n# forged\n"
)
PLACES = [("paddle", "cpu"), ("paddle", "cuda"), ("paddle:static", "cpu"), ("oneflow", "cpu")]
OPS = ["max_pool2d", "conv2d", "layer_norm", "cumsum", "softmax", "remainder", "interpolate"]
TITLES = {
    "crash": "killed by SIGSEGV",
    "hang": "no answer in 20 s",
    "value": "wrong values",
    "grad": "wrong gradient of x",
    "shape": "wrong shape",
    "error": "refuses a valid call",
    "state": "wrong running_var",
    "dtype": "wrong dtype",
}
SCRIPT = '''"""max_pool2d keeps a window that starts in the padding."""

import numpy as np
import paddle

x = paddle.to_tensor(np.array([[[[0.5, -1.25]]]], dtype="float32"))
y = paddle.nn.functional.max_pool2d(x, kernel_size=1, stride=2, ceil_mode=True)
assert y.shape == [1, 1, 1, 1], y.shape
'''


def finding(**changes):
    plain = Finding(
        id="max_pool2d-shape-1a2b3c",
        spec="max_pool2d",
        api="torch.nn.functional.max_pool2d",
        target="paddle",
        device="cpu",
        kind="shape",
        status="new",
        at_fault="target",
        title="wrong shape",
        trigger="only with ceil_mode=True and stride=2",
        features=(),
        edge=False,
        elements=2,
        count=17,
        call="x = torch.tensor([[[[0.5, -1.25]]]])\ny = F.max_pool2d(x, 1, 2, ceil_mode=True)",
        expected="shape (1, 1, 1, 1)",
        actual="shape (1, 1, 1, 2)",
        script=SCRIPT,
    )
    return replace(plain, **changes)


def tally(**changes):
    plain = Tally("max_pool2d", "paddle", "cpu", {"torch.nn.functional.max_pool2d"}, 100, 17, 60, 3)
    plain.elements = 900
    plain.dtypes.update(float32=70, float64=30)
    plain.rejected.update({"pad should be at most half of the kernel": 15, "too small": 5})
    plain.unsupported.update({"no kernel for float16": 5})
    return replace(plain, **changes)


def report(findings=(), tallies=None, **changes):
    versions = {"fuzzdiff": "0.1.0", "python": "3.11.7", "torch": "2.13.0", "paddle": "3.3.0"}
    tallies = (tally(),) if tallies is None else tuple(tallies)
    return replace(JudgedReport(7, "torch", True, versions, tallies, tuple(findings)), **changes)


def picture(rng, rows, columns):
    def cells(value):
        return tuple(tuple(value(r, c) for c in range(columns)) for r in range(rows))

    expected = cells(lambda r, c: f"{rng.gauss(0, 2):.5g}")
    differs = cells(lambda r, c: c == columns - 1 or rng.random() < 0.05)
    actual = cells(lambda r, c: rng.choice(["0", "nan"]) if differs[r][c] else expected[r][c])
    return Picture((2, rows, columns), expected, actual, differs)


def large_report(findings=1000, specs=800):
    rng = random.Random(0)
    names = [f"{OPS[i % len(OPS)]}_{i}" for i in range(specs)]
    rows = {}
    for name in names:
        for target, device in PLACES:
            row = tally(spec=name, target=target, device=device, apis={f"torch.{name}"}, failed=0)
            if rng.random() < 0.08:
                row = replace(row, compared=0, backward=0, ambiguous=0, dtypes=Counter())
                row.unsupported = Counter({"no such API": 100})
            rows[name, target, device] = row
    rows[(names[-1], *PLACES[0])] = Tally(names[-1], *PLACES[0], error="no valid case in 200 draws")
    compared = [row for row in rows.values() if row.compared]
    made = []
    for index in range(findings):
        row, kind = rng.choice(compared), rng.choice(list(TITLES))
        status = rng.choices(["new", "known", "flaky"], [12, 7, 1])[0]
        features = tuple(rng.sample(["nan", "inf", "empty", "0-d"], rng.choice([0, 0, 1, 2])))
        row.failed += 17
        numeric = kind in ("value", "grad", "state")
        made.append(
            finding(
                id=f"{row.spec}-{kind}-{index:06x}",
                spec=row.spec,
                api=f"torch.nn.functional.{row.spec}",
                target=row.target,
                device=row.device,
                kind=kind,
                status=status,
                at_fault="reference" if rng.random() < 0.05 else "target",
                title=TITLES[kind],
                features=features,
                edge=bool(features),
                picture=picture(rng, rng.randint(1, 8), rng.randint(1, 8)) if numeric else None,
                also=(f"torch.Tensor.{row.spec}",) if index % 3 == 0 else (),
                reason="reported upstream" if status == "known" else "",
                link="https://example.org/1" if status == "known" else "",
            )
        )
    made.sort(key=lambda f: (f.edge, f.kind != "crash" or int(f.id[-6:], 16) > 40))
    fixed = (FixedEntry("cumsum-value-99aa00", "torch.cumsum", "paddle", "only with int32"),)
    notices = ("oneflow has no CUDA here, so it ran on cpu only",)
    return report(made, rows.values(), fixed=fixed, notices=notices, seconds=1805.0)


def varied_report():
    """Two targets, a group, a reference at fault, and findings that several specs showed."""

    def of(op, **changes):
        call = f"y = {op}(x)"
        plain = {"id": f"{op}-1", "spec": op, "api": f"torch.nn.functional.{op}", "call": call}
        return finding(**plain | {"script": f"import numpy as np\n{call}\n"} | changes)

    window = picture(random.Random(0), 8, 12)
    large = replace(window, shape=(2, 40, 50), origin=(1, 16, 30), wrong=1234)
    indices = ((0, 0, 7), (0, 3, 9))
    small = Picture((2,), (("1", "8"),), (("1", "0"),), ((False, True),), (0,), 1, True, ((1,),))
    findings = [
        of(
            "max_pool2d",
            group="max_pool2d-1",
            specs=("max_pool2d", "pool_module"),
            also=("torch.nn.functional.max_pool3d",),
            tested=Tested(9, 10, 0, 12),
        ),
        of("gelu", kind="value", title="wrong value", picture=replace(large, indices=indices)),
        of(
            "cumsum",
            kind="value",
            picture=replace(large, is_all_judged=False),
            apis=("torch.flip",),
        ),
        of(
            "softmin",
            kind="hang",
            picture=replace(window, shape=(2, 40, 50)),
            script="y = paddle.nn.functional.log_softmax(np.negative(x))\n",
        ),
        of("avg_pool2d", group="max_pool2d-1"),
        of("ldexp", kind="grad", at_fault="reference", picture=small, expected="8", actual="0"),
        of("max_pool2d", group="max_pool2d-1", target="oneflow"),
        of("lp_pool2d", group="max_pool2d-1", status="known", specs=("lp_pool2d", "pool_module")),
    ]
    tallies = [tally(spec=f.spec, target=f.target, apis={f.api}) for f in findings]
    tallies += [
        tally(spec="pool_module"),
        tally(spec="gelu_module", apis={"torch.nn.functional.gelu"}),
        tally(spec="gelu", target="oneflow", failed=0),
        Tally("unfold", "paddle", "cpu", error="no valid case in 200 draws"),
    ]
    fixed = (FixedEntry("cumsum-99aa00", "torch.cumsum", "paddle", "only with int32"),)
    return report(findings, tallies, fixed=fixed, started="2026-03-14T02:30:00+00:00")


def hostile_report(text=HOSTILE, count=1):
    names = ["spec", "api", "target", "device", "title", "trigger", "call", "expected"]
    fields = dict.fromkeys([*names, "actual", "script", "reason", "link"], text)
    cells = Picture((1,), ((text,),), ((text,),), ((True,),))
    fields["other_symptoms"] = (OtherSymptom(text, text, "value", text, text, text),)
    fields |= dict.fromkeys(["features", "also", "apis", "specs"], (text,))
    findings = [
        finding(**fields, id=status, status=status, group=text, picture=cells)
        for status in ("new", "known", "flaky")
    ]
    reasons = Counter({text: 1})
    tallies = [
        row
        for i in range(count)
        for row in (
            Tally(text, text, f"{i}{text}", {text}, 1, 1, 0, 0, reasons, reasons, reasons),
            Tally(f"error{i}{text}", text, text, error=text),
            Tally(f"idle{i}{text}", text, text, unsupported=reasons),
        )
    ]
    return report(
        findings * count,
        tallies,
        reference=text,
        started=text,
        versions={text: text},
        notices=(text,) * count,
        fixed=(FixedEntry(text, text, text, text),) * count,
    )
