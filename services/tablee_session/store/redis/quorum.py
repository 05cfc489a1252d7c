"""How many replicas must hold a write, so that whichever is promoted has it.

One is not enough: when a replica is promoted beside a living primary, the other replica goes on
confirming that primary's writes, which are then thrown away. So a write waits for all of them, and
makes do with fewer only once those who elect primaries say that the missing one was not promoted.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, TypeVar

from tablee_session.store.redis.dialer import RedisDialer
from tablee_session.store.redis.info import Info, replica_offsets
from tablee_session.store.redis.topology import SlotMap, survey_cluster, survey_sentinel
from tablee_session.store.redis.url import Address

T = TypeVar("T")

# Whether a server is still a primary of the slot map, with no successor on the way.
Vouch = Callable[[SlotMap, Address], Awaitable[bool]]

# A primary that is first met with fewer replicas may have just lost one to a promotion.
USUAL_REPLICAS = 2
VOTE_SECONDS = 1.0


class Quorum:
    """How many of one primary's replicas a write waits for."""

    def __init__(self, minimum: int | None, vouch: Callable[[], Awaitable[bool]]) -> None:
        """With no `minimum`, it is 0 until a replica follows, and 1 from then on."""
        self.counts_replicas = minimum != 0
        self.minimum = self.expected = minimum or 0
        self._vouch = vouch
        self._trusted = False
        self._earlier_offset: float = 0

    def count_replicas(self, info: Info) -> None:
        """Counts the replicas that have caught up with the last count, and waits for as many."""
        if info["role"] == "master":
            following = sum(held >= self._earlier_offset for held in replica_offsets(info))
            self.expected = max(self.expected, following)
            self.minimum = self.minimum or min(following, 1)
            self._earlier_offset = int(info.get("master_repl_offset", 0))

    async def accepts(self, confirmed: int) -> bool:
        if confirmed < self.minimum:
            return False
        if confirmed < self.expected or not (self._trusted or confirmed >= USUAL_REPLICAS):
            if not await self._vouch():
                return False
            if confirmed < self.expected:
                self.expected = confirmed
                # The replica that fell behind is not to be counted again on an old offset.
                self._earlier_offset = float("inf")
        self._trusted = True
        return True


async def vouch_single(_slots: SlotMap, _primary: Address) -> bool:
    return True  # There is nobody to ask.


async def vouch_cluster(dialer: RedisDialer, slots: SlotMap, primary: Address) -> bool:
    voters = list(set(slots.primaries))
    slot_maps = await _poll(partial(survey_cluster, dialer), voters)
    return 2 * sum(primary in seen.primaries for seen in slot_maps) > len(voters)


class Opinion(NamedTuple):
    epoch: int
    primary: Address
    being_replaced: bool


async def vouch_sentinel(
    dialer: RedisDialer, name: str, sentinels: list[Address], _slots: SlotMap, primary: Address
) -> bool:
    opinions = await _poll(partial(_opinion, dialer, name), sentinels)
    if 2 * len(opinions) <= len(sentinels):
        return False
    newest = [it for it in opinions if it.epoch == max(opinions).epoch]
    # Only the sentinel that leads a failover knows of it.
    return any(it.primary == primary for it in newest) and not any(
        it.being_replaced for it in newest
    )


async def _opinion(dialer: RedisDialer, name: str, sentinel: Address) -> Opinion:
    pairs = await dialer.ask(sentinel, "SENTINEL", "MASTER", name)
    state = dict(zip(pairs[::2], pairs[1::2], strict=True))
    watched = Address(state[b"ip"].decode(), int(state[b"port"]))
    # From the promotion to the end of the failover, this is already the new primary.
    [primary] = (await survey_sentinel(dialer, name, sentinel)).primaries
    replacing = primary == watched and b"failover_in_progress" in state[b"flags"]
    return Opinion(int(state[b"config-epoch"]), primary, replacing)


async def _poll(ask: Callable[[Address], Awaitable[T]], voters: list[Address]) -> list[T]:
    """The answers of those who give one in time."""
    asking = (asyncio.wait_for(ask(voter), VOTE_SECONDS) for voter in voters)
    answers = await asyncio.gather(*asking, return_exceptions=True)
    return [answer for answer in answers if not isinstance(answer, BaseException)]
