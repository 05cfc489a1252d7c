"""Games that have no screens of their own: the example, and two that have no words either."""

import re

from tablee_rules.messages import parsed_or_as_written
from tests.browser.checks import assert_fits, assert_sound, settled
from tests.browser.expecting import expect
from tests.browser.questions.promise import SMALLEST, SMALLEST_WHOLE, broken_promises
from tests.browser.room import (
    AWKWARD_NAMES,
    HOST,
    SMALL_PHONE,
    TV,
    button,
    run_until,
    skip,
    stop_the_clock,
)
from tests.browser.sockets import catch_up


async def test_the_home_page_and_the_manual_have_the_packages_words(room):
    page = await room.open("/", TV, language="fr")
    await expect(page.locator("[data-game=toy]")).to_contain_text("Un jeu ajouté à ce serveur")
    await button(page, "Objets trouvés").click()
    await expect(page.locator("[name=rounds]")).to_contain_text("5 valises")
    await assert_sound(page)
    assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    await page.goto("/manual?game=lost_luggage")
    await expect(page.locator("#rule-turn")).to_contain_text("Mentir est permis")


async def test_a_full_table_fits_and_a_move_is_hinted_and_undone(warm_room):
    party = await warm_room.party("lost_luggage", AWKWARD_NAMES[:6])
    tv, phone = await warm_room.tv(party), await warm_room.phone(party, 0, SMALL_PHONE)
    await button(phone, "Tell them").click()
    await button(phone, "necklace").click()
    await phone.locator("dialog [data-command=claim]").click()
    await expect(tv.locator(".plain-news")).to_contain_text("claims to have seen a necklace")
    await button(phone, "Undo").click()
    await expect(tv.locator("[data-field=claim]")).to_have_count(0)
    await expect(button(phone, "X-ray")).to_contain_text("Cash → $990")
    await button(phone, "Help").click()
    await expect(phone.locator(".hint")).to_contain_text("Nobody has seen the pocket")
    await phone.locator("dialog .primary").click()
    await expect(phone.locator("[data-field=pocket]")).to_be_visible()
    await party.phones[0].until(lambda: "pocket" in party.phones[0].you["seats"]["0"])
    for seat in [*range(6), *range(1, 6)]:
        await party.accepted(party.phones[seat].move(seat, {"type": "claim", "item": "cheese"}))
        await party.accepted(party.phones[seat].move(seat, "drop_out"))
    await expect(tv.locator("[data-field=shown]")).to_have_count(5)
    await expect(tv.locator("[data-field=item], [data-field=pocket]")).to_have_count(0)
    await assert_sound(tv)
    # A spectator's phone has all of it, in a column.
    await tv.set_viewport_size({"width": 320, "height": 568})
    await expect(tv.locator(".spectator-column [data-field=shown]")).to_have_count(5)
    await assert_fits(tv)
    await assert_sound(phone)


async def test_each_suitcase_shows_with_its_worth_and_the_last_before_the_podium(warm_room):
    party = await warm_room.party("lost_luggage", rounds=2)
    phone = await warm_room.phone(party, 0, clock=True, stored={"pace": 1})
    await phone.locator(".plain-summary").wait_for()
    await stop_the_clock(phone)
    latest = phone.locator(".story p:last-child")
    held = phone.locator("[data-field=last_suitcase] dd")
    for bidder, other in (0, 1), (1, 0):
        await party.move(bidder, "bid", amount=20)
        await party.move(other, "drop_out")
        await catch_up(phone, party)
        await run_until(latest.filter(has_text="is worth"), 250)
        await expect(held).to_have_text(re.compile(".+".join(party.tv.view["last_suitcase"])))
        assert await run_until(latest.filter(has_text="pays"), 250) >= 3000
        await phone.clock.run_for(10_000)
    await expect(phone.locator(".podium")).to_be_visible()


