"""A server with a password and with its limits on."""

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, Room, recall
from tests.stack import SeededServer

PASSWORD = "sésame 🗝 100%"


async def test_the_home_page_asks_for_the_password_and_then_shows_its_token(chromium, tmp_path):
    """tests/gateway shows that a token gets past the limits of its address."""
    with SeededServer(tmp_path, create_password=PASSWORD, no_rate_limits=False) as server:
        async with Room(chromium, server) as room:
            phone = await room.open("/", SMALL_PHONE, language="fr")
            await phone.locator("[data-screen=join]").click()
            field = phone.get_by_label("Mot de passe", exact=True)
            await field.fill("sésame")
            await field.press("Enter")
            await expect(phone.get_by_text("Ce n’est pas le bon mot de passe.")).to_be_visible()
            await assert_sound(phone)
            await field.fill(PASSWORD)
            await phone.get_by_role("button", name="Ouvrir la table").click()
            await phone.wait_for_url("**/join/*")
            assert "sésame" not in await phone.evaluate("JSON.stringify(localStorage)")

            ((code, ticket),) = (await recall(phone, "tickets")).items()
            async with phone.expect_request(f"**/api/tables/{code}") as asking:
                await phone.go_back()
            assert (await asking.value).headers["tablee-token"] == ticket["host"]
            await expect(phone.locator(".your-tables a")).to_be_visible()
