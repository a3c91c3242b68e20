"""Making a class, its cards, who may do what, and what is deleted."""

from io import BytesIO

import pytest

from game.circles.models import Circle, Member
from game.players import cookies, limits
from game.players.models import Player
from tests.helpers.classes import Teacher, ask_to_join, card_of, sign_in
from tests.helpers.visitor import Form, Visitor
from tutorial.classes.models import Card, Work

FIRST_TASK, FIRST_MOVE = "/en/lessons/values/first-match/", "take 5H 5C"
STAFF_PAGES = ("pupils/", "cards/", "work/", "tables/", "spreadsheet/")


@pytest.fixture
def teacher(db):
    return Teacher()


def with_own_progress():
    learner = Visitor()
    learner.open(FIRST_TASK).play(FIRST_MOVE)
    return learner


def private_link(visitor):
    return visitor.open("/en/account/").click("#new-link").link


def test_a_form_sent_twice_makes_one_class_and_a_bad_list_makes_nothing(visitor):
    fields = {"title": "Sunday", "name": "Harjit", "names": "Names:\nAman\naman"}
    visitor.open("/en/classes/").click("#make", **fields)
    assert "Are these two pupils?" in visitor.text(".problem")
    assert visitor.page.textarea.get_text().strip() == fields["names"]
    assert not Player.objects.exists()
    Form(visitor, "#make", **fields | {"names": "Names:\nAman\nAman K"}).send_twice()
    assert "Pupils added: 2." in visitor.text()
    assert "Lines left out as headings: 1." in visitor.text()
    assert (Circle.objects.count(), Card.objects.count(), Player.objects.count()) == (1, 2, 3)


def test_a_card_signs_in_however_it_is_typed_and_pupils_on_a_tablet_stay_separate(teacher):
    printed = teacher.go("cards/").page.select(".pupil-card")
    assert [card.h2.get_text() for card in printed if card.select(".qr")] == [
        "Aman",
        "Simran",
        "ਜੀਤ",
    ]
    tablet = with_own_progress()
    guest = tablet.player
    code = printed[0].select_one(".code").get_text()
    sign_in("Aman", tablet, f" {code.lower().replace('-', ' ').replace('0', 'o')} ")
    assert (tablet.player.name, tablet.player.solved.count()) == ("Aman", 0)
    tablet.open(f"/card/{card_of('Simran').long_code}/")
    assert tablet.player.name == "Aman", "opening the link does nothing"
    assert tablet.click("#sign-in").player.name == "Simran"
    tablet.open("/en/account/").send({"code": card_of("Aman").short_code}, to="/en/account/link/")
    assert tablet.player.name == "Aman"
    assert len(tablet.open("/en/account/learners/").page.select("[name=who]")) == 3
    assert guest.solved.count() == 1
    tablet.open(teacher.home).click("#sign-out")
    assert "Aman" not in tablet.open("/en/account/learners/").text()


def test_a_full_tablet_signs_out_the_pupil_who_came_first(teacher, monkeypatch):
    for module in ("tutorial.classes.signing_in", "game.players.learners"):
        monkeypatch.setattr(f"{module}.MOST_LEARNERS", 2)
    tablet = sign_in("ਜੀਤ", sign_in("Simran", sign_in("Aman")))
    names = tablet.open("/en/account/learners/").page.select("[name=who]")
    assert [each.get_text() for each in names] == ["Simran", "ਜੀਤ"]


def test_a_card_on_the_teachers_own_device_asks_first(teacher):
    sign_in("Aman", teacher)
    assert teacher.text("h1") == "This is Harjit's device"
    assert teacher.player.name == "Harjit"
    assert teacher.click("#anyway").player.name == "Aman"


def test_a_replaced_card_shuts_out_whoever_found_the_old_one_and_loses_no_work(teacher):
    old, finder = card_of("Aman"), sign_in("Aman")
    finder.open(FIRST_TASK).play(FIRST_MOVE)
    replace = Form(teacher.member("Aman"), "#new-card")
    replace.send()
    new = card_of("Aman")
    replace.fields["form_key"] = "another tab"
    replace.send()
    assert card_of("Aman").short_code == new.short_code != old.short_code
    assert "made you a new card" in finder.open("/en/").text()
    assert sign_in("Aman", code=old.short_code).response.status_code == 404
    assert finder.open(f"/en/card/{old.long_code}/").response.status_code == 404
    assert sign_in("Aman").player.solved.count() == 1


