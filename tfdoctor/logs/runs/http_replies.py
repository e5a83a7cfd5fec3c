"""Failed HTTP exchanges and retries in a debug log."""

from __future__ import annotations

import re

from tfdoctor.logs import limits
from tfdoctor.logs.cleanup.characters import clean
from tfdoctor.logs.cleanup.escapes import unescape
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.model import Reply

MARKERS = (
    r'status_code"?[=:]"?[45]',
    r"HTTP/[12](\.\d)? [45]",
    "Response Code: [45]",
    "failed, attempt",
    "[Rr]etrying",
)
RETRY = Pattern(
    r"(?i)\bretrying\b|failed, (?:attempt \d+/|will retry)|(?<!un)(?<!non-)(?<!not )\bretryable error",
    "etrying", "failed, ", "etryable",
)  # fmt: skip
_STATUS = Pattern(
    r'(?:^HTTP/[\d.]+ |Response Code: |status_code="?)([1-5]\d\d)\b', "HTTP/", "Response Code", "status_code="
)
_REQUEST = Pattern(
    r"DEBUG: (?:Request|Response) (\S+) Details|Request URL: (\w+ \S+)|^([A-Z]{3,7} \S+) HTTP/|Response for (\S+?):?$",
    " Details", "Request URL", " HTTP/", "Response for",
)  # fmt: skip
_NO_REPLY = Pattern(
    r"(?:Send Request (\S+) failed, [^,]*, error|\b([A-Z]{3,7} \S+) request failed:) (.*)",
    "Send Request", "request failed: ",
)  # fmt: skip
_RETRIED = Pattern(r"\b([A-Z]{3,7} \S+) \(status: ([45]\d\d)\)", "(status: ")
_FIELD = Pattern(r'(?<!\S)([a-z_.]+)=("(?:[^"\\]|\\.)*+"|\S*)')
_UNQUOTED_BODY = Pattern(r"(?:http\.response\.body|tf_http_res_body)=(?!\")(.*?)(?: [@a-z_.]+=|$)")
_HEADER = Pattern(r'[\w-]+: |"[\w-]+": "[^"]*",?$')
_VARYING = Pattern(r"[0-9a-fA-F-]{8,}|\d+")
_BODY_CHARACTERS = 600
_RECORD_LINES = 60


class HttpReplies:
    """Fed the messages of a run's debug lines, without their plugin prefix."""

    def __init__(self) -> None:
        self.retries = 0
        self._kept: dict[tuple[int | None, str, str], Reply] = {}
        self._request = ""
        self._number = 0
        self._open: Line | None = None
        self._parts: list[str] = []
        self._status: int | None = None
        self._structured = False

    @property
    def collecting(self) -> bool:
        return self._open is not None

    def feed(self, line: Line, message: str, *, starts_record: bool) -> None:
        if line.number > self._number + _RECORD_LINES:
            self._close()
            self._request = ""
        self._number = line.number
        if self._open is not None:
            if self._belongs(message, starts_record or (line.kind == "debug" and self._starts_anyway(message))):
                self._parts.append(message[: 4 * _BODY_CHARACTERS])
                return
            self._close()
        if RETRY.search(message):
            self.retries += 1
        if request := _REQUEST.search(message):
            self._request = request[request.lastindex or 0][:300]
        if "HTTP Response" in message:
            self._open, self._parts, self._status, self._structured = line, [message], None, True
        elif (status := _STATUS.search(message)) and int(status[1]) >= 400:
            self._structured = "status_code=" in message
            self._open, self._parts, self._status = line, [message] if self._structured else [], int(status[1])
        elif retried := _RETRIED.search(message):
            self._request = retried[1][:300]
            self._open, self._parts, self._status, self._structured = line, [], int(retried[2]), False
            self._close()
        elif failure := _NO_REPLY.search(message):
            self._request = (failure[1] or failure[2])[:300]
            self._open, self._parts, self._status, self._structured = (
                line,
                [failure[3]],
                None,
                False,
            )

    def finish(self) -> tuple[Reply, ...]:
        self._close()
        return tuple(self._kept.values())

    def _starts_anyway(self, message: str) -> bool:
        """A structured record's further lines never have a stamp, and a newer plugin's messages have no inner one."""
        return self._structured or message.startswith(("HTTP Re", "[DEBUG]", "retrying"))

    def _belongs(self, message: str, starts_record: bool) -> bool:
        if len(self._parts) >= _RECORD_LINES:
            return False
        if not starts_record:
            return True
        # Older SDKs log the headers and the body as messages of their own.
        about_reply = "Response Body" in message or "Response Headers" in message or message.startswith("[aws-sdk-go] ")
        return not self._structured and self._status is not None and about_reply and "DEBUG: " not in message

    def _close(self) -> None:
        if self._open is None:
            return
        number, self._open = self._open.number, None
        reply = self._from_fields(number) if self._structured else self._from_dump(number)
        if reply is None:
            return
        key = (reply.status, reply.request, _VARYING.remove(reply.text))
        earlier = self._kept.pop(key, None)
        self._kept[key] = earlier._replace(times=earlier.times + 1) if earlier else reply
        if len(self._kept) > limits.REPLIES:
            del self._kept[next(iter(self._kept))]

    def _from_fields(self, number: int) -> Reply | None:
        block = [part.lstrip()[2:] for part in self._parts if part.lstrip().startswith("| ")]
        record = " ".join(part for part in self._parts if not part.lstrip().startswith("|"))
        status = _STATUS.search(record)
        if not status or int(status[1]) < 400:
            return None
        fields = {
            key: unescape(value[1:-1]) if value.startswith('"') else value
            for key, value in _FIELD.compiled.findall(record)
        }
        unquoted = _UNQUOTED_BODY.search(record)
        body = " ".join(block) or (
            unquoted[1] if unquoted else fields.get("http.response.body") or fields.get("tf_http_res_body", "")
        )
        service = fields.get("rpc.service") or fields.get("aws.service")
        operation = fields.get("rpc.method") or fields.get("aws.operation")
        request = f"{service}/{operation}" if service and operation else fields.get("http.url", "")
        resource_type = _one_line(fields.get("tf_resource_type", "")) or None
        return Reply(int(status[1]), _one_line(body), number, request=_one_line(request), resource_type=resource_type)

    def _from_dump(self, number: int) -> Reply:
        parts = self._parts
        if self._status is not None:
            labelled = next((index for index, part in enumerate(parts) if "Response Body" in part), None)
            if labelled is not None:
                parts = [parts[labelled].partition("Body:")[2], *parts[labelled + 1 :]]
            else:
                parts = parts[
                    next((index for index, part in enumerate(parts) if not _HEADER.match(part)), len(parts)) :
                ]
        body = " ".join(part.removeprefix("[aws-sdk-go]") for part in parts if not part.startswith("-----"))
        return Reply(self._status, _one_line(body), number, request=self._request)


def _one_line(text: str) -> str:
    return clean(re.sub(r"\s+", " ", text[: 8 * _BODY_CHARACTERS])).strip()[:_BODY_CHARACTERS]
