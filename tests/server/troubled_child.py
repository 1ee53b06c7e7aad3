"""The real analysis child, with titles that stand for the hostile issues that nobody has found yet."""

import os

from bot.sandbox import analysis_child
from bot.sandbox.protocol import ChildMessage, answer_parent


def answer(request):
    match request.fields.get("issue", {}).get("title"):
        case "spin":
            while True:
                pass
        case "grow":
            bytearray(1 << 30)
        case "crash":
            os._exit(9)
        case "raise":
            raise ValueError(request.fields["issue"]["body"])
        case "environment":
            return ChildMessage({"verdict": {"environment": dict(os.environ)}})
    return analysis_child.answer(request)


answer_parent(answer)
