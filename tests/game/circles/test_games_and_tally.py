import pytest
from django.utils.timezone import now

from game.circles.models import Circle, Tally
from game.engine import read_position, write_position
from game.engine.rules import THIRTY
from game.engine.set_up import whole_deck
from game.notices.models import Notice
from game.notices.sending import send_due_notices
from game.play.models import Baazi
from game.play.stored.revisions import finish_change
from game.players.models import Player
from game.scorepad.models import Pad
from tests.helpers import pads
from tests.helpers.circles import at_circle, circle_of, id_of, start_game, tally_of
from tests.helpers.family import Person, family, let_time_pass
from tests.helpers.history import download, load
from tests.helpers.paths import play_the_deal
from tests.helpers.push import push_service, send_at_any_hour
from tests.helpers.visitor import Form

pytestmark = pytest.mark.django_db

# The bidder's side makes a seep, and so wins the baazi.
NEARLY_WON = "rules=classic floor=4S,5S taken=TS,JS,QS,KS/ lead=90"
SEEP_FOR_FOUR = whole_deck(f"{NEARLY_WON} hands=9H/2C/3D/4H")
SEEP_FOR_TWO = whole_deck(f"{NEARLY_WON} hands=9H/2C")


def deal(position, rotation=0):
    baazi = Baazi.objects.latest("started")
    start = write_position(read_position(position), every_switch=True)
    baazi.deals.update(start=start, rotation=rotation, redealt=[], moves=[])
    finish_change(baazi.pk)
    Player.objects.update(warnings=False)


def play(people, *moves):
    for person, move in zip(people, moves, strict=True):
        person.look().play(move)


def test_any_member_seats_others_on_the_drawn_table_by_the_circles_rules():
    jeet, nani, simran = circle_of(3)
    at_circle(nani, "settings/").click("[value='rules thirty']")
    assert start_game(simran, 4, bottom=jeet, top=nani).address == at_circle(simran).address
    pov = nani.pov
    assert [seat.label for seat in pov.baazi.places] == ["Jeet", "Good bot", "Nani", "Good bot"]
    assert (pov.position.rules, pov.baazi.bot_due) == (THIRTY, "")
    assert simran.text("#games") == "Watch Jeet + Nani against Good bot + Good bot"
    assert nani.open("/en/").page.select_one(f".tables a[href$='{pov.baazi.pk}/']")


def test_a_table_that_cannot_be_seated_is_explained():
    jeet, nani, simran = circle_of(3)
    for chosen, problem in [
        ({"top": jeet}, "cannot have two seats"),
        ({"top": nani, "left": simran}, "more people than seats"),
        ({"bottom": ""}, "at least one person"),
        ({"top": "99999"}, "no longer in this circle"),
    ]:
        assert problem in start_game(jeet, **chosen).text(".problem")
    assert not Baazi.objects.exists()


def test_two_members_who_start_the_same_game_at_once_get_one():
    jeet, nani = circle_of(2)
    start_game(jeet, top=nani)
    assert "there is no second one" in start_game(nani, top=jeet).text("[role=status]")
    assert Baazi.objects.count() == 1


def test_the_tally_counts_each_game_once_by_person_and_by_pair():
    people = jeet, nani, simran, gopi = circle_of(4)
    start_game(jeet, 4, right=nani, top=simran, left=gopi)
    deal(SEEP_FOR_FOUR, rotation=3)
    play([nani, simran, gopi, jeet], "take 9H 4S,5S", "throw 2C", "throw 3D", "throw 4H")
    for person in people:
        person.look().press("continue").press("call well-done")
    lost = ["0/1", "0/1", "0"]
    assert tally_of(jeet) == {
        "Nani": ["1/1", "1/1", "1"],
        "Gopi": ["1/1", "1/1", "0"],
        "Jeet": lost,
        "Simran": lost,
        "Nani + Gopi": ["1/1", "1/1", "1"],
        "Jeet + Simran": lost,
    }
    before = tally_of(jeet)
    load(nani, download(nani))
    load(Person().open(jeet.link).click("#join", name="Copy"), download(nani).replace(b"Nani", b""))
    assert tally_of(jeet) == before, "a loaded file adds nothing"
    assert "Your circle" in jeet.look().message
    jeet.press("rematch")
    assert len(at_circle(gopi).page.select("#games li")) == 1


def test_a_game_given_up_at_once_and_a_stand_ins_seep_are_not_counted():
    jeet, nani = circle_of(2)
    start_game(jeet, top=nani).press("give-up")
    assert tally_of(jeet) == {}
    start_game(jeet, top=nani)
    deal(SEEP_FOR_TWO)
    jeet.look().click("#stand-in")
    nani.look().play("throw 2C")
    assert tally_of(nani)["Jeet"] == ["1/1", "1/1", "0"]


