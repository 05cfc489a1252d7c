"""The figures that come with an action, to show what it would do."""

from typing import NotRequired, TypedDict

from tablee_rules.engine import Seat


class OpeningPreview(TypedDict):
    # What a visitor would pay, in a sector that is new to the player.
    consumption: int
    # By sector that they are in already: how many businesses it would have, and that payment.
    networks: NotRequired[dict[str, tuple[int, int]]]


class UpgradePreview(TypedDict):
    consumption: int


class BrandPreview(TypedDict):
    # By square, what a visitor would pay.
    shops: dict[int, int]
    # What the dearest of those shops takes now, and what it would take with the brand.
    best_visit: tuple[int, int]


class PremisesPreview(TypedDict):
    rent: int
    tenant: NotRequired[Seat]


class AskingPreview(TypedDict):
    # What a hard bot would ask.
    suggested: int
