import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, DAN, START, Position
from tablee.in_process import Room
from tablee_franchises import GAME
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import waking


def test_the_white_dice_move_the_pawn_by_their_sum_on_the_outer_track_alone():
    game = Position().white(3, 4)
    assert game.events == [{"type": "roll", "seat": ANA, "dice": [3, 4], "square": 7}]
    assert (game.players[ANA].square, game.players[ANA].money_square) == (7, 0)


def test_an_outer_lap_pays_nothing():
    game = Position().land(1)
    assert (game.players[ANA].square, game.cash(ANA)) == (1, START)


@pytest.mark.parametrize("square", [5, 15, 25])
def test_a_service_costs_700(square):
    assert Position().land(square).transfers == [(ANA, "bank", 700, "service")]


def test_a_rivals_business_is_paid_at_once_to_its_operator_not_to_the_owner():
    game = Position().own(CLEO, AT[10_000]).run(BEN, AT[10_000]).land(AT[10_000])
    assert game.transfers == [(ANA, BEN, 2_000, "consumption")]


def test_ones_own_business_and_a_rivals_empty_premises_cost_nothing():
    assert Position().run(ANA, 7).land(7).transfers == []
    assert Position().own(BEN, 7).land(7).transfers == []


def test_an_owner_pays_their_tenant_like_any_visitor():
    assert Position().own(ANA, 1).run(BEN, 1).land(1).transfers == [(ANA, BEN, 800, "consumption")]


def test_plus_one_owes_another_white_roll_as_often_as_it_happens():
    game = Position().white(4, 6).black(6)
    for _ in range(4):
        with game.refused("illegal"):
            game.send("end_turn")
        game.white(5, 5)
    game.white(1, 2)
    assert game.players[ANA].square == 13
    assert "roll_white" not in game.actions()


def test_plus_one_does_not_give_the_black_die_back():
    game = Position().white(4, 6).black(6).white(1, 1)
    with game.refused("illegal"):
        game.send("roll_black")


def test_a_double_gives_no_other_roll():
    game = Position().white(2, 2)
    with game.refused("illegal"):
        game.send("roll_white")


def test_the_black_die_waits_for_the_first_white_roll_but_not_for_the_others():
    game = Position()
    with game.refused("illegal"):
        game.send("roll_black")
    assert {"roll_white", "roll_black"} <= set(game.white(4, 6).actions())


def test_the_black_die_moves_on_the_money_track_alone():
    game = Position().white(1, 2).black(6)
    assert game.events[0] == {"type": "roll", "seat": ANA, "dice": [6]}
    assert (game.players[ANA].square, game.players[ANA].money_square) == (3, 6)


@pytest.mark.parametrize(
    ("start", "die", "salaries"),
    [(0, 6, 1), (5, 2, 1), (11, 1, 1), (9, 6, 1), (0, 5, 0), (6, 1, 0)],
)
def test_reaching_or_passing_a_salary_square_pays_6000_but_leaving_it_does_not(
    start, die, salaries
):
    game = Position()
    game.players[ANA].money_square = start
    assert game.black(die).transfers.count(("bank", ANA, 6_000, "salary")) == salaries
    assert game.players[ANA].money_square == (start + die) % 12


def test_a_salary_square_draws_no_card():
    assert [event["type"] for event in Position().black(6).events] == ["roll", "transfer"]


def test_a_chance_card_is_paid_by_the_bank():
    game = Position().draw("chance", "lottery_jackpot")
    card = {"type": "card", "seat": ANA, "deck": "chance", "card": "lottery_jackpot"}
    assert game.events[1] == card | {"amount": 10_000}
    assert game.transfers == [("bank", ANA, 10_000, "card")]


def test_a_card_worth_nothing_is_shown_and_moves_no_money():
    game = Position().draw("chance", "empty_scratch_card")
    assert (game.events[1]["amount"], game.transfers) == (0, [])


def test_an_expense_card_is_paid_to_the_bank():
    assert Position().draw("expense", "tax_audit").transfers == [(ANA, "bank", 3_500, "card")]


def test_on_some_chance_cards_the_bank_pays_a_rival_and_the_player_gets_nothing():
    game = Position().draw("chance", "lent_lucky_ticket", rival=1)
    assert game.events[1]["rival"] == CLEO
    assert game.transfers == [("bank", CLEO, 3_000, "card")]


def test_some_expense_cards_pay_a_rival():
    assert Position().draw("expense", "lost_bet").transfers == [(ANA, BEN, 500, "card")]


def test_the_rival_is_drawn_among_those_still_playing():
    def rival(draw):
        game = Position(4).send("resign", by=BEN)
        return game.draw("expense", "lost_bet", draw).events[1]["rival"]

    assert [rival(0), rival(1)] == [CLEO, DAN]


def test_cards_can_repeat():
    game = Position()
    cards = [game.black(1, 7).events[1]["card"], game.end_turn().black(1, 7).events[1]["card"]]
    assert cards[0] == cards[1]


def test_a_turn_needs_both_the_white_dice_and_the_black_die():
    game = Position()
    with game.refused("illegal"):
        game.send("end_turn")
    game.white(1, 2)
    with game.refused("illegal"):
        game.send("end_turn")
    assert game.black(6).send("end_turn").turn == BEN


def test_rolling_never_ends_a_turn_and_waiting_never_skips_one():
    game = Position().white(1, 2).black(6)
    assert game.turn == ANA
    assert waking.wake_at(game.match, game.now) is None


def test_a_compulsory_payment_may_overdraw():
    assert Position().with_cash(ANA, 100).land(5).cash(ANA) == -600


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("roll_white", {}),
        ("roll_black", {}),
        ("end_turn", {}),
        ("go_bankrupt", {}),
        ("buy_premises", {}),
        ("open_business", {"sector": "cinema"}),
        ("upgrade", {}),
        ("create_brand", {"sector": "bakery"}),
        ("offer_premises", {"amount": 1}),
        ("offer_business", {"square": 3, "amount": 1}),
        ("sell_premises", {"square": 1}),
        ("close_business", {"square": 1}),
        ("buy_shares", {"symbol": "ZEF", "quantity": 1}),
        ("sell_shares", {"symbol": "ZEF", "quantity": 1}),
    ],
)
def test_all_but_an_answer_and_resigning_wait_for_ones_own_turn(kind, fields):
    game = Position().own(BEN, 1).run(BEN, 1, 2).run(CLEO, 3).hold(BEN, "ZEF", 5)
    assert list(game.actions(BEN)) == ["resign"]
    with game.refused("not_your_turn"):
        game.send(kind, by=BEN, **fields)


def test_no_bot_moves_while_a_person_reads_their_square_or_their_card():
    room = Room(GAME, {ANA: pb.DRIVER_PERSON, BEN: pb.DRIVER_HARD})
    for roll in "roll_white", "roll_black":
        while any(action.command["type"] == roll for action in room.match.actions(ANA)):
            assert not room.move(ANA, {"type": roll}).wake_at_ms
    assert room.move(ANA, {"type": "end_turn"}).wake_at_ms
