"""The real `tablee dev`, from its start to Ctrl-C, as an author uses its page."""

import signal

import psutil
from playwright.async_api import expect

from tests.browser.room import Room
from tests.dev.author import FILES, RULES, SCREENS, WORDS, Author, line_of
from tests.support.processes import PATIENCE, Process, is_alive


async def test_an_author_plays_saves_and_mends_on_one_page(chromium, tmp_path, monkeypatch):
    author = Author(tmp_path / "game")
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    monkeypatch.setenv("TABLEE_HOST", "0.0.0.0")
    for name in "TABLEE_DATA_DIR", "XDG_DATA_HOME", "TMPDIR":
        monkeypatch.setenv(name, str(elsewhere))
    monkeypatch.setenv("TABLEE_FOLDER", str(author.folder))
    with Process("dev", tmp_path) as dev:
        dev.wait_until_ready()
        async with Room(chromium, dev, dev.url) as room:
            page = await room.open("/", (1400, 800))
            tv, ada, ben = (
                page.get_by_title(name, exact=True).content_frame
                for name in ("the TV", "Ada's phone", "Ben's phone")
            )
            await ada.get_by_role("button", name="Grab 2").click()
            await expect(ada.get_by_role("button", name="Grab 2")).to_have_count(0)
            await ben.get_by_role("button", name="Grab 3").click()
            await expect(tv.get_by_text("5 left")).to_be_visible()
            await expect(page.locator("#tree")).to_contain_text("lucky")
            await page.get_by_role("button", name="Step back").click()
            await expect(tv.get_by_text("8 left")).to_be_visible()
            await page.get_by_role("button", name="Move", exact=True).click()
            await expect(page.locator("#tree .changed").first).to_have_text("view.left108")

            author.save(RULES, "return count", "return 6 // (3 - count)")
            author.save(WORDS, "left}", "left} pebbles")
            author.save(SCREENS, "Grab ${", "Grab ${nothing}${")
            failed = page.locator("#moves .failed")
            await expect(failed).to_contain_text("count=3")
            await expect(failed.locator("mark").first).to_contain_text("return 6 // (3 - count)")
            faults = page.locator("#faults")
            await expect(faults).to_contain_text("gave way")
            await expect(faults).to_contain_text(f"{SCREENS}:{line_of(SCREENS, 'Grab')}")
            await expect(tv.get_by_text("8 pebbles left")).to_be_visible()

            author.save(RULES)
            author.save(SCREENS, "const t =", "const t t =")
            await expect(faults).to_contain_text(f"{SCREENS}:{line_of(SCREENS, 'const t')}")
            await expect(faults.locator(".fault")).to_have_count(1)
            await expect(failed).to_have_count(0)
            assert all("nothing" in one or "initializer" in one for one in room.faults)
            room.faults.clear()

        whole = psutil.Process(dev.popen.pid)
        processes = [whole, *whole.children()]
        links = [link for process in processes for link in process.net_connections()]
        hosts = {link.laddr.ip for link in links if link.status == psutil.CONN_LISTEN}
        assert {host.removeprefix("::ffff:") for host in hosts} == {"127.0.0.1"}
        dev.popen.send_signal(signal.SIGINT)
        assert dev.popen.wait(PATIENCE) == 0
    assert not any(map(is_alive, processes))
    assert (author.files(), list(elsewhere.iterdir())) == (FILES.keys(), [])
    assert len(dev.log.read_text().splitlines()) == 2
