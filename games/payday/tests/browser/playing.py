"""The controls of La Bonne Paye, and screens of a real table at which a scene is played."""

from games.payday.tests.browser.scenes import NAMES
from games.payday.tests.position import ANNE
from tests.browser.room import stop_the_clock
from tests.browser.sockets import catch_up

LIKELY_MOVE = ".pd-phone[data-decision] .button.primary"
PLAIN_NAMES = ["Léa", "Tom", "Inès"]
# What a move shows leaves after a few seconds, so a test that looks at it stops the clock.
STILL = {"clock": True}
# The same, and events come one by one as the test runs the clock.
STEPPED = {"clock": True, "stored": {"pace": 1}}


def euros(amount):
    return f"{'-' if amount < 0 else ''}€{abs(amount):,}"


def move(page, kind):
    return page.locator(f"[data-command={kind}]")


def pocket(page, name):
    return page.locator(f"[data-opens={name}]")


def player(party, seat):
    return party.tv.view["players"][str(seat)]


async def event_of(party, kind):
    """The first such event at the table, once it has come."""

    def found():
        told = (event for update in party.tv.received("update") for event in update["events"])
        return next((event for event in told if event["type"] == kind), None)

    return await party.tv.until(found)


async def ready(page, **options):
    """For a page that was opened with these options."""
    await page.locator(".pd-stage, .pd-phone").first.wait_for(state="attached")
    if options.get("clock"):
        await stop_the_clock(page)
    return page


async def play(party, scene, *pages):
    """The moves that the scene has gained."""
    await party.follow(scene)
    for page in pages:
        await catch_up(page, party)


async def _watch(room, scene, names, screen, *seat, **options):
    party = await room.party_at(scene.opening, names)
    page = await ready(await screen(party, *seat, **options), **options)
    await play(party, scene, page)
    return party, page


async def on_phone(room, scene, seat=ANNE, names=NAMES, **options):
    return await _watch(room, scene, names, room.phone, seat, **options)


async def on_tv(room, scene, names=NAMES, **options):
    return await _watch(room, scene, names, room.tv, **options)


async def on_computer(room, scene, names=NAMES, **options):
    return await _watch(room, scene, names, room.computer, **options)
