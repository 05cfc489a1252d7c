"""A seat goes to another device: its own player moves it, or a host hands it over."""

from msgspec.structs import replace

from tablee_proto.refusal import Code, Refused
from tablee_proto.table_code import read_code
from tablee_proto.wire.requests import Claim
from tablee_session.table import hosting, seating
from tablee_session.table.model import CommandHistory, Holder, Player, Table


def claim(table: Table, wish: Claim, claimant: Holder, now_ms: int) -> bool:
    """True if a host handed the seat over, so that its new holder may be anyone.

    A code that is too old gives no seat, and is withdrawn. Store that before refusing, or a copy of
    the claim could still succeed by another replica's clock.
    """
    code = read_code(wish.move_code)
    for player in table.players:
        offer = player.offer
        if offer and offer.code == code and _stands(table, player):
            player = replace(player, offer=None)
            table.put(player)
            if now_ms >= offer.expires_at:
                return False
            if player.holder:
                hosting.pass_seat(table, player, claimant, offer.made_by)
            elif wish.own:
                raise Refused(Code.ILLEGAL, "this code is for a bot's seat: claim it with a name")
            else:
                player = seating.replace_bot(table, player, wish.name or player.name)
            # The claimant may be the same device, and resend commands that have already counted.
            fresh = CommandHistory(forgotten_version=table.version)
            table.histories = {**table.histories, claimant: fresh}
            if offer.made_by == player.holder:
                table.put(replace(player, holder=claimant))
                return False
            _hand_over(table, replace(player, holder=claimant))
            return True
    raise bad_code()


def give_back(table: Table, present: frozenset[str]) -> Player | None:
    """Returns one lent seat to its host, if that host is back."""
    player = hosting.call_in_loan(table, present)
    return player and _hand_over(table, player)


def bad_code() -> Refused:
    return Refused(Code.FORBIDDEN, "this move code is wrong, used or too old")


def withdraw_offers(table: Table, present: frozenset[str]) -> None:
    """Withdraws a host's code once the seat's device is back, or that host has lost the role."""
    for player in table.players:
        is_hosts = player.offer and player.offer.made_by != player.holder
        if is_hosts and (player.holder in present or not _stands(table, player)):
            table.put(replace(player, offer=None))


def _stands(table: Table, player: Player) -> bool:
    assert player.offer
    return player.offer.made_by == player.holder or table.may_manage(player.offer.made_by)


def _hand_over(table: Table, player: Player) -> Player:
    if player.stand_in:
        player = seating.end_stand_in(table, player)
    player = replace(
        player, offer=None, handovers=player.handovers + 1, handed_over_at=table.version
    )
    table.put(player)
    return player
