"""What comes in the box: the board, the cards and the figures, read from `data/`."""

from enum import StrEnum
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import asdict, replace

from tablee_franchises.options import HouseRules
from tablee_rules.engine import Edition, editions_in


class MoneySquare(StrEnum):
    SALARY = "salary"
    CHANCE = "chance"
    EXPENSE = "expense"


class Board(Struct, frozen=True):
    extra_rolls: list[int]
    services: list[int]
    money_track: list[MoneySquare]
    sectors: list[str]
    prices: dict[int, int]
    # By the number of players, the square of each. Without it, all start on square 0.
    starts: dict[int, list[int]] = {}


class Card(Struct, frozen=True):
    id: str
    amount: int
    to_rival: bool = False


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """The figures and rulings in force. data/ explains them, and a limit of 0 is none."""

    service: int
    resale_percent: int
    opening: int
    closing: int
    business_worth: int
    level_worth: int
    upgrade: int
    top_level: int
    discount_percent_per_branch: int
    top_discount_percent: int
    brand: int
    businesses_for_brand: int
    consumption_percent: int
    brand_bonus_percent: int
    bonus_percent_per_level: int
    offers_per_turn: int
    orders_per_turn: int
    shares_per_order: int
    shares_per_brand: int
    market_seconds_per_turn: int
    brand_base_cents: int
    brand_cents_per_business: int
    brand_cents_per_level: int
    offers_replace: bool = False
    asking_prices: bool = False
    brand_names: bool = False
    closing_bell: bool = False
    purchases_per_turn: int = 0
    long_game_rounds: int = 0
    long_game_orders: int = 0
    buying_limit: int = 0
    jumps_at_the_bell: bool = False
    reservations: bool = False
    brand_skips_second_hand: bool = False
    # These always come from the table's house rules.
    starting_cash: int = 0
    salary: int = 0
    bonus_percent_per_branch: int = 0
    rent_percent: int = 0
    premises_for_sale: bool = True
    round_prices: bool = False
    rescue_loans: bool = False
    one_throw: bool = False
    turns_end_themselves: bool = False
    trade_any_time: bool = False
    dividend_percent: int = 0
    tips: bool = False


class Box:
    """One edition's board, cards and terms under a table's house rules, and what follows."""

    def __init__(self, edition: Edition, rules: HouseRules) -> None:
        board = edition.read("board.toml", Board)
        self.board = replace(board, sectors=board.sectors[: rules.sectors])
        self.decks = edition.read("cards.toml", dict[MoneySquare, list[Card]])
        self.terms = _terms_under(rules, edition.read("terms.toml", Terms))
        self.outer_squares = len(board.prices) + len(board.extra_rolls) + len(board.services)


def _terms_under(rules: HouseRules, printed: Terms) -> Terms:
    chosen = {name: value for name, value in asdict(rules).items() if hasattr(printed, name)}
    if 0 < printed.long_game_rounds < rules.rounds:
        chosen["orders_per_turn"] = printed.long_game_orders
    if not (rules.tips or rules.trade_any_time):
        chosen["buying_limit"] = 0
    if not rules.tips:
        chosen["reservations"] = False
    return replace(printed, **chosen)


EDITIONS = editions_in(files(__package__) / "data")
