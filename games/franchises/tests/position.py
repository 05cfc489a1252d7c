"""Sets up a position of Franchises in a line or two, and plays it with loaded dice."""

import json
from contextlib import contextmanager

import msgspec

from tablee.testing.wire import previews
from tablee_franchises import GAME, networks
from tablee_franchises.state import Business, Listing
from tablee_proto.symbols import COMPANIES
from tablee_proto.v1.market_pb2 import Exchange, Quotes
from tablee_proto.v1.rules_pb2 import Showing, Step
from tablee_rules.engine import Draws, Jump, News, Play, views, waking
from tablee_rules.engine.effects import Effects
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices
from tests.rules import wire
from tests.rules.boxes import latest_box

BOX = latest_box(GAME)
ANA, BEN, CLEO, DAN = range(4)
START = 60_000
# By price, its square.
AT = {price: square for square, price in BOX.board.prices.items()}


class LoadedDraws(Draws):
    coming: list[int] = msgspec.field(default_factory=list)

    def below(self, bound):
        return self.coming.pop(0) if self.coming else super().below(bound)


class Position:
    """Ana is about to roll, all pawns are on square 0, and every company is at $100."""

    def __init__(self, players=3, seed=0, edition=None, **options):
        seats = list(range(players)) if isinstance(players, int) else players
        self.match = Match.set_up(
            GAME, json.dumps(options).encode(), bytes([seed] * 32), seats, edition
        )
        self.match.common.draws = self.draws = LoadedDraws(self.match.common.draws.seed)
        self.state = self.match.state
        self.players = self.state.players
        for player in self.players.values():
            player.square = 0
        self.quotes = dict.fromkeys(COMPANIES, 10_000)
        self.now = 0
        self.signal(Signal.START)

    # Setting up

    def own(self, seat, *squares):
        for square in squares:
            self.state.premises[square].owner = seat
        return self._revalue(seat)

    def run(self, seat, *squares, sector="bakery", level=0):
        for square in squares:
            self.state.premises[square].business = Business(seat, sector, level, 0)
        return self._revalue(seat)

    def brand(self, seat, sector="bakery", cents=2_200):
        symbol = f"{sector[:3].upper()}{seat}"
        self.players[seat].brands[sector] = symbol
        self.state.listings[symbol] = Listing([])
        self.quotes[symbol] = cents
        return self._revalue(seat)

    def hold(self, seat, symbol, quantity, paid=0):
        self.players[seat].shares[symbol], self.players[seat].paid[symbol] = quantity, paid
        return self

    def with_cash(self, seat, cash):
        self.players[seat].cash = cash
        return self

    def in_last_round(self):
        self.state.round = self.state.rounds
        return self

    def on_turn(self, seat):
        self.state.turn.seat = seat
        return self

    def rolled(self):
        """The turn's dice are used, to no effect."""
        turn = self.state.turn
        turn.has_moved, turn.white_owed, turn.black_owed = True, False, False
        return self

    def tip(self, seat, symbol="ZEF", percent=30):
        self.state.tips[seat] = Jump(symbol, percent)
        self.match.common.awaits_news = False
        return self

    def _revalue(self, seat):
        networks.revalue(Play(self.state, self.match.common, self.now, Prices(), Effects()), seat)
        return self

    # Playing

    def send(self, kind, by=None, **fields):
        return self.play(msgspec.convert({"type": kind, **fields}, GAME.command_type), by)

    def play(self, command, by=None):
        return self._enter(Entry(0, self.now, self.turn if by is None else by, command=command))

    def signal(self, signal):
        return self._enter(Entry(0, self.now, signal=signal))

    def news(self, tips, jumps=()):
        """Each tip, and each jump of the round before, as (symbol, percent)."""
        news = News([Jump(*jump) for jump in jumps], [Jump(*tip) for tip in tips])
        return self._enter(Entry(0, self.now, signal=Signal.NEWS, news=news))

    def white(self, first, second):
        self.draws.coming = [first - 1, second - 1]
        return self.send("roll_white")

    def land(self, square):
        self.players[self.turn].square = (square - 3) % 40
        return self.white(1, 2)

    def black(self, die, *draws):
        self.state.turn.has_moved = True
        self.draws.coming = [die - 1, *draws]
        return self.send("roll_black")

    def draw(self, deck, card, rival=0):
        index = [each.id for each in BOX.decks[deck]].index(card)
        return self.black(BOX.board.money_track.index(deck), index, rival)

    def end_turn(self):
        return self.rolled().send("end_turn")

    def end_round(self):
        """Skips to the round's last turn, and ends it."""
        return self.on_turn(self.state.playing()[-1]).end_turn()

    def go_bankrupt(self):
        return self.with_cash(self.turn, -1).rolled().send("go_bankrupt")

    def advice(self, style, seat=None):
        seat = self.turn if seat is None else seat
        return waking.bot_entry(self.match, seat, style, Prices(self.quotes), 0, self.now).command

    @contextmanager
    def refused(self, code):
        before = self.match.packer.pack(None, None, self.state)
        with wire.refused(code):
            yield
        assert self.match.packer.pack(None, None, self.state) == before

    def _enter(self, entry):
        self.events = json.loads(views.encode(self.match.play(entry, Prices(self.quotes)).events))
        return self

    # Looking

    @property
    def turn(self):
        return self.state.turn.seat

    @property
    def view(self):
        return json.loads(views.encode(views.whole_view(self.match)))

    @property
    def result(self):
        return self.match.common.result

    @property
    def exchange(self):
        views.describe_market(self.match, exchange := Exchange())
        return exchange

    @property
    def transfers(self):
        """Those of the last move."""
        return [
            (event["from"], event["to"], event["amount"], event["reason"])
            for event in self.events
            if event["type"] == "transfer"
        ]

    def cash(self, seat):
        return self.players[seat].cash

    def owner(self, square):
        return self.state.premises[square].owner

    def business(self, square):
        return self.state.premises[square].business

    def actions(self, seat=None):
        """By type."""
        offered = json.loads(views.encode(self.match.actions(self.turn if seat is None else seat)))
        return {action["command"]["type"]: action for action in offered}

    def hand(self, seat=None):
        """All that the seat's own screen is sent."""
        views.describe_seats(self.match, (showing := Showing()).private_views)
        return json.loads(showing.private_views[self.turn if seat is None else seat])

    def blocked(self, seat=None):
        """By type, the reason."""
        blocked = self.hand(seat).get("blocked", [])
        return {action["command"]["type"]: action["reason"] for action in blocked}

    def preview(self, kind=None, by=None, **fields):
        """Without a command, that of doing nothing."""
        quotes = Quotes(prices=views.encode(self.quotes))
        moment = Step(state=self.match.dump(), now_ms=self.now, quotes=quotes)
        command = kind and {"type": kind, **fields}
        return previews(GAME, moment, self.turn if by is None else by, [command])[0]

    def finances(self, seat=None):
        return self.preview(by=seat)["after"]
