from games.payday.tests.position import BOX
from tablee_payday import GAME, savings
from tablee_rules.engine import Draws


def test_the_previewed_interest_is_right_for_every_amount_on_offer():
    state = GAME.set_up(BOX, GAME.options_type(), [0, 1], Draws(bytes(32)))
    player = state.players[0]
    for balance in range(0, 1_700, 50):
        player.savings = balance
        for action in savings.actions(state, 0, cash_wanted=0):
            sign = 1 if action.command["type"] == "deposit" else -1
            scale = action.preview["interest_from"]
            for amount in action.choices["amount"]:
                shown = scale[max(start for start in scale if start <= amount)]
                assert shown == savings.interest_on(BOX, balance + sign * amount)