def test_wrong_codes_are_limited_and_one_tablet_does_not_lock_out_the_school(teacher, monkeypatch):
    def status(tablet, code):
        return sign_in("Aman", tablet, code).response.status_code

    for name, most in (("WRONG_CARDS_IN_BROWSER", 2), ("WRONG_CARDS", 4)):
        monkeypatch.setattr(limits, name, limits.Limit(name, most, 10, "%(most)s %(minutes)s"))
    right, wrong, guesser, tablet = card_of("Aman").short_code, "A" * 10, Visitor(), Visitor()
    assert [status(guesser, wrong) for _ in range(6)] == [404, 404, 429, 429, 429, 429]
    assert status(guesser, right) == 429
    assert [status(tablet, right) for _ in range(6)] == [200] * 6
    assert [status(Visitor(), wrong) for _ in range(3)] == [404, 404, 429]
    assert guesser.open(f"/en/card/{card_of('Simran').long_code}/").click("#sign-in").player


def test_someone_with_the_link_is_told_what_is_seen_and_gets_in_only_with_a_yes(teacher):
    link, learner = teacher.go("pupils/").link, with_own_progress()
    told = learner.open(link).text()
    assert "Its teacher and helpers will see" in told
    assert "Aman" not in told
    ask_to_join(link, "Noor", learner)
    assert not learner.poll()
    assert Visitor().open(link.replace("classes", "circles")).response.status_code == 404
    assert "Someone asks to join" in teacher.go().text()
    teacher.go("pupils/").click("[value^=refuse]")
    assert learner.poll()
    assert "The answer was no" in learner.text()
    teacher.invite("Noor", learner)
    assert learner.poll()
    assert learner.text("h1") == "Sunday: Noor"
    assert not Card.objects.filter(member__name="Noor").exists()
    assert not teacher.member("Noor").page.select("#new-card, #card")
    teacher.send({"action": "new-card X"})
    assert Card.objects.count() == 3


def test_a_place_moves_to_a_new_phone_without_its_progress_and_can_be_taken_back(teacher):
    old = teacher.invite("Noor", with_own_progress())
    new = teacher.invite("noor")
    assert Member.objects.get(name="Noor").player == new.player
    assert not new.player.solved.exists()
    assert old.open(teacher.home).click("#take-back").text("h1") == "Sunday: Noor"
    ask_to_join(teacher.link, "Aman")
    assert [each.get_text() for each in teacher.go("pupils/").page.select(".asked button")] == [
        "No"
    ]


def test_a_pupil_and_an_outsider_can_see_and_change_nothing_of_the_class(teacher):
    teacher.set_work(lessons="values").task("lesson/values/first-match")
    pages = [teacher.address, teacher.member("Simran").address]
    pages += [teacher.home + page for page in STAFF_PAGES]
    circle = teacher.home.replace("classes", "circles")
    pages += [circle + page for page in ("", "settings/", "new/")]
    pupil, joined = sign_in("Aman"), teacher.invite("Noor")
    Member.objects.update(joined="2020-01-01T00:00Z")  # long enough to be trusted in a family
    for visitor in (pupil, joined, with_own_progress()):
        for page in pages:
            assert visitor.client.get(page).status_code == 404, page
            assert visitor.client.post(page, {"action": "remove"}).status_code in (404, 405), page
    for page in (teacher.home, "/en/", "/en/circles/", "/en/classes/"):
        assert "Simran" not in pupil.open(page).html
    pupil.open(teacher.home).send({"action": "leave"})
    assert Member.objects.count() == 5


