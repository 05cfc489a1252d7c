"""The faults. Each strikes, waits for play to resume, repairs, and returns the time to resume."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tests.chaos.system import SERVICES

# From a service's death, while another replica lives; and from Redis accepting writes again.
SERVICE_LIMIT, REDIS_LIMIT = 2, 5
# Nothing is promised of promoting a replica that has been back for less than this.
RETURN_SECONDS = 2


class Saboteur:
    def __init__(self, system, crowd, chance):
        self._system = system
        self._crowd = crowd
        self._chance = chance
        self._failed_over = False
        self._healing = None

    async def inflict(self, fault):
        if self._failed_over:
            # The old primary believes for a time that it still is one, while other faults go on.
            self._failed_over, self._healing = False, asyncio.create_task(self._heal())
        return await fault.inflict(self)

    async def healed(self):
        if self._healing:
            await self._healing

    async def _rush(self):
        """So that the fault falls on moves in flight."""
        self._crowd.rush()
        await asyncio.sleep(self._chance.uniform(0.02, 0.15))

    async def _outage(self):
        await asyncio.sleep(self._chance.uniform(0.2, 1.5))

    async def kill(self, service):
        victim = self._chance.choice(self._system.replicas[service])
        await self._rush()
        victim.popen.kill()
        try:
            return await self._crowd.resumed()
        finally:
            await asyncio.to_thread(victim.popen.wait)
            await asyncio.to_thread(self._system.start, victim)
            # Or else a table's screens would no longer be spread over both gateways.
            for device in self._crowd.devices:
                if not device.at_home:
                    device.drop()

    async def freeze_session(self):
        victim = self._chance.choice(self._system.replicas["session"])
        await self._rush()
        victim.freeze()
        try:
            return await self._crowd.resumed()
        finally:
            victim.thaw()

    async def drop_sockets(self):
        devices = self._crowd.devices
        await self._rush()
        for device in self._chance.sample(devices, len(devices) // 2):
            device.drop()
        return await self._crowd.resumed()

    async def restart_redis(self):
        await self._rush()
        self._system.redis.kill()
        await self._outage()
        await asyncio.to_thread(self._system.redis.start)
        return await self._crowd.resumed()

    async def break_link(self, silently):
        links = self._chance.sample(self._system.redis_links, self._chance.choice((1, 2)))
        await self._rush()
        for link in links:
            link.silence() if silently else link.cut()
        await self._outage()
        for link in links:
            link.restore()
        return await self._crowd.resumed()

    async def fail_over(self, planned=False):
        redis = self._system.redis
        await self.healed()
        shard = self._chance.randrange(len(redis.shards))
        primary = await asyncio.to_thread(redis.primary, shard)
        await self._rush()
        if planned:
            await asyncio.to_thread(redis.switch_over, shard)
        else:
            primary.kill()
            await asyncio.to_thread(redis.primary, shard)
        self._failed_over = True
        return await self._crowd.resumed()

    async def _heal(self):
        await asyncio.to_thread(self._system.redis.heal)
        await asyncio.sleep(RETURN_SECONDS)


class Fault(NamedTuple):
    name: str
    inflict: Callable
    # Seconds within which play must resume, if that is promised.
    limit: float | None


ANYWHERE = [
    *(Fault(f"kill {it}", partial(Saboteur.kill, service=it), SERVICE_LIMIT) for it in SERVICES),
    Fault("freeze session", Saboteur.freeze_session, None),
    Fault("drop sockets", Saboteur.drop_sockets, None),
]
OF_REDIS = {
    "single": [
        Fault("restart Redis", Saboteur.restart_redis, REDIS_LIMIT),
        Fault("cut link", partial(Saboteur.break_link, silently=False), REDIS_LIMIT),
        Fault("silence link", partial(Saboteur.break_link, silently=True), REDIS_LIMIT),
    ],
    "sentinel": [
        Fault("Sentinel failover", Saboteur.fail_over, REDIS_LIMIT),
        Fault("Sentinel switchover", partial(Saboteur.fail_over, planned=True), REDIS_LIMIT),
    ],
    "cluster": [
        Fault("Cluster failover", Saboteur.fail_over, REDIS_LIMIT),
        Fault("Cluster switchover", partial(Saboteur.fail_over, planned=True), REDIS_LIMIT),
    ],
}


def deal(mode, count, chance):
    """Faults in a random order, in which every kind comes once before any comes again."""
    deck, faults = ANYWHERE + OF_REDIS[mode], []
    while len(faults) < count:
        faults += chance.sample(deck, len(deck))
    return faults[:count]
