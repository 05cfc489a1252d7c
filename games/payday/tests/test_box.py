from collections import Counter

import pytest

from games.payday.tests.position import ANNE, BOX, Position
from tablee_payday import GAME, piles
from tablee_proto.refusal import Refused
from tablee_rules.engine import Draws

VIEW = Position().view


def figures(kind, *fields):
    cards = [card for card in VIEW["cards"].values() if card["kind"] == kind]
    return [tuple(card[f] for f in fields) if fields[1:] else card[fields[0]] for card in cards]


def test_everyone_starts_on_depart_with_1500_and_the_first_seat_rolls():
    game = Position({}, {}, {})
    assert game.each("cash") == [1500] * 3
    assert game.each("day") == game.each("savings") == game.each("loans") == [0] * 3
    assert game.each("month") == [1] * 3
    assert (game.view["turn"], game.view["pot"], game.pending) == (ANNE, 0, {ANNE: "roll"})


def test_the_game_is_for_two_to_six_players():
    assert (GAME.min_seats, GAME.max_seats) == (2, 6)


def test_the_players_agree_on_the_months_which_are_two_unless_they_say():
    assert (VIEW["months"], Position(months=12).view["months"]) == (2, 12)


def test_a_countdown_can_be_as_short_as_a_second():
    game = Position(answer_seconds=1).land_on(30)
    assert game.view["deadline"] == 1_000


@pytest.mark.parametrize("options", [{"months": 0}, {"months": 13}, {"answer_seconds": -1}])
def test_an_option_out_of_bounds_is_refused(options):
    with pytest.raises(Refused, match="bad_request"):
        Position(**options)


def test_each_pile_is_shuffled_by_the_seed():
    first, second = (piles.shuffled(BOX, Draws(bytes([n]) * 32)) for n in (1, 2))
    assert [len(pile.cards) for pile in first.values()] == [20, 10, 10]
    assert all(first[name].cards != second[name].cards for name in first)


def test_the_calendar_has_the_boards_squares():
    days = {}
    for day, square in VIEW["calendar"].items():
        days.setdefault((square["kind"], square.get("cards")), []).append(int(day))
    assert days == {
        ("start", None): [0],
        ("mail", 1): [1, 11, 18, 24],
        ("mail", 2): [5, 27],
        ("mail", 3): [3, 16],
        ("deal", None): [4, 12, 17, 25],
        ("sale", None): [9, 20, 23, 29],
        ("event", None): [13, 22],
        ("sunday", None): [7, 14, 21, 28],
        ("prize", None): [2],
        ("expense", None): [6, 15, 19],
        ("election", None): [8],
        ("birthday", None): [10],
        ("clock_change", None): [26],
        ("lottery", None): [30],
        ("payday", None): [31],
    }


def test_there_are_ten_deals():
    assert figures("deal", "price", "value", "commission") == [
        (450, 1200, 100),
        (600, 1650, 50),
        (1000, 1800, 100),
        (1050, 1800, 150),
        (2100, 4200, 200),
        (2400, 3600, 150),
        (2850, 3600, 300),
        (3000, 4500, 450),
        (3300, 4800, 350),
        (4500, 7500, 300),
    ]


def test_there_are_ten_events():
    assert figures("windfall", "amount") == [100, 200, 300, 500, 800]
    assert figures("mishap", "amount") == [50, 100, 200, 300, 500]


def test_there_are_twenty_mail_cards():
    kinds = Counter(card["kind"] for card in VIEW["cards"].values())
    assert (kinds["postcard"] + kinds["advert"], kinds["gamble"]) == (4, 2)
    assert figures("bill", "amount") == [50, 100, 200, 300]
    assert figures("doctor", "by_die") == [[50, 100, 200, 300, 400, 450]] * 3
    assert figures("garage", "by_die") == [[100, 150, 250, 300, 400, 450]] * 3
    assert figures("holiday", "by_die") == [[100, 150, 200, 250, 300, 400]] * 2
    assert figures("insurance", "price", "covers") == [(200, "doctor"), (250, "garage")]
