"""The order in which to auction cards, when the sale that makes the seller solvent is the last."""

from collections.abc import Mapping

from tablee_payday.box import CardId


def best_order(gains: Mapping[CardId, int], deficit: int) -> list[CardId]:
    """The cards to auction, in the order that brings in most.

    First come those that raise most while still leaving a deficit, and then the dearest card.
    """
    if not gains or deficit <= 0:
        return []
    *cheaper, dearest = sorted(gains, key=gains.__getitem__)
    by_total: dict[int, list[CardId]] = {0: []}
    for card in cheaper:
        for total, cards in list(by_total.items()):
            if total + gains[card] < deficit:
                by_total.setdefault(total + gains[card], [*cards, card])
    return [*by_total[max(by_total)], dearest]
