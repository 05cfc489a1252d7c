import pytest

from tests.browser.weight import first_load

BUDGET = 150_000
OWN_WORDS = {"franchises": "MonteMarket", "payday": "Bonne Paye"}


@pytest.mark.parametrize("game", OWN_WORDS)
async def test_a_phone_loads_under_150_kb_and_only_its_game_and_language(room, game):
    transfers = await first_load(room, game)
    assert 60_000 < sum(transfers.values()) < BUDGET
    assert [url for url in transfers if "/old" in url or "admin" in url.lower()] == []

    scripts = ""
    for url in filter(lambda url: url.endswith((".js", ".json")), transfers):
        async with room.api.http.get(url.replace(room.origin, room.server.url)) as response:
            assert "immutable" in response.headers["Cache-Control"]
            scripts += await response.text()
    assert [words for words in OWN_WORDS.values() if words in scripts] == [OWN_WORDS[game]]
    assert "Your turn!" in scripts
    assert "À vous" not in scripts
