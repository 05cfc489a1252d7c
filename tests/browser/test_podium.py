import json

from playwright.async_api import expect

from tests.browser.room import button


async def finished_game(room):
    party = await room.party("payday", ("Léa", "Tom", "Inès"), months=1)
    return party, await party.finish()


def euros(amount):
    return f"{'-' if amount < 0 else ''}€{abs(amount):,}"


async def test_the_podium_breaks_down_each_fortune_and_offers_the_record(room):
    party, result = await finished_game(room)
    tv = await room.tv(party)
    names = {seat["seat"]: seat["name"] for seat in party.tv.table["seats"]}
    for place, seat in enumerate(result["ranking"]):
        row = tv.locator(".ranking li").nth(place)
        await expect(row.locator(".player")).to_have_text(names[seat])
        parts = filter(None, result["breakdown"][str(seat)].values())
        amounts = [result["scores"][str(seat)], *parts]
        await expect(row.locator("b")).to_have_text([euros(amount) for amount in amounts])
    await expect(tv.locator(".awards li")).to_have_count(len(result["awards"][:4]))
    await expect(tv.locator(".fortunes-plot .token")).to_have_count(3)

    async with tv.expect_download() as download:
        await tv.get_by_role("link", name="Download the record").click()
    record = json.loads((await (await download.value).path()).read_text())
    assert record["result"]["scores"] == result["scores"]


async def test_a_finished_game_is_watched_again_with_pause_speed_and_a_slider(room):
    party, _ = await finished_game(room)
    tv = await room.tv(party)
    await button(tv, "Watch again").click()
    slider, cash = tv.get_by_role("slider"), tv.locator(".standing-cash")
    await expect(slider).not_to_have_value("0")

    await button(tv, "Pause").click()
    await slider.fill(await slider.get_attribute("max"))
    players = party.tv.view["players"]
    await expect(cash).to_have_text([euros(players[str(seat)]["cash"]) for seat in range(3)])
    await slider.fill("0")
    await expect(cash).to_have_text(["€1,500"] * 3)

    for speed in (1, 2, 4):
        await button(tv, f"Speed ×{speed}").click()
    await button(tv, "Play").click()
    await expect(tv.locator(".story p")).to_have_count(8)
    await button(tv, "Close").click()
    await expect(tv.locator(".podium")).to_be_visible()
