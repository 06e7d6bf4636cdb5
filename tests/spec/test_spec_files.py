import pickle
import subprocess
import sys

import pytest
from spec_samples import cases

from fuzzdiff.errors import UsageError
from fuzzdiff.spec import load_specs, parse_specs

CLEAN = """\
a:
  rtol: 1e-5
  let:
    s: [int(1, 3), size(1, 4)]
  call: torch.add(tensor(s), 1e-5,
          alpha=int(1, 2))
"""


def meaning(specs):
    return [
        (s.name, s.digest, [(c.steps, c.elements, c.licence.rtol) for c in cases(s, 5)])
        for s in specs
    ]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        f"---\n{CLEAN}...\n".encode(),
        f"fuzzdiff: 1\n{CLEAN}---\n".encode(),
        f"# größe 大小 🙂\n{CLEAN}".encode(),
        CLEAN.replace("[int(1, 3), size(1, 4)]", '"[int(1, 3), size(1, 4)]"').encode(),
        CLEAN.replace("[int(1, 3), ", "[int(1, 3),  # größe\n        ").encode(),
        CLEAN.rstrip().encode(),
    ],
    ids=range(11),
)
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "clean.yaml").write_text(CLEAN)
    (tmp_path / "saved.yml").write_bytes(saved)
    assert meaning(load_specs([tmp_path / "saved.yml"])) == meaning(
        load_specs([tmp_path / "clean.yaml"])
    )


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (f"\n# größe\n{CLEAN}".encode("cp1252"), ":2:5: this is not UTF-8 text"),
        (CLEAN.encode("utf-16")[:-1], ":6:27: this is not UTF-16-LE text"),
        (CLEAN.encode("utf-32"), r":1:1: YAML does not allow the control character '\x00'"),
        (f"{CLEAN}\x1a".encode(), r":7:1: YAML does not allow the control character '\x1a'"),
    ],
    ids=["cp1252", "cut short", "utf-32", "ctrl-z"],
)
def test_what_yaml_cannot_decode_is_placed_and_has_a_way_out(tmp_path, saved, message):
    (tmp_path / "saved.yaml").write_bytes(saved)
    with pytest.raises(UsageError, match=r"save the file as .*UTF-8") as caught:
        load_specs([tmp_path])
    assert f"saved.yaml{message}" in str(caught.value)


def test_folders_are_searched_in_order_and_each_file_counts_once(tmp_path):
    (tmp_path / "b").mkdir()
    for path, name in [("c.yaml", "c"), ("b/x.YML", "b"), ("a.yml", "a"), ("._a.yml", "hidden")]:
        (tmp_path / path).write_text(f"{name}:\n  call: torch.ones(1)")
    assert [spec.name for spec in load_specs([tmp_path, tmp_path / "a.yml"])] == ["a", "b", "c"]


def test_unreadable_paths_are_reported_together(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "huge.yaml").write_text("#" * (2**20 + 1))
    (tmp_path / "latin.yaml").write_bytes(b"a:\n  call: f('\xe9')")
    with pytest.raises(UsageError) as caught:
        load_specs([tmp_path / name for name in ("empty", "gone", "huge.yaml", "latin.yaml")])
    causes = ["holds no .yaml", "no such file", "larger than", ":2:12: this is not UTF-8"]
    for cause, line in zip(causes, str(caught.value).splitlines(), strict=True):
        assert cause in line


def test_anchors_and_merges(tmp_path):
    text = "a: &base\n  cases: 3\n  call: torch.ones(1)\nb:\n  <<: *base\n  cases: 4\n"
    (tmp_path / "a.yaml").write_text(text)
    specs = load_specs([tmp_path])
    assert [(spec.cases, spec.apis) for spec in specs] == [(3, {"torch.ones"}), (4, {"torch.ones"})]


def test_a_spec_can_be_rebuilt_from_its_file_elsewhere(tmp_path):
    (tmp_path / "a.yaml").write_text(CLEAN)
    specs = load_specs([tmp_path])
    assert meaning(parse_specs([pickle.loads(pickle.dumps(specs[0].file))])) == meaning(specs)


def test_loading_imports_no_framework_and_nothing_that_a_worker_may_lack(tmp_path):
    """A worker, perhaps of another Python, imports these packages, but not msgspec."""
    (tmp_path / "a.yaml").write_text(CLEAN)
    code = (
        "import sys, fuzzdiff.spec as s; s.load_specs(sys.argv[1:]);"
        "import fuzzdiff.worker.server, fuzzdiff.bench.stopwatch, fuzzdiff.targets.torch.kernel;"
        "sys.exit(bool({'torch', 'paddle', 'msgspec'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code, tmp_path]).returncode == 0
