"""What a real browser tells the server of a page that is not ours."""

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.browser.room import HOST

OPEN_A_SOCKET = """(url) => new Promise((resolve) => {
  const socket = new WebSocket(url);
  socket.onopen = () => resolve("open");
  socket.onerror = () => resolve("refused");
})"""
POST_A_FORM = """(url) => {
  document.body.innerHTML = `<form method=post enctype=text/plain action="${url}">
    <input name='{"game": "payday", "options": {}, "padding": "' value='"}'></form>`;
  document.forms[0].submit();
}"""


async def blank_page(_request):
    return web.Response(text="<body>", content_type="text/html")


# Browsers send Sec-Fetch-Site to the second, and not to the first.
@pytest.mark.parametrize("host", [HOST, "127.0.0.1"])
async def test_another_sites_page_makes_no_table_and_opens_no_socket(room, host):
    ours, code = f"{host}:{room.server.port}", (await room.api.create())["code"]
    other_site = web.Application()
    other_site.router.add_get("/", blank_page)
    async with TestServer(other_site) as site, await room.browser.new_context() as context:
        page = await context.new_page()
        await page.goto(f"http://{host}:{site.port}/")
        assert await page.evaluate(OPEN_A_SOCKET, f"ws://{ours}/ws/{code}") == "refused"
        async with page.expect_response("**/api/tables") as posted:
            await page.evaluate(POST_A_FORM, f"http://{ours}/api/tables")
        assert (await posted.value).status == 403

        page = await context.new_page()
        await page.goto(f"http://{ours}/manual")
        assert await page.evaluate(OPEN_A_SOCKET, f"ws://{ours}/ws/{code}") == "open"
        create = "fetch('api/tables', {method: 'POST', body: '{\"game\": \"payday\"}'})"
        assert await page.evaluate(f"{create}.then((answer) => answer.status)") == 201
