"""The OpenAPI description is valid, complete, and true of the answers."""

from openapi_spec_validator import OpenAPIV31SpecValidator

from tablee_gateway import main as gateway
from tablee_gateway.addresses import Addresses
from tablee_gateway.limits import MAX_MESSAGE_BYTES
from tablee_gateway.throttle import Throttle
from tablee_rules.games import GAMES
from tests.simulation.cluster import ADMIN_KEY
from tests.simulation.test_scenarios import scenario
from tests.support.client import new_id
from tests.support.party import Party
from tests.wire.inspector import Inspector

# The web client's files, and the games'.
PAGES = {"/assets", "/assets/games/{game}/{digest}/{path}", "/{path}"}
AS_OPERATOR = {"headers": {"Authorization": f"Bearer {ADMIN_KEY}"}}


def described_routes(openapi):
    return {(method.upper(), path) for path, item in openapi["paths"].items() for method in item}


@scenario
async def test_the_description_is_valid_and_has_every_route(cluster, api):
    _, openapi = await api.get("/api/openapi.json")
    OpenAPIV31SpecValidator(openapi).validate()
    settings = gateway.Settings(admin_key=ADMIN_KEY)
    routes = gateway.application(settings, None, None, Throttle(enforced=False)).router.routes()
    served = {(route.method, route.resource.canonical) for route in routes}
    wanted = {(method, path) for method, path in served if method != "HEAD" and path not in PAGES}
    assert described_routes(openapi) == wanted


@scenario
async def test_every_route_answers_and_refuses_as_it_is_described(cluster, api, monkeypatch):
    async with await Inspector.of(api, "franchises") as inspector:

        async def status(method, path, **options):
            return (await inspector.request(method, path, **options))[0]

        for path in ("healthz", "readyz", "api/info", "api/openapi.json", "api/schema.json"):
            assert await status("GET", f"/{path}") == 200
        assert await status("GET", "/api/games") == 200
        assert await status("GET", "/api/games/payday/schema.json") == 200
        assert await status("GET", "/api/games/chess/schema.json") == 404
        for game, expected in ("payday", 200), ("chess", 404):
            trouble = {"cause": "failed", "detail": "TypeError"}
            assert await status("POST", f"/api/games/{game}/trouble", json=trouble) == expected
        assert await status("POST", "/api/tables", json={"game": "chess"}) == 400
        assert await status("POST", "/api/tables", data=b" " * (MAX_MESSAGE_BYTES + 1)) == 413
        assert await status("GET", "/api/tables/BBBBBB") == 404

        party = await Party.gather(inspector)
        table, host = f"/api/tables/{party.code}", {"tokens": [party.host_token]}
        assert await status("GET", table, headers={"Tablee-Token": party.host_token}) == 200
        assert await status("GET", f"{table}/qr.svg") == 200
        assert await status("POST", f"{table}/addresses", json=host) == 403
        monkeypatch.setattr(Addresses, "may_offer", lambda *_: True)
        assert await status("POST", f"{table}/addresses", json=host) == 200
        assert await status("GET", "/api/info") == 200
        assert await status("POST", f"{table}/seats", json={"name": "Léa"}) == 409
        for document in ("market", "replay", "replay/updates"):
            assert await status("GET", f"{table}/{document}") == 409
        await party.accepted(party.tv.order("start"))
        assert await status("POST", f"{table}/seats", json={"name": "Max"}) == 409
        assert await status("GET", f"{table}/market") == 200
        assert await status("GET", f"{table}/story?before=1") == 200
        assert await status("GET", f"{table}/story?before=x") == 400

        row = f"/api/admin/tables/{party.code}"
        assert await status("GET", row) == 403
        assert await status("GET", row, **AS_OPERATOR) == 200
        assert await status("GET", "/api/admin/tables?cursor=0", **AS_OPERATOR) == 200
        assert await status("POST", f"{row}/hosts", **AS_OPERATOR) == 200
        assert await status("POST", f"{row}/keep", json={"days": 3}, **AS_OPERATOR) == 200

        await party.end_by_resigning()
        for document in ("replay", "replay/updates"):
            assert await status("GET", f"{table}/{document}") == 200
        await party.accepted(party.phones[1].order("move_seat", seat=1))
        claim = {"move_code": party.phones[1].you["moves"]["1"]["code"]}
        for expected in (201, 403):
            assert (await inspector.post(f"{table}/claims", claim, new_id()))[0] == expected
        assert await status("POST", f"{row}/close", **AS_OPERATOR) == 200
        assert await party.tv.close_code() == 4404

        hall = await Party.gather(inspector, hall={"id": "BCDFGH", "number": 1})
        claim, claims = {"move_code": new_id()}, f"/api/tables/{hall.code}/hall-claims"
        await hall.accepted(hall.tv.order("move_hall", tables=[hall.code], **claim))
        for expected in (201, 403):
            assert (await inspector.post(claims, claim, new_id()))[0] == expected

        cluster.network.kill(cluster.processes["session0"])
        assert await status("GET", "/readyz") == 503
        assert await status("GET", table) == 503
        succeeded = {(method, path) for method, path, code in inspector.answered if code < 400}
        assert succeeded == described_routes(inspector.openapi)


@scenario
async def test_the_list_of_games_has_the_figures_that_each_games_schema_declares(cluster, api):
    _, listed = await api.get("/api/games")
    figures = {entry["game"]: entry.get("figures") for entry in listed["games"]}
    for game in GAMES:
        (await Inspector.of(api, game)).own.check("ManualFigures", figures[game])
    terms = (await Party.started(api, options={"tips": True})).tv.view["terms"]
    assert figures["franchises"]["terms"] == terms | {"tips": False}
    view = (await Party.started(api, "payday")).tv.view
    assert figures["payday"]["figures"]["savings"] == view["figures"]["savings"]
