"""`slotwise evaluate --report` and `--min-joint`."""

import errno
import json
import re
from pathlib import Path

import pytest

MARKUP = "<script>alert(1)</script>"
TURNS = [("tea", "tea"), ("coffee", "coffee"), (f"🎉 {MARKUP} not tea", "coffee")]
LINES = "".join(
    json.dumps(
        {
            "id": f"{MARKUP}{number}",
            "kind": MARKUP,
            "messages": [{"role": "user", "content": text, "state": {"drink": drink}}],
        }
    )
    + "\n"
    for number, (text, drink) in enumerate(TURNS)
)


def read(name):
    return Path(name).read_text(encoding="utf-8")


def test_the_page_has_charts_and_wrong_turns_and_keeps_markup_as_text(slotwise):
    result = slotwise("evaluate cafe.yaml - --report page.html", LINES)
    assert result[:2] == slotwise("evaluate cafe.yaml -", LINES)[:2]
    page = read("page.html")
    assert "Turn 1: 66.7% of 3 turns" in page
    assert "3 values at a mean confidence of 75.0%: 66.7% right" in page
    assert '&lt;/script&gt; not <mark data-slots="drink">tea</mark>' in page
    assert re.search(r"<td>coffee</td>\s*<td>tea\s", page)
    assert not re.search(r'<script|<link|src=|url\(|href="[^#]', page)


def test_saved_predictions_give_the_same_page(slotwise):
    Path("saved.jsonl").write_text(slotwise("track cafe.yaml - --format jsonl", LINES).out)
    slotwise("evaluate cafe.yaml - --report direct.html", LINES)
    slotwise("evaluate cafe.yaml - --report saved.html --predictions saved.jsonl", LINES)
    assert read("saved.html") == read("direct.html")


def test_a_page_with_no_values_and_no_errors(slotwise):
    line = json.dumps({"messages": [{"role": "user", "content": "Hello", "state": {}}]})
    assert slotwise("evaluate cafe.yaml - --report page.html", line).status == 0
    assert "every scored turn is right" in read("page.html")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cafe.yaml", "End its name in .html"),
        ("lines.html", "would replace an input"),
        ("absent/page.html", "no such file or directory"),
        ("folder.html", "is a directory"),
    ],
)
def test_a_bad_destination_is_refused_before_scoring(slotwise, name, cause):
    Path("lines.html").write_text(LINES)
    Path("folder.html").mkdir()
    status, out, err = slotwise(f"evaluate cafe.yaml lines.html --report {name}")
    assert (status, out, read("lines.html")) == (2, "", LINES)
    assert cause in err


def test_a_full_disk_keeps_the_figures_and_the_earlier_page(slotwise, monkeypatch):
    def fill(path, text, encoding):
        path.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("page.html").write_text("earlier")
    monkeypatch.setattr(Path, "write_text", fill)
    status, out, err = slotwise("evaluate cafe.yaml - --report page.html --format json", LINES)
    assert (status, json.loads(out)["turns"], read("page.html")) == (2, 3, "earlier")
    assert "no space left" in err
    assert sorted(path.name for path in Path().iterdir()) == ["cafe.yaml", "page.html"]


@pytest.mark.parametrize(("least", "status"), [("0", 0), ("66.6667", 0), ("66.7", 1), ("90%", 1)])
def test_min_joint_sets_the_status_and_still_writes_results(slotwise, least, status):
    line = f"evaluate cafe.yaml - --min-joint {least} --format json --report page.html"
    result = slotwise(line, LINES)
    assert (result.status, json.loads(result.out)["joint_goal_accuracy"]) == (status, 66.6667)
    assert ("is 66.6667, below --min-joint" in result.err) == bool(status)
    assert "</html>" in read("page.html")


def test_a_fraction_is_pointed_out(slotwise):
    assert "For 80%, write 80." in slotwise("evaluate cafe.yaml - --min-joint 0.8", LINES).err


@pytest.mark.parametrize("least", ["nan", "101", "-1", "high"])
def test_min_joint_must_be_a_percentage(slotwise, least):
    status, _, err = slotwise(f"evaluate cafe.yaml - --min-joint={least}", LINES)
    assert status == 2 and "from 0 to 100" in err
