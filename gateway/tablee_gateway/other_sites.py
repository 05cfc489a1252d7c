"""Keeps other sites' pages from changing anything, by a request or a socket.

A browser lets any page send a simple POST, or open a socket, to a server on its user's network.
"""

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

from tablee_gateway.addresses import Addresses
from tablee_proto.refusal import Code, Refused
from tablee_runtime.logs import log

_READING = (hdrs.METH_GET, hdrs.METH_HEAD)
_REMEDY = "if the page is Tablée's own, have the proxy pass on the Host header, or set --public-url"


def refuse_other_sites(addresses: Addresses) -> Middleware:
    is_logged = False

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal is_logged
        may_change = request.method not in _READING or hdrs.UPGRADE in request.headers
        if not (may_change and addresses.is_from_another_site(request)):
            return await handler(request)
        # Log it for the operator, since a browser does not say why a socket was refused. Log it
        # only once, so that no page can fill the log.
        if not is_logged:
            is_logged = True
            origin, host = request.headers.get(hdrs.ORIGIN), request.headers.get(hdrs.HOST)
            log.warning("other_site_refused", origin=origin, host=host, remedy=_REMEDY)
        raise Refused(Code.FORBIDDEN, f"a page of another site may not do this: {_REMEDY}")

    return guard
