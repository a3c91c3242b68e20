"""The fullest states of the table, and what a browser finds wrong with one."""

from urllib.parse import urlencode

from game.engine.cards import DECK
from game.engine.notation.typed import write_cards
from game.engine.set_up import whole_deck
from game.play.models import Baazi
from game.players.models import Player
from tests.helpers.engine import deal_by_hand

HANDS = "hands=2H,2C,3H,3C,4H,4C,6H,6C,7H,8H,TH,KH/2S,2D,3D,4D,5S,6D,7D,8D,TS,TC,JH,QH"
REST = "houses=11@01:5C,6S,JS;12@1:4S,8S taken=9S,QS/ bonus=150/100 lead=-98"
TWO = whole_deck(f"{HANDS} floor=5H,7C,9H,KD,KC,JD {REST}")
THREE_ROWS = whole_deck(f"{HANDS} floor=5H,5D,7S,7C,8C,9H,9C,9D,TD,JD,JC,QD,KD,KC {REST}")
FOUR = whole_deck(
    "rules=classic hands=2H,2C,3H,3C,4H,4C,6H,6C,7H,8H,KH/2S,2D,3D,4D,5S,6D,7D,8D,TS,JH,QH/"
    "AS,AH,AD,3S,5D,7S,9S,9C,JD,QD,KC/AC,8C,9D,TH,TD,TC,JC,QS,QC,KS,KD "
    "floor=5H,7C,9H houses=11@1:5C,6S,JS;12@1:4S,8S bonus=50/100 lead=-98"
)
MANY_OFFERS = whole_deck(
    "hands=2H,3H,3C,4H,6H,7H,8H,9H,TH,JH,QH,KH/2S,2D,3D,4D,5S,6D,7D,8D,TS,TC,JC,QC "
    "floor=4C,5H,6C,7S,8C,KD"
)
LAST_MOVES = whole_deck("hands=2H/3C floor=KD,9S houses=9@1:4S,5C last=0 taken=TS,JS/8S,7S,6S")
LARGE_PILE = whole_deck(f"hands=2H/3C floor=KD taken={write_cards(DECK[12:48])}/")
FULL_TASKS = [
    *("lessons/values/first-match/", "lessons/values/value-of-a-queen/", "puzzles/a1872a3f/"),
    *("lessons/building/?step=3", "lessons/scoring/count-the-deal/", "lessons/baazi/nearly/"),
]

# What is covered, out of view, too small or cut off. A card of the hand may lie under the next row,
# as long as its value and suit show.
FAULTS = """async () => {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame); // offers.js answers a resize by then
  const faults = [];
  const name = (each) => each.dataset.place || each.id || each.className || each.textContent;
  const parts = `#table :is(.card[data-place], .house, .actions > :not(.absent), .offer,
    .hint-button), #table:not(.silent) .talk, .bar > *, .game .sitter img`;
  for (const each of document.querySelectorAll(parts)) {
    if (!each.offsetParent) continue;
    const { x, y, width, height, right, bottom } = each.getBoundingClientRect();
    const depth = each.matches(".hand .card") ? 0.5 : 0.8;
    const spots = [[0.2, 0.2], [0.8, 0.2], [0.2, depth], [0.8, depth]];
    const found = spots.map(([i, j]) => document.elementFromPoint(x + i * width, y + j * height));
    if (x < -1 || y < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`${name(each)} is out of view`);
    else if (!found.every((spot) => (each.closest(".sitter") ?? each).contains(spot)))
      faults.push(`${name(each)} is covered`);
    if (each.matches("label, .button") && Math.min(width, height) < 24)
      faults.push(`${name(each)} is too small`);
    if (each.matches(".button") && each.scrollWidth > each.clientWidth + 1)
      faults.push(`${name(each)} is cut off`);
  }
  for (const said of document.querySelectorAll("#table .said")) {
    if (said.offsetWidth > said.parentElement.clientWidth + 1)
      faults.push(`${said.textContent} is cut off`);
  }
  for (const { firstChild: text } of document.querySelectorAll("#table .sheet thead bdi")) {
    const word = new Range();
    word.selectNode(text);
    if (!text.data.includes(" ") && word.getClientRects().length > 1)
      faults.push(`${text.data} is split`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const below = !document.querySelector(".lab") && scrollHeight > innerHeight;
  return scrollWidth > innerWidth || below ? [...faults, "the page scrolls"] : faults;
}"""


def states_of_a_game(phone, game):
    """Yields a name while that state is showing. None has more than eight things on the floor."""
    deal_by_hand(TWO)
    phone.open(game).page.check("#card-KH")
    yield "eight things, and an offer"
    phone.page.check("#house-12")
    yield "a house's cards, and no offer"
    deal_by_hand(FOUR)
    phone.open(game).page.check("#card-4H")
    yield "four players, and two offers"
    phone.play("throw 2H")
    yield "four players' moves"
    deal_by_hand(LAST_MOVES)
    phone.open(game).play("throw 2H")
    yield "the result"
    phone.onward()
    yield "the score sheet"


def fullest_states(phone, language):
    """Yields a name while that state is showing."""
    game = phone.open(f"/{language}/play/").click("main button").page.url
    Player.objects.update(counting=True, warnings=False)
    for name, position in [("two players", TWO), ("three rows", THREE_ROWS)]:
        deal_by_hand(position)
        phone.open(game).send("take KH 5H,7C,#11")
        yield f"{name}, a refusal and the counting aid"
    deal_by_hand(FOUR)
    phone.open(game).play("throw 2H")
    yield "four players' moves and the counting aid"
    phone.click("#do-hint").click("#do-hint")
    yield "four players, a hint and the counting aid"
    Player.objects.update(counting=False)
    phone.open(game)
    yield "four players"
    deal_by_hand(MANY_OFFERS)
    phone.open(game).page.check("#card-4H")
    yield "a card with many moves"
    Player.objects.update(knows_seep=True)
    yield from (f"I know Seep: {name}" for name in states_of_a_game(phone, game))
    Player.objects.update(knows_seep=False, real_table=True)
    Baazi.objects.update(outcome="")
    deal_by_hand(TWO)
    phone.open(game)
    yield "the real table"
    deal_by_hand(LARGE_PILE)
    phone.open(game).play("throw 2H").onward()
    yield "a large pile to count"
    phone.onward()
    yield "the score sheet"
    Baazi.objects.update(outcome="")
    deal_by_hand(FOUR)
    phone.open(game).play("throw 2H")
    Baazi.objects.update(outcome=Baazi.Outcome.GIVEN_UP)
    phone.open(f"{game.replace('/play/', '/review/')}1/1/")
    yield "a review for four"
    phone.open(f"/{language}/lab/?{urlencode({'position': TWO, 'move': 'take KH 5H'})}")
    yield "the lab"
    for address in FULL_TASKS:
        phone.open(f"/{language}/{address}")
        yield address
