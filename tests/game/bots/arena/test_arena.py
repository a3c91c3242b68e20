import pytest

from game.bots.arena.command import main
from game.bots.arena.match import Match, Outcome, play_deal
from game.bots.arena.report import report
from game.engine.rules import CLASSIC, PUNJABI


def figures(capsys, *arguments):
    """The lines that do not depend on the clock."""
    main(["greedy", "random", "--jobs", "1", *map(str, arguments)])
    return capsys.readouterr().out.splitlines()[:3]


def test_each_shuffle_is_played_from_both_sides():
    match = Match(("greedy", "greedy"), CLASSIC, seats=4, seed=0)
    assert play_deal(match, 0).margin == -play_deal(match, 1).margin != 0


def test_a_sukki_loses_whatever_the_score():
    outcomes = [Outcome(0, 40, 0, [[0.001], [0.002]]), Outcome(1, 0, None, [[0.003], [0.002]])]
    text = report(Match(("club", "greedy"), PUNJABI, seats=2, seed=0), outcomes)
    assert "deals won: 25.0%" in text
    assert "club: sukki in 1; CPU ms a move: mean 2.0, p95 3.0" in text


def test_two_jobs_give_the_figures_of_one(capsys):
    assert figures(capsys, "--deals", 4, "--jobs", 2) == figures(capsys, "--deals", 4)


def test_a_stopped_match_goes_on_from_its_journal(capsys, tmp_path):
    journal = tmp_path / "match.jsonl"
    figures(capsys, "--deals", 2, "--journal", journal)
    before = journal.read_text() + '{"deal": 2, "mar'
    journal.write_text(before)
    assert figures(capsys, "--deals", 4, "--journal", journal) == figures(capsys, "--deals", 4)
    assert len(journal.read_text().removeprefix(before).strip().splitlines()) == 2


def test_another_matchs_journal_is_refused(capsys, tmp_path):
    journal = tmp_path / "match.jsonl"
    figures(capsys, "--deals", 2, "--journal", journal)
    with pytest.raises(SystemExit):
        figures(capsys, "--deals", 2, "--journal", journal, "--seed", 1)
    assert "not a journal of this match" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [("--deals", 3), ("--jobs", 0), ("--rules", "rummy")])
def test_bad_arguments_are_refused(capsys, arguments):
    with pytest.raises(SystemExit):
        figures(capsys, *arguments)
