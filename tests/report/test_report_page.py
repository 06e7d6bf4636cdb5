import json
import re

import pytest
from browser import shown_in_browser, toured, with_tours
from made_up import HOSTILE, finding, hostile_report, large_report, report, tally, varied_report

from fuzzdiff.case.findings import FixedEntry, Tally, Traced
from fuzzdiff.report import digest
from fuzzdiff.report.html_report import render_html
from fuzzdiff.report.text import printable

GLANCE = """
seen.verdict = one("h1").textContent;
seen.tone = one("h1 .dot").classList[1];
seen.tab = one("[aria-current]").textContent;
seen.results = texts("#view :is(.badge, .cell)");
seen.notices = texts("#notices p");
"""
SEARCHES = {
    "max_pool3d": ["max_pool2d"],
    "nn.MaxPool3d": ["max_pool2d"],
    "F.gelu": ["gelu"],
    "torch.flip": ["cumsum"],
    "pool_module": ["max_pool2d", "lp_pool2d"],
    "hang": ["softmin"],
    "paddle.nn.functional.log_softmax": ["softmin"],
    "avg_pool2d-1": ["avg_pool2d"],
    "pad": [],
    "gel": ["gelu"],
    "value": ["gelu", "cumsum"],
    "avg_pool2d": ["avg_pool2d"],
    "negative": [],
}
VARIED_TOURS = {
    "reference": """
        await visit("id=ldexp-1");
        seen.notice = one(".body .notice").textContent;
        seen.sides = all(".pair > div").map((side) => [...side.children].map((n) => n.textContent));
        seen.tensors = texts(".tensor > span");
        seen.wrongCells = texts(".tensor.actual .differs");
        seen.copied = await copy("Copy as bug report");""",
    "pictures": """
        for (const op of ["cumsum", "softmin", "gelu"]) {
          await visit(`id=${op}-1`);
          seen[op] = one(".aside").textContent;
        }
        seen.indices = texts(".indices");
        seen.columns = texts(".tensor.actual tr:first-child th");
        seen.rows = texts(".tensor.actual tr:not(:first-child) th");""",
    "grid": """
        const cells = (spec) => [...named(".grid tbody tr", spec).querySelectorAll(".cell")];
        await visit("view=grid");
        seen.labels = cells("pool_module").map((cell) => cell.textContent);
        seen.colours = cells("pool_module").map((cell) => getComputedStyle(cell).color);
        seen.columns = texts(".grid thead th");
        seen.gelu = cells("gelu").map((cell) => cell.textContent);
        const failing = () => all(".cell:is(.new, .known, .failed)");
        seen.behind = {};
        for (let i = 0; i < failing().length; i++) {
          const cell = failing()[i];
          press(cell);
          const spec = cell.closest("tr").firstChild.textContent;
          const found = cell.matches(".failed") ? texts(".links a") : ops();
          (seen.behind[spec] ??= []).push(found);
          await visit("view=grid");
        }""",
    "search": f"""
        await visit("target=paddle");
        for (const text of {json.dumps(list(SEARCHES))}) {{
          choose("text", text);
          seen[text] = ops();
        }}""",
    "groups": """
        await visit("view=findings");
        seen.order = ops();
        seen.statuses = texts(".finding .badge");
        seen.relations = texts(".related .relation");
        await open(one(".row"));
        seen.copied = await copy("Copy as bug report");
        seen.trigger = one(".what").innerText;
        seen.fromFirst = texts(".links a");
        await follow(one(".links a"));
        seen.followed = ops();
        seen.fromMember = texts(".links a");""",
    "header": """
        seen.text = one("header").textContent;
        seen.chips = texts(".chip");
        press(named(".chip", "value"));
        seen.ofKind = ops();
        press(named(".chip", "oneflow"));
        seen.ofTarget = texts(".where > :first-child");
        const address = await copy("Copy link");
        await visit("view=grid");
        await navigate(() => { location.href = address; });
        seen.linked = texts(".row[open] .where > :first-child");""",
    "focus": """
        await visit("spec=gelu");
        choose("kind", "value");
        seen.filter = focus();
        press(named("#filters button", "spec: gelu"));
        seen.chip = focus();
        press(named("#filters button", "Clear"));
        seen.clear = focus();
        await follow(named("#tabs a", "Ops by target"));
        seen.tab = document.activeElement.textContent;
        press(one(".cell"));
        seen.cell = focus();""",
    "narrowing": """
        const isSeen = (node) => Math.abs(node.getBoundingClientRect().top - 300) < 350;
        await visit("view=findings");
        choose("op", "avgpool");
        seen.op = ops();
        seen.ids = texts(".finding .id");
        await visit("fault=reference");
        seen.fault = ops();
        scrollTo(0, 0);
        await visit("id=gelu-1");
        seen.isLinkSeen = isSeen(one(".row[open]"));
        scrollTo(0, 0);
        press(named(".tile", "unsupported"));
        seen.isCountSeen = isSeen(one(".row"));
        seen.hasIdleSpec = texts(".tally .api").includes("unfold");
        press(one("#theme"));
        seen.theme = localStorage.getItem("fuzzdiff-theme");""",
    "overflow": """
        seen.width = innerWidth;
        seen.outside = [];
        for (const view of ["findings", "grid", "coverage", "fixed"]) {
          await visit(`view=${view}&all`);
          for (const row of all(".row")) await open(row);
          const edge = document.documentElement.clientWidth;
          const isOutside = (node) => node.getBoundingClientRect().right > edge;
          const nodes = all("body *").filter((n) => !n.parentNode.closest(".scrolls, .tensor"));
          seen.outside.push(...nodes.filter(isOutside).map((n) => `${view} ${n.className}`));
        }""",
}
LONG_TOURS = {
    "filters": """
        seen.firstPage = texts(".finding .badge");
        choose("kind", "grad");
        choose("status", "new");
        choose("text", "CONV2D");
        seen.filtered = texts(".finding .api");
        await open(one(".row"));
        seen.marked = all(".tensor.actual .differs").length;
        seen.copied = await copy("Copy as bug report");""",
    "back": """
        const position = () => ({
          top: scrollY,
          rows: all(".row").length,
          open: texts(".row[open] .rank"),
          focus: document.activeElement.textContent,
        });
        await visit("view=findings");
        press(named("button", "Show more"));
        seen.focusAfterMore = document.activeElement.querySelector(".rank").textContent;
        for (const index of [3, 150]) await open(all(".row")[index]);
        const id = all(".row")[150].querySelector("dd a");
        id.scrollIntoView();
        id.focus();
        seen.left = position();
        await follow(id);
        seen.away = position();
        await navigate(() => history.back());
        seen.returned = position();
        await visit("view=grid");
        one(".scrolls").scrollTop = 900;
        press(all(".cell")[120]);
        await navigate(() => history.back());
        seen.gridTop = one(".scrolls").scrollTop;""",
}


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    page = with_tours(varied_report(), VARIED_TOURS)
    return toured(tmp_path_factory.mktemp("varied"), page, width=400)


