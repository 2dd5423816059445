"""Gets generated requests past the checks that chance alone would seldom pass."""

import base64
import hmac
import itertools
import os
import time
from typing import Any

import schemathesis
from requests import PreparedRequest

SERIALS = itertools.count()


@schemathesis.hook
def before_call(
    context: schemathesis.HookContext, case: schemathesis.Case[Any], kwargs: dict[str, Any]
) -> None:
    # Only an "auth" sees the body's final bytes, which a signature must cover.
    kwargs["auth"] = finish


def finish(request: PreparedRequest) -> PreparedRequest:
    serial = next(SERIALS)
    # Generated keys repeat, and a repeated key is refused before the route runs. One in ten stays.
    if "Idempotency-Key" in request.headers and serial % 10:
        request.headers["Idempotency-Key"] = f"key-{serial}"
    body = request.body.encode() if isinstance(request.body, str) else request.body or b""
    now = str(int(time.time()))
    if request.path_url.endswith("/webhooks/gateway"):
        key = base64.b64decode(os.environ["GATEWAY_SECRET"].removeprefix("whsec_"))
        signature = base64.b64encode(
            hmac.digest(key, f"{serial}.{now}.".encode() + body, "sha256")
        ).decode()
        request.headers.update(
            {
                "webhook-id": str(serial),
                "webhook-timestamp": now,
                "webhook-signature": f"v1,{signature}",
            }
        )
    elif request.path_url.endswith("/webhooks/stripe"):
        signature = hmac.digest(
            os.environ["STRIPE_SECRET"].encode(), f"{now}.".encode() + body, "sha256"
        ).hex()
        request.headers["Stripe-Signature"] = f"t={now},v1={signature}"
    return request
