from tests.browser.checks import settled

_TRANSFERS = """() => performance.getEntries().filter((entry) => entry.transferSize)
  .map(({ name, transferSize }) => [name, transferSize])"""


async def first_load(room, game):
    """Bytes on the wire by address, for a new phone from the lobby to its first turn."""
    party = await room.party(game, start=False)
    phone = await room.phone(party, 0)
    await phone.locator(".billing svg").first.wait_for()
    await party.accepted(party.tv.order("start"))
    await phone.locator(".controls .primary").wait_for()
    await settled(phone)
    return dict(await phone.evaluate(_TRANSFERS))