@pytest.fixture(scope="module")
def long_run(tmp_path_factory):
    made = large_report(findings=400, specs=100)
    return made, toured(tmp_path_factory.mktemp("long"), with_tours(made, LONG_TOURS))


@pytest.fixture(scope="module")
def small_runs(tmp_path_factory):
    """Four reports in one browser, which takes longer to start than they do to show."""
    long = finding(script="x = 1\n" * 70_000, target_api="paddle.nn.functional.max_pool2d")
    made = report(
        [finding(id="old", status="known"), finding(id="beyond", status="wider"), long],
        fixed=(FixedEntry("gone-1", "torch.cumsum", "paddle", "always"),),
        traced={"max_pool2d": Traced(12, 3)},
    )
    tour = f"""
        seen.statuses = texts(".finding .badge");
        seen.model = one("#model").textContent;
        press(named(".tile", "wider"));
        seen.wider = one(".body .notice").textContent;
        press(named(".tile", "fixed"));
        seen.fixed = texts(".fixed td")[0];
        await visit("id={long.id}");
        seen.copied = await copy("Copy as bug report");"""
    broken = [tally(failed=0), Tally("unfold", "paddle", "cpu", error="no valid case")]
    to_error = 'await follow(one("#notices a")); seen.errors = texts(".body pre");'
    return toured(
        tmp_path_factory.mktemp("small"),
        with_tours(made, {"mixed": tour}),
        with_tours(report(tallies=[tally(failed=0)]), {"clean": GLANCE}),
        with_tours(report([finding(status="known")]), {"known": GLANCE}),
        with_tours(report(tallies=broken), {"broken": GLANCE + to_error}),
    )


