"""Tables as release 0.2.0 stored them. Only the roles were kept differently."""

import msgspec
from msgspec import Struct

from tablee_session.table import hosting
from tablee_session.table.hosting import FROM_THE_START
from tablee_session.table.model import Holder, Host, Loan, Role, Table


class _Seat(Struct):
    seat: int
    holder: Holder | None = None
    # A host's token with no seat, which was seen on the same device.
    on_device_of: Holder | None = None
    # The host whose seat this was until an acting host handed it over.
    taken_from: Holder | None = None


class _Roles(Struct):
    players: list[_Seat] = []
    hosts: list[Holder] = []
    acting_host: Holder | None = None
    shared_screen: Holder | None = None


def upgrade(data: bytes) -> Table:
    fields = msgspec.msgpack.decode(data)
    old, table = msgspec.convert(fields, _Roles), msgspec.convert(fields | {"hosts": []}, Table)
    for host in old.hosts:
        beside = [one.holder for one in old.players if one.holder and one.on_device_of == host]
        table.hosts += (Host((host, *beside), Role.HOST, FROM_THE_START),)
    if old.shared_screen:
        hosting.appoint(table, old.shared_screen, Role.SCREEN, FROM_THE_START)
    if old.acting_host:
        hosting.appoint(table, old.acting_host, Role.ACTING)
    for player in old.players:
        # Format 2 did not keep a taken seat's old token, so the host's token becomes the loan's
        # owner. It can own only one loan, since a token holds one seat.
        owner = player.taken_from
        is_lent = owner in old.hosts and all(loan.owner != owner for loan in table.loans)
        if owner and player.holder and is_lent:
            table.loans += (Loan(player.seat, owner, table.version),)
            hosting.appoint(table, player.holder)
    return table