async def test_a_question_and_its_sheets_keep_the_layouts_promise(room):
    party = await room.party("lost_luggage", AWKWARD_NAMES[:6])
    phone = await room.phone(party, 0, language="fr")

    async def check(*musts):
        await phone.locator(musts[0]).wait_for()
        await settled(phone)
        for screen in SMALLEST, SMALLEST_WHOLE:
            assert not await broken_promises(phone, screen, musts)

    await check("[data-field=item]", "[data-command=bid]")
    for kind in "claim", "bid":
        await phone.locator(f"[data-command={kind}]").click()
        await check("dialog header")
        await phone.keyboard.press("Escape")
    await party.accepted(party.phones[0].move(0, {"type": "claim", "item": "cheese"}))
    await check(".undo", "[data-field=item]", "[data-command=bid]")


async def test_a_private_field_waits_for_the_device_to_be_passed(warm_room):
    page = await warm_room.computer(await warm_room.party("lost_luggage"))
    await expect(page.locator("[data-pass]")).to_be_visible()
    await expect(page.locator("[data-field=item]")).to_have_count(0)
    await page.locator("[data-pass] .primary").click()
    await expect(page.locator("[data-field=item]")).to_be_visible()
    await button(page, "Bid").click()
    await page.locator("dialog [data-command=bid]").click()
    await expect(page.locator("[data-pass]")).to_contain_text("Tom")
    await expect(page.locator("[data-field=item]")).to_have_count(0)


async def test_a_game_without_words_is_played_to_the_podium_and_replayed(warm_room):
    party = await warm_room.party("toy", rounds=1)
    page = await warm_room.computer(party)
    await expect(button(page, "Splurge")).to_contain_text("Not enough cash")
    await button(page, "Pay").click()
    await page.get_by_role("textbox").fill("30")
    await expect(page.locator("dialog .primary")).to_contain_text("Cash → $70")
    await page.keyboard.press("Enter")
    await expect(page.locator(".story")).to_contain_text("Gift: Léa pays $30.")
    for name in "Léa", "Tom":
        await expect(page.locator(".seat-bar")).to_contain_text(name)
        await page.locator(".primary[data-command=roll]").click()
        await button(page, "End turn").click()
    await expect(page.locator(".podium h1")).to_contain_text("Tom")
    await expect(page.locator(".awards")).to_contain_text("Richest")
    await button(page, "Watch again").click()
    await expect(page.locator(".plain-stage")).to_be_visible()


async def test_all_move_at_once_type_freely_and_resign(warm_room):
    party = await warm_room.party("potluck")
    tv, phone = await warm_room.tv(party), await warm_room.phone(party, 0, SMALL_PHONE)
    await party.accepted(party.phones[1].move(1, {"type": "toast", "text": "<b>", "loud": True}))
    await phone.get_by_role("textbox").fill("bank")
    await button(phone.get_by_role("group", name="Loud"), "Yes").click()
    await assert_sound(phone)
    await phone.locator("[data-command=toast]").click()
    await expect(tv.locator("[data-field=toasts] dd")).to_have_text(["bank", "<b>"])
    await expect(tv.locator("[data-field=toasts] bdi").last).to_have_css("display", "inline")
    await button(phone, "Bring").click()
    await button(phone, "soup").click()
    await phone.locator("dialog [data-command=bring]").click()
    await party.accepted(party.phones[1].move(1, {"type": "bring", "dish": "pie"}))
    await expect(tv.locator(".story")).to_contain_text("Léa soup")
    await button(phone, "Resign").click()
    await button(phone.locator("dialog"), "Resign").click()
    await expect(tv.locator(".fortunes-plot .token")).to_have_count(2)
    amounts = await tv.locator(".fortunes-amounts small").all_text_contents()
    assert len(set(amounts)) == len(amounts) > 1


async def test_words_stay_text_and_a_table_waits_for_its_missing_game(room):
    party = await room.party("toy", start=False)
    words = {"name": parsed_or_as_written("<img src=x> {broken")}
    is_installed = False

    async def edit(route):
        answer = await route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        *others, toy = (await answer.json())["games"]
        await route.fulfill(json={"games": [*others, toy] if is_installed else others})

    page = await room.device(TV, clock=True)
    await page.route("**/api/games", edit)
    await page.route("**/words/en.json", lambda route: route.fulfill(json=words))
    await page.goto(f"/tv/{party.code}")
    await expect(page.locator("main")).to_contain_text("Its game is no longer installed")
    is_installed = True
    await skip(page, 6000)
    await expect(page.locator(".big-screen")).to_contain_text(words["name"])