def test_foreign_text_cannot_leave_the_data_block():
    page = render_html(hostile_report())
    assert page.count("</script>") == 2
    assert "<img" not in page and "<!--" not in page
    data = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])
    assert data["findings"][0]["script"] == printable(HOSTILE)


def test_the_page_loads_nothing():
    page = render_html(large_report(findings=5, specs=5))
    assert "default-src 'none'" in page
    assert not re.search(r"\b(src|href)=|url\(|@import", page)


def test_a_browser_shows_foreign_text_as_text(tmp_path):
    page = render_html(hostile_report("javascript:" + HOSTILE))
    dom = shown_in_browser(page, tmp_path, "#status=known")
    shown = re.search(r"<header.*</main>", dom, re.DOTALL)[0]
    assert "Copy as bug report" in shown and "&lt;/script&gt;&lt;img" in shown
    assert "<img" not in shown and 'href="javascript' not in shown
    assert "<title>fuzzdiff: 1 new finding</title>" in dom


def test_a_reader_can_filter_open_and_copy(long_run):
    made, seen = long_run[0], long_run[1]["filters"]
    assert seen["firstPage"] == ["new"] * 100
    wanted = [
        f for f in made.findings if (f.kind, f.status) == ("grad", "new") and "conv2d" in f.spec
    ]
    assert seen["filtered"] == [f.api for f in wanted]
    assert seen["marked"] == sum(map(sum, wanted[0].picture.differs))
    for piece in (wanted[0].api, wanted[0].script, wanted[0].trigger, "paddle 3.3.0"):
        assert piece in seen["copied"]


def test_back_restores_the_position(long_run):
    seen = long_run[1]["back"]
    assert (seen["left"]["rows"], seen["left"]["open"]) == (200, ["4", "151"])
    assert seen["away"]["top"] < 1000 < seen["left"]["top"]
    assert seen["returned"] == seen["left"]
    assert seen["gridTop"] == 900


def test_show_more_moves_the_focus_to_the_first_added_row(long_run):
    assert long_run[1]["back"]["focusAfterMore"] == "101"


def test_a_reference_at_fault_is_labelled_as_the_wrong_side(varied):
    seen = varied["reference"]
    right, wrong = "Right, from finite differences and paddle", "Wrong, from the reference (torch)"
    assert "reference is at fault" in seen["notice"] and "script tests torch" in seen["notice"]
    assert seen["sides"] == [[right, "8"], [wrong, "0"]]
    assert (seen["tensors"], seen["wrongCells"]) == ([right, wrong], ["0"])
    assert "Seen with `torch`." in seen["copied"]


def test_wrong_elements_have_their_true_count_and_indices(varied):
    seen = varied["pictures"]
    assert seen["gelu"].startswith("1,234 of 4,000 elements")
    assert seen["cumsum"].startswith("at least 1,234 of 4,000")
    assert seen["softmin"].startswith("at least ")  # an older run knows only its window
    assert seen["indices"] == ["Wrong at [0, 0, 7] [0, 3, 9] and 1,232 more"]
    assert seen["columns"] == ["[1, :, :]", *map(str, range(30, 42))]
    assert seen["rows"] == [*map(str, range(16, 24))]


def test_every_failing_cell_leads_to_its_findings(varied):
    behind = varied["grid"]["behind"]
    assert behind["pool_module"] == [["max_pool2d"], ["lp_pool2d"]]
    assert behind["gelu_module"] == [["gelu-1"]]  # no finding names it, but one shares its API
    assert set(behind) == {row.spec for row in varied_report().tallies if row.failed}
    assert all(found for cells in behind.values() for found in cells)


