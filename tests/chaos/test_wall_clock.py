"""`tablee serve` on a machine whose clock is set while it runs."""

from tests.support.client import Api
from tests.support.faketime import WallClock
from tests.support.party import Party
from tests.support.processes import TABLEE, Server


async def wall_ms(api):
    """A new table's time is the wall clock's."""
    status, created = await api.post("/api/tables", {"game": "payday"})
    while status == 503:
        # The step fell within this call's deadline.
        status, created = await api.post("/api/tables", {"game": "payday"})
    return (await api.connect(created["code"])).frames[0]["now"]


async def play_through_a_step(api, clock, offset):
    bots = await Party.gather(api, players=0, options={"rounds": 30})
    for _ in range(4):
        await bots.accepted(bots.tv.order("add_bot", level="easy"))
    await bots.accepted(bots.tv.order("start"))
    people = await Party.started(api)

    clock.set(offset)
    while abs(await wall_ms(api) - people.tv.frames[0]["now"]) < 3_000_000:
        await bots.tv.reach(bots.tv.version + 5)
    # At least a second, by when every service has seen the step.
    await bots.tv.reach(bots.tv.version + 25)
    await bots.accepted(bots.tv.order("pause"))

    phone = people.phones[0]
    latest = len(phone.received("quotes")) - 1
    await people.accepted(phone.move(0, {"type": "buy_shares", "symbol": "ZEF", "quantity": 100}))
    paid = 60_000 - phone.view["players"]["0"]["cash"]

    def shown():
        return [quotes["prices"]["ZEF"] for quotes in phone.received("quotes")[latest:]]

    # An order can have a new tick's price a moment before the screens do.
    await phone.until(lambda: paid in shown() or len(shown()) > 2)
    assert paid in shown()
    assert not phone.quotes["closed"]


async def test_a_game_goes_on_when_the_clock_is_set_forwards_or_back(tmp_path):
    clock = WallClock(tmp_path, "-3d")
    with Server(tmp_path, program=[*clock.prefix, *TABLEE], bot_delay=0.05) as server:
        async with Api(server.url) as api:
            for offset in ("+0", "-1h"):
                await play_through_a_step(api, clock, offset)
