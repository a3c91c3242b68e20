import json

import pytest
from django.apps import apps

from game.play.models import Baazi
from game.play.stored.point_of_view import PointOfView
from game.players.models import Player
from seep_site.account import schema
from seep_site.account.copy_rows import DEAL_COLUMNS
from tests.helpers.history import (
    STORED,
    do_some_of_everything,
    download,
    holds_all_of,
    load,
    without_ids,
)
from tests.helpers.playing import go_on
from tests.helpers.visitor import Visitor


def test_everything_comes_back_after_deleting(visitor):
    game = do_some_of_everything(visitor).address
    pages = [
        game,
        *(f"/en/{page}/" for page in ("progress", "play", "pad", "puzzles/themes", "rules/family")),
    ]
    before, content = [visitor.open(page).text() for page in pages], download(visitor)
    visitor.open("/en/account/delete/").address = "/en/account/delete/"
    assert "Everything is deleted" in visitor.send({}, htmx=False).text()
    kept = {model.__name__ for model in apps.get_models() if model.objects.exists()}
    assert kept == {"Usage", "PuzzleRating"}, "neither is of any player"
    assert "The file is loaded" in load(visitor, content).text()
    assert [visitor.open(page).text() for page in pages] == before


def test_every_stored_field_is_in_the_file_or_is_known_not_to_be():
    in_file = {
        "Player": schema.Settings,
        "Baazi": schema.Game,
        "Device": None,
        "SentForm": None,
        "SeatRequest": None,
        "Usage": None,
        "Job": None,
        "Heartbeat": None,
        "FilePart": None,
        "Event": None,
        "Plan": None,
    }
    # A circle and a subscription belong to one site, so a file only describes them.
    of_one_site = ("Circle", "Member", "Claim", "News", "CircleGame", "CirclePad", "Tally")
    of_one_site += ("Subscription", "Notice", "SigningKey", "OneTimeCode")
    of_one_site += ("Card", "JoinRequest", "Assignment", "AssignedTask", "Work", "WrongTry")
    in_file |= dict.fromkeys(of_one_site)
    in_file |= {"StoredDeal": schema.Deal, "Seat": schema.Game, "PuzzleRating": None}
    told_from_the_seat = {"place", "winner", "pauses_seen", *DEAL_COLUMNS.values()}
    told_from_the_seat |= {"name", "first_deal", "last_deal", "gave_up"}
    left_out = set()
    for model in apps.get_models():
        if struct := in_file.get(model.__name__, getattr(schema, model.__name__, ...)):
            own = {field.name for field in model._meta.fields if not field.is_relation}
            left_out |= own - set(struct.__struct_fields__) - told_from_the_seat
    of_this_site = {"id", "number", "format", "created", "last_seen", "link_digest", "watch_code"}
    of_a_shared_table = {"invitation", "gathering", "moved", "taking_back", "free"}
    of_a_shared_table |= {
        "may_hint",
        "at_deal",
        "took_over",
        "displaced",
        "seen",
        "stand_in",
        "moved_at",
    }
    of_a_shared_table |= {"guest_name", "guest_language", "guest_knows_seep"}
    worked_out_on_loading = {"awaited", "bot_due", "continued"}
    assert left_out == {*of_this_site, *of_a_shared_table, *worked_out_on_loading, "language"}


def test_a_stored_export_of_version_1_still_opens_whole(visitor):
    assert holds_all_of(download(load(visitor, STORED)), STORED)
    assert "Ahead by 42: ਜੀਤ" in visitor.open("/en/pad/").text()
    visitor.open(Baazi.objects.get(outcome="").get_absolute_url())
    assert (
        len(go_on(visitor).pov.steps)
        == len(json.loads(STORED)["games"][-1]["deals"][0]["moves"]) + 1
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_windows_saves_it(visitor, encoding):
    saved = STORED.decode().replace("\n", "\r\n").encode(encoding)
    assert holds_all_of(download(load(visitor, saved)), STORED)


def test_loading_twice_or_beside_the_original_adds_nothing_and_takes_nothing(visitor):
    original = download(load(visitor, STORED))
    copy = load(load(Visitor(), STORED), STORED)
    assert without_ids(download(load(visitor, download(copy)))) == without_ids(original)
    assert Baazi.objects.count() == 2 * len(json.loads(STORED)["games"])


def test_of_two_copies_of_a_game_the_further_is_kept_and_a_fork_is_kept_too(visitor):
    def with_moves(*moves):
        export = json.loads(STORED)
        start = "hands=2H,3H/4C,5C floor=KD"
        deal = {
            "seat": 0,
            "start": start,
            "moves": moves,
            "redealt": [],
            "pauses_seen": [],
            "judged": [],
        }
        return export | {"games": [export["games"][-1] | {"deals": [deal]}]}

    def stored():
        return sorted(PointOfView.at(baazi).deal.moves for baazi in Baazi.objects.all())

    load(
        load(load(visitor, with_moves()), with_moves("throw 2H", "throw 4C")),
        with_moves("throw 2H"),
    )
    assert stored() == [["throw 2H", "throw 4C"]]
    assert Baazi.objects.get().revision == 1
    load(visitor, with_moves("throw 3H"))
    assert stored() == [["throw 2H", "throw 4C"], ["throw 3H"]]
    assert visitor.open("/en/play/").text().count("Carry on with your baazi") == 2


def changed(path, value):
    export = json.loads(STORED)
    *parents, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    node = export
    for step in parents:
        node = node[step]
    node[last] = value
    return export


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "The file is empty."),
        (STORED[:300], "cut short, or damaged"),
        (b"\x89PNG\xff", "not a file that was downloaded from Seep"),
        (b"[" * 100_000, "not a file that was downloaded from Seep"),
        (("version", schema.VERSION + 1), "newer version of Seep"),
        (("solver.rating", 1e9), "damaged at solver."),
        (("settings", {}), "damaged at settings."),
        (("games.0.deals.0.moves.0", "throw KC"), "games[0]. The move “throw KC” is against"),
        (("games.0.deals.0.start", "hands=<b>/"), "games[0]. “<B>” is not a card."),
        (("pads.0.names.0", "\x00"), "damaged at pads[0]."),
        (("games", [0, 0]), "damaged at games."),
        (("games", [{}] * 400_001), "more than 400000 entries"),
        (("games.0.deals.0.moves", ["a"] * 500_000), "games[0]. That part may be 2 MB at most."),
        (("days", ["a"] * 2_000_000), "damaged at days. That part may be 8 MB at most."),
        (("games.0.shared", True), "damaged at games[0]."),
        (("games.0.outcome", "left"), "damaged at games[0]."),
        (("own_puzzles.0.position", "hands=2H/3C"), "damaged at own_puzzles[0]."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_gets_its_cause_and_changes_nothing(visitor, content, cause):
    before = download(visitor.open("/en/puzzles/seep-1/").play("take 7H 3S,4D"))
    content = changed(*content) if isinstance(content, tuple) else content
    assert cause in load(visitor, content).text(".problem")
    in_punjabi = load(visitor, content, "pa").text(".problem")
    assert in_punjabi.endswith(("ਕੁਝ ਨਹੀਂ ਬਦਲਿਆ।", "ਕੁਝ ਲੋਡ ਨਹੀਂ ਹੋਇਆ।"))
    assert download(visitor) == before


def test_a_form_without_its_file(visitor):
    visitor.address = "/en/account/load/"
    assert visitor.send({}, htmx=False).text(".problem") == "Choose a file first."
    assert not Player.objects.exists()