def test_a_helper_runs_the_class_but_cannot_delete_it_and_succeeds_the_teacher(teacher):
    assert "First delete it" in teacher.open("/en/account/").click("#delete").text(".problem")
    helper = ask_to_join(teacher.go("pupils/").link, "Raj")
    teacher.go("pupils/").click("[value^=let-in-helper]")
    teacher.member("Raj").click("#pupil").member("Raj").click("#helper")
    helper.open(teacher.home + "pupils/").click("#add", names="Noor")
    assert card_of("Noor")
    assert "Raj" not in teacher.set_work(lessons="values").text(".grid")
    assert "Only the teacher" in helper.send({"action": "delete-class"}).text(".problem")
    helper.send(
        {"action": "remove"}, to=f"{teacher.home}pupils/{teacher.player.memberships.get().pk}/"
    )
    teacher.member("Aman").send({"action": "helper"})
    assert Member.objects.filter(is_helper=True).get().name == "Raj"
    teacher.open("/en/account/").click("#delete")
    assert Member.objects.get(is_founder=True).name == "Raj"


def test_no_private_link_or_file_puts_anyones_own_progress_behind_a_card(teacher):
    learner, tablet = with_own_progress(), sign_in("Aman")
    aman = tablet.player
    assert not tablet.open("/en/account/").page.select("#new-link, #load")
    for action in ("new", "once"):
        assert "class card" in tablet.send({"action": action}, to="/en/account/link/").text(
            ".problem"
        )
    assert not tablet.open(private_link(learner)).page.select("#join")
    assert tablet.send({}, htmx=False).player == learner.player
    learner.player.change(name="Aman")
    file = BytesIO(learner.client.post("/en/account/download/").getvalue())
    second = sign_in("Aman").send({"file": file}, htmx=False, to="/en/account/load/")
    assert second.player.solved.count() == 1
    assert sign_in("Aman").player == aman
    assert not aman.solved.exists()


def test_a_pupil_with_a_card_cannot_be_deleted_at_a_tablet_or_join_another_class(teacher):
    tablet = sign_in("Aman").open("/en/account/")
    assert not tablet.page.select("#delete")
    assert "ask your teacher" in tablet.send({}, to="/en/account/delete/").text(".problem")
    link = Teacher("Gopi", name="Raj").link
    assert "card for another class" in ask_to_join(link, "Aman", tablet).text(".problem")
    assert tablet.player.memberships.count() == 1


def test_a_set_deal_starts_again_on_a_new_phone_and_a_removed_pupil_leaves_the_table(teacher):
    teacher.set_work(deal=2)
    for _phone in ("old", "new"):
        noor = teacher.invite("Noor").open("/en/classes/next/").click("#play")
        assert noor.page.select("#table")
    sign_in("Aman")
    assert "Noor" in teacher.go("tables/").click("#twos").text("#games")
    remove = Form(teacher.member("Noor"), "#remove")
    remove.send()
    remove.fields["form_key"] = "another tab"
    assert remove.send().page.select("#members")
    assert "Noor" not in teacher.go("tables/").text("#games")


def test_deleting_asks_first_and_takes_only_the_pupils_that_the_teacher_created(teacher):
    joined, tablet = teacher.invite("Noor"), sign_in("Aman")
    teacher.set_work(lessons="values")
    for each in (joined, tablet):
        each.open(FIRST_TASK).play(FIRST_MOVE)
    teacher.go("tables/").click("#fours")
    assert "deletes Aman's card, results, progress and games" in teacher.member("Aman").text()
    teacher.click("#remove")
    assert "deleted the pupil who last played here" in tablet.open("/en/").text()
    assert tablet.client.cookies[cookies.COOKIE].value
    assert not Player.objects.filter(name="Aman").exists()
    assert "Aman" not in teacher.go("tables/").html
    assert Work.objects.get().member.name == "Noor"
    question = teacher.go("pupils/").page.select_one("#delete-class").find_parent("details").text
    assert all(word in question for word in ("Sunday", "Simran", "ਜੀਤ"))
    assert "Noor" not in question
    teacher.click("#delete-class")
    assert set(Player.objects.all()) == {teacher.player, joined.player}
    assert joined.player.solved.count() == 1
    assert not Circle.objects.exists()