def test_a_finished_invitation_becomes_one_circle_whoever_asks_first():
    jeet, nani = family(SEEP_FOR_TWO)
    play([jeet, nani], "take 9H 4S,5S", "throw 2C")
    forms = []
    for person in (jeet, nani):
        link = person.look().press("continue").page.select_one("#message a[href*=circles]")["href"]
        forms.append(Form(person.open(link), "#make", title="Us"))
    forms[0].send()
    assert "had just made a circle" in forms[1].send().text("[role=status]")
    assert Circle.objects.count() == 1
    assert tally_of(nani) == {"Jeet": ["1/1", "1/1", "1"], "Nani": ["0/1", "0/1", "0"]}


def test_a_finished_pad_is_added_once_and_can_be_taken_out():
    jeet, nani = circle_of(2)
    pads.enter(pads.start(jeet, you="Jeet", right="nani"), 1, pads.BIG)
    address = f"/en/circles/pad/{Pad.objects.get().pk}/"
    assert jeet.open(address).response.status_code == 404, "it has no winner yet"
    pads.enter(jeet, 2, pads.BIG, seeps0=3)
    assert nani.open(address).response.status_code == 404
    assert jeet.page.select_one("#to-circle")["href"] == address
    chosen = [each.get_text() for each in jeet.open(address).page.select("option[selected]")]
    assert chosen == ["Jeet", "Nani"]
    for _ in range(2):
        jeet.open(address).click("#add", bottom=id_of(jeet), top=id_of(nani))
        assert tally_of(nani) == {"Jeet": ["1/1", "1/2", "3"], "Nani": ["0/1", "1/2", "0"]}
    jeet.open(address).click("#take-out")
    assert tally_of(nani) == {}
    assert not Tally.objects.exclude(seeps=0, baazis=0)


def test_a_watcher_follows_the_game_and_a_player_is_sent_to_their_seat():
    jeet, nani, simran = circle_of(3)
    start_game(jeet, top=nani)
    deal("rules=classic hands=2H,9H/3C,6C floor=4S,KD,QD")
    watch = at_circle(simran).page.select_one("#games a")["href"]
    assert simran.open(watch).text("h1") == "Jeet's turn"
    assert not simran.poll()
    jeet.look().play("throw 2H")
    assert simran.poll()
    assert "2 of hearts" in simran.message
    assert not simran.page.select(".hand .card, [name=card]")
    assert nani.open(watch).address == nani.pov.baazi.get_absolute_url()


def test_the_others_daily_scores_are_shown_once_the_reader_has_played():
    jeet, nani = circle_of(2)
    pov = play_the_deal(jeet.send({"seats": 4}, htmx=False, to="/en/play/daily/")).pov
    row = "Jeet {} {}".format(*pov.deal.scores_for(0))
    assert not at_circle(nani).page.select("#daily table")
    nani.send({"seats": 2}, htmx=False, to="/en/play/daily/").press("give-up")
    assert not at_circle(nani).page.select("#daily table"), "that was the other deal"
    nani.send({"seats": 4}, htmx=False, to="/en/play/daily/").press("give-up")
    cells = at_circle(nani).page.select("#daily tr:has(td) > *")
    assert " ".join(each.get_text() for each in cells) == row


@pytest.mark.django_db(transaction=True)  # notices follow a commit
def test_nothing_that_a_watcher_or_a_notice_gets_depends_on_a_hidden_card(monkeypatch):
    send_at_any_hour(monkeypatch)
    jeet, nani, simran = circle_of(3)

    def everything(position):
        deal(position)
        Baazi.objects.update(revision=9, moved=9)
        jeet.look().play("throw 2H")
        let_time_pass()
        watch = at_circle(simran).page.select_one("#games a")["href"]
        addresses = [simran.address, watch, f"{watch}?since=0", "/en/"]
        pages = [simran.open(each).html for each in addresses]
        Notice.objects.update(due=now(), made=now())
        send_due_notices()
        return [*pages, download(simran), inbox.messages.pop()]

    with push_service() as service:
        inbox = service.subscribe(nani)
        start_game(jeet, top=nani)
        games = [
            everything(f"rules=classic floor=4S,KD,QD {hidden}")
            for hidden in ("hands=2H,9H/3C,6C later=AS/AH", "hands=2H,KS/QS,4D later=7S/8S")
        ]
    assert games[0] == games[1]
