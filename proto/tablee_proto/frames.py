"""The one frame that both the gateway and the session service send."""

import msgspec

from tablee_proto.refusal import Refused


def error_frame(refusal: Refused, request_id: str | None = None, **details: object) -> bytes:
    addressee = {} if request_id is None else {"id": request_id}
    return msgspec.json.encode(
        {"type": "error", **addressee, "code": refusal.code, "message": refusal.message, **details}
    )
