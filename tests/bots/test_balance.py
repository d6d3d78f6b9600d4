from collections import Counter

from tools.balance.__main__ import HEADING, main
from tools.balance.report import report
from tools.balance.trials import EXPERT, Trial


def test_the_tool_rewrites_a_pages_measurements_and_keeps_its_preface(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"Preface.\n\n{HEADING}\n\nStale.\n")
    main(["--fights", "1", "--seeds", "1", "--other-seeds", "0", "--out", str(page)])
    text = page.read_text()
    assert text.startswith("Preface.") and "Stale" not in text
    assert "6 fights were played" in text and "| 1 The Belfry Cellar | 97-100% |" in text
    assert page.with_suffix(".png").read_bytes().startswith(b"\x89PNG")


def test_the_report_marks_a_missed_band_and_lists_the_idle_and_the_dominant():
    known = {"fireball": "harm", "scorch": "harm"}
    trials = [
        Trial(2, "fighter", EXPERT, outcome, 400, known=known, used=Counter(fireball=3), carried={"lullaby"})
        for outcome in ("won", "lost")
    ]
    text = "\n".join(report(trials, []))
    assert "**50% (1/2)** | **0:20**" in text
    assert "never used: scorch." in text and "purpose: fireball." in text and "never worn: lullaby." in text