def test_new_and_known_differ_in_colour_within_a_cell(varied):
    assert varied["grid"]["labels"] == ["1 new", "1 known"]
    assert len(set(varied["grid"]["colours"])) == 2


def test_each_target_has_its_own_column(varied):
    assert varied["grid"]["columns"] == ["Op", "oneflow on cpu", "paddle on cpu"]
    assert varied["grid"]["gelu"] == ["100 passed", "1 new"]


def test_search_knows_every_name_of_a_finding(varied):
    assert varied["search"] == SEARCHES


def test_a_group_stays_together_and_keeps_its_statuses(varied):
    seen = varied["groups"]
    assert seen["order"][:4] == ["max_pool2d", "avg_pool2d", "lp_pool2d", "gelu"]
    assert seen["statuses"][:4] == ["new", "new", "known", "new"]
    assert seen["relations"] == ["related to max_pool2d-1"] * 2
    assert seen["fromFirst"] == ["avg_pool2d-1", "lp_pool2d-1"]
    assert seen["followed"] == ["avg_pool2d"]
    assert seen["fromMember"] == ["max_pool2d-1", "lp_pool2d-1"]


def test_a_trigger_comes_with_how_it_was_tested(varied):
    tested = str(varied_report().findings[0].tested)
    assert tested in varied["groups"]["trigger"] and tested in varied["groups"]["copied"]


def test_the_header_has_the_date_and_filters_by_target_and_kind(varied):
    seen = varied["header"]
    assert "2026-03-14 02:30" in seen["text"]
    targets, kinds = ["paddle on cpu", "oneflow on cpu"], ["4 shape", "2 value", "1 hang", "1 grad"]
    assert seen["chips"] == targets + kinds
    assert (seen["ofKind"], seen["ofTarget"]) == (["gelu", "cumsum"], ["oneflow on cpu"])


def test_a_copied_link_opens_one_finding_though_two_targets_share_its_id(varied):
    assert varied["header"]["linked"] == ["oneflow on cpu"]


def test_a_reader_can_narrow_the_list_and_sees_the_result_in_a_narrow_window(varied):
    assert varied["narrowing"] == {
        "op": ["avg_pool2d"], "ids": ["avg_pool2d-1"], "fault": ["ldexp"], "isLinkSeen": True,
        "isCountSeen": True, "hasIdleSpec": False, "theme": "dark",
    }  # fmt: skip


def test_wider_and_fixed_entries_a_model_and_a_long_bug_report(small_runs):
    seen = small_runs["mixed"]
    assert (seen["statuses"], seen["fixed"]) == (["new", "wider", "known"], "gone-1")
    assert "12 calls" in seen["model"] and "wrong: 100%" in seen["model"]
    assert digest.WIDER in seen["wider"]
    assert seen["copied"].startswith("## `paddle.nn.") and len(seen["copied"]) < 65_536


def test_the_focus_never_drops(varied):
    assert varied["focus"] == {
        "filter": "kind",
        "chip": "view",
        "clear": "clear",
        "tab": "Ops by target",
        "cell": "view",
    }


def test_nothing_overflows_a_narrow_window(varied):
    assert varied["overflow"] == {"width": 400, "outside": []}


@pytest.mark.parametrize(
    ("name", "tab", "results"),
    [("clean", "Ops by target", ["100 passed"]), ("known", "Findings", ["known"])],
)
def test_a_green_night(small_runs, name, tab, results):
    green = {"verdict": "No new findings", "tone": "pass", "notices": []}
    assert small_runs[name] == green | {"tab": tab, "results": results}


def test_a_spec_error_is_not_green_and_leads_to_its_message(small_runs):
    seen = small_runs["broken"]
    assert seen["tone"] != "pass" and seen["results"] == ["spec error", "100 passed"]
    assert (seen["notices"], seen["errors"]) == (["Errors in 1 spec: unfold"], ["no valid case"])
