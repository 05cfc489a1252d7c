import re

from playwright.async_api import expect

from tests.browser.room import TV, Room, button, scan, type_name

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++)"


async def test_the_first_roll_is_two_taps_away_on_the_tv_and_a_name_and_two_on_a_phone(room):
    tv = await room.device(TV)
    await tv.add_init_script(COUNT_TAPS)
    await tv.goto("/")
    assert not await tv.evaluate("isSecureContext")
    await tv.locator("[data-game=payday]").click()
    await button(tv, "On a shared screen").click()
    await tv.wait_for_function("() => document.querySelector('.invitation img')?.naturalWidth")
    address = await scan(tv)

    phones = [await room.device(), await room.device()]
    for phone, name in zip(phones, ["Léa", "Tom"], strict=True):
        await phone.add_init_script(COUNT_TAPS)
        await phone.goto(address)
        await expect(phone.get_by_role("textbox")).to_be_focused()
        await phone.keyboard.insert_text(name)
        await button(phone, "Join the table").click()
        await expect(tv.locator(".roster")).to_contain_text(name)
    await expect(phones[1].locator(".start")).to_have_text("Léa will start the game")
    await button(phones[0], "Start the game").click()

    await expect(phones[0].locator("[data-command=roll]")).to_be_enabled()
    await expect(tv.locator(".status")).to_have_text("Léa is playing")
    assert [await page.evaluate("taps") for page in (tv, *phones)] == [2, 2, 1]


async def test_a_table_opened_on_a_phone_shows_its_qr_code_there_and_plays_against_a_bot(room):
    phone = await room.open("/")
    await button(phone.locator("[name=rounds]"), "Less").click()
    await button(phone.locator("[name=turn_seconds]"), "More").click()
    await button(phone, "Phones only").click()
    await phone.get_by_label("What’s your name?").wait_for()
    await type_name(phone, "Léa")
    await phone.wait_for_function("() => document.querySelector('.invitation img')?.naturalWidth")
    assert await scan(phone) == phone.url

    await expect(button(phone, "Start the game")).to_be_disabled()
    await button(phone, "Add easy bot").click()
    await button(phone, "Start the game").click()
    await expect(phone.get_by_role("timer")).to_have_text(re.compile(r"(30|[12]\d) s"))
    _, table = await room.api.get(f"/api/tables/{phone.url[-6:]}")
    assert table["options"] == {"rounds": 12, "turn_seconds": 30}


async def test_a_code_is_read_as_people_type_it_and_a_wrong_one_is_explained(room):
    party = await room.party(start=False)
    phone = await room.open("/join")
    await type_name(phone, "HELLO1")
    await expect(phone.get_by_role("alert")).to_contain_text("A code is 6 letters")
    await type_name(phone, "bbbbbb")
    await expect(phone.get_by_role("alert")).to_contain_text("No table has this code")
    await type_name(phone, f" {party.code[:3].lower()}–{party.code[3:]} ")
    await expect(phone).to_have_url(f"/join/{party.code}")


async def test_a_refused_name_says_why_and_stays_in_the_field(room):
    party = await room.party(start=False)
    phone = await room.open(f"/join/{party.code}")
    for name, why in [("  ", "Type a name"), ("x" * 25, "at most 24"), ("LÉA ", "has that name")]:
        await type_name(phone, name)
        await expect(phone.locator("form [role=alert]")).to_contain_text(why)
        await expect(phone.get_by_role("textbox")).to_have_value(name)
    await type_name(phone, "🎲" * 24)
    await expect(phone.locator(".seat-bar")).to_contain_text("🎲" * 24)


async def test_a_browser_remembers_its_name_and_offers_its_tables_again(room):
    first, second = await room.party(start=False), await room.party(start=False)
    phone = await room.open(f"/join/{first.code}")
    await type_name(phone, "Inès")
    await phone.locator(".phone").wait_for()

    await phone.goto(f"/join/{second.code}")
    await expect(phone.get_by_role("textbox")).to_have_value("Inès")
    await phone.goto("/")
    await phone.get_by_role("link", name=f"Back to {first.code}").click()
    await expect(phone.locator(".seat-bar")).to_contain_text("Inès")


async def test_a_browser_that_refuses_storage_can_still_play(room):
    party = await room.party(start=False)
    phone = await room.device()
    await phone.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
    )
    await phone.goto(f"/join/{party.code}")
    await type_name(phone, "Inès")
    await expect(phone.locator(".seat-bar")).to_contain_text("Inès")


async def test_a_tv_with_no_address_for_phones_names_the_setting_to_give(chromium, server):
    async with Room(chromium, server, origin=server.url) as room:
        tv = await room.tv(await room.party(start=False))
        await expect(tv.locator(".invitation")).to_contain_text("--public-url")
        await expect(tv.locator(".invitation img")).to_have_count(0)
