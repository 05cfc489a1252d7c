"""A position in a line, and moves with chosen dice. Each move stores and reloads the state."""

from collections import Counter

import msgspec
import pytest

from tablee_payday import GAME
from tablee_payday.decisions import Offer
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Draws, steps, views
from tablee_rules.engine.codec import codec_of, read
from tablee_rules.engine.common import Driver
from tablee_rules.engine.log import Entry, Seating, Signal
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices
from tests.rules.boxes import latest_box

BOX = latest_box(GAME)
ANNE, BOB, CLEO, DAN = range(4)
FINISHED = {"day": 31, "month": 2, "finished": True}
# Bought for 1,050: the bank gives 525, and bids start at 550.
PINBALL = "pinball_machine"
DEBTOR = {"cash": 0, "new_loans": 2, "deals": [PINBALL]}


class LoadedDice(Draws):
    faces: list[int] = []  # noqa: RUF012 (msgspec copies it)

    def below(self, bound):
        assert self.faces, "the die was rolled once too often"
        self.count += 1
        return self.faces.pop(0) - 1

    def shuffle(self, items):
        Draws(self.seed).shuffle(items)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def check_cash_and_cards(state):
    for seat, player in state.players.items():
        assert player.cash >= state.bids.get(seat, 0)
        assert min(player.savings, player.old_loans, player.new_loans, state.pot) >= 0
    cards = [decision.card for decision in state.pending.values() if isinstance(decision, Offer)]
    for name, pile in state.piles.items():
        assert set(pile.cards + pile.discards) <= set(BOX.piles[name])
        cards += pile.cards + pile.discards
    for player in state.players.values():
        cards += player.deals + player.insurance + player.mail
    assert Counter(cards) == Counter(list(BOX.cards))


class Position:
    """`Position({"cash": 50}, {"day": 9}, top=["lighthouse"])`: Anne is to roll.

    There are at least two players. `top` gives the next cards to be drawn. Unless
    `players_throw` is set, a move takes all the dice that follow from it.
    """

    def __init__(self, *players, pot=0, top=(), edition=None, **options):
        options.setdefault("players_throw", False)
        players = [*players, {}, {}][: max(2, len(players))]
        seats = list(range(len(players)))
        self.match = Match.set_up(GAME, msgspec.json.encode(options), bytes(32), seats, edition)
        self.state.pot = pot
        for seat, fields in enumerate(players):
            for name, value in fields.items():
                if isinstance(value, list):
                    value = [self._take(card) for card in value]
                setattr(self.state.players[seat], name, value)
        for card in reversed(top):
            self._pile_of(card).cards.append(self._take(card))
        self._play(Entry(0, 0, signal=Signal.START))

    @property
    def state(self):
        return self.match.state

    @property
    def view(self):
        return as_json(views.whole_view(self.match))

    @property
    def pending(self):
        return {int(seat): asked["type"] for seat, asked in self.view["pending"].items()}

    @property
    def transfers(self):
        return self.told("transfer", "from", "to", "amount", "reason")

    def each(self, field):
        return [player[field] for player in self.view["players"].values()]

    def player(self, seat=ANNE):
        return self.view["players"][str(seat)]

    def you(self, seat):
        views.describe_seats(self.match, private_views := {})
        return msgspec.json.decode(private_views[seat])

    def offered(self, seat, kind):
        return [action for action in self.you(seat)["actions"] if action["command"]["type"] == kind]

    def action(self, seat, kind):
        (action,) = self.offered(seat, kind)
        return action

    def blocked(self, seat, kind):
        (action,) = (a for a in self.you(seat)["blocked"] if a["command"]["type"] == kind)
        return action

    def advice(self, seat=ANNE):
        return self.you(seat)["advice"]

    def previews(self, seat, commands):
        text = msgspec.json.encode(commands)
        request = pb.PreviewRequest(state=self.match.dump(), seat=seat, commands=text)
        return msgspec.json.decode(steps.preview(GAME, request))

    def preview(self, seat, kind, **fields):
        return self.previews(seat, [{"type": kind, **fields}])[0]

    def discards(self, pile):
        return self.state.piles[pile].discards

    def told(self, kind, *fields):
        """The last move's events of a kind, or just these fields of them."""
        events = [event for event in self.events if event["type"] == kind]
        return [tuple(event.get(f) for f in fields) for event in events] if fields else events

    def do(self, seat, kind, dice=(), **fields):
        text = msgspec.json.encode({"type": kind, **fields})
        command = read(codec_of(GAME).command, text, "command")
        return self._play(Entry(0, 0, seat, command=command), dice)

    def roll(self, *dice):
        return self.do(self.state.turn, "roll", dice)

    def land_on(self, day, *dice):
        self.state.players[self.state.turn].day = day - 1
        return self.roll(1, *dice)

    def time_out(self, seat, *dice):
        answer = GAME.silent_answer(self.state, seat)
        return self._play(Entry(0, 0, seat, command=answer, signal=Signal.SILENCE), dice)

    def hand_to_another(self, seat):
        seating = Seating(seat, Driver.PERSON, new_holder=True)
        return self._play(Entry(0, 0, signal=Signal.HAND_OVER, drivers=[seating]))

    def last_round(self):
        return self.signal(Signal.LAST_ROUND)

    def signal(self, signal):
        return self._play(Entry(0, 0, signal=signal))

    def refusal(self, seat, kind, **fields):
        before = self.match.dump()
        with pytest.raises(Refused) as refused:
            self.do(seat, kind, **fields)
        assert self.match.dump() == before
        return refused.value.code

    def _play(self, entry, dice=()):
        draws = self.match.common.draws
        self.match.common.draws = loaded = LoadedDice(draws.seed, faces=list(dice))
        try:
            self.events = as_json(self.match.play(entry, Prices()).events)
        finally:
            self.match.common.draws = draws
        assert not loaded.faces, "some dice were not rolled"
        self.match = Match.load(GAME, self.match.dump())
        check_cash_and_cards(self.state)
        return self

    def _pile_of(self, card):
        return next(self.state.piles[name] for name, cards in BOX.piles.items() if card in cards)

    def _take(self, card):
        self._pile_of(card).cards.remove(card)
        return card


def auction(*bidders, **options):
    """Anne, deep in debt on payday, has just put her pinball machine up."""
    return Position(DEBTOR, *bidders, **options).land_on(31).do(ANNE, "auction", card=PINBALL)
