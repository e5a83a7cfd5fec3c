"""Failed HTTP exchanges and retries in a debug log."""

import re
from itertools import dropwhile

from tfdoctor.logs import limits
from tfdoctor.logs.cleanup import escapes
from tfdoctor.logs.cleanup.characters import clean
from tfdoctor.logs.lines import Line
from tfdoctor.logs.patterns import Pattern
from tfdoctor.logs.wordings import PROVIDERS
from tfdoctor.model import Reply

_FIELD = Pattern(r'(?<!\S)([a-z_.]+)=("(?:[^"\\]|\\.)*+"|\S*)')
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
        if PROVIDERS["retry"].search(message):
            self.retries += 1
        if request := PROVIDERS["request"].search(message):
            self._request = request[request.lastindex or 0][:300]
        if "HTTP Response" in message:
            self._start(line, [message], None, structured=True)
        elif (status := PROVIDERS["reply_status"].search(message)) and int(status[1]) >= 400:
            structured = "status_code=" in message
            self._start(line, [message] if structured else [], int(status[1]), structured=structured)
        elif retried := PROVIDERS["retried_request"].search(message):
            self._request = retried[1][:300]
            self._start(line, [], int(retried[2]))
            self._close()
        elif failure := PROVIDERS["no_reply"].search(message):
            self._request = (failure[1] or failure[2])[:300]
            self._start(line, [failure[3]], None)

    def _start(self, line: Line, parts: list[str], status: int | None, *, structured: bool = False) -> None:
        """A `structured` reply is logged as `key=value` fields, and any other as a dump of headers and body."""
        self._open, self._parts, self._status, self._structured = line, parts, status, structured

    def finish(self) -> tuple[Reply, ...]:
        self._close()
        return tuple(self._kept.values())

    def _starts_anyway(self, message: str) -> bool:
        """A structured record's further lines never have a stamp, and a newer plugin's messages have no inner one."""
        return self._structured or PROVIDERS["new_message"].starts(message)

    def _belongs(self, message: str, starts_record: bool) -> bool:
        if len(self._parts) >= _RECORD_LINES:
            return False
        if not starts_record:
            return True
        # Older SDKs log the headers and the body as messages of their own.
        about_reply = PROVIDERS["reply_part"].occurs_in(message) or PROVIDERS["sdk_label"].match(message)
        return not self._structured and self._status is not None and bool(about_reply) and "DEBUG: " not in message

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
        status = PROVIDERS["reply_status"].search(record)
        if not status or int(status[1]) < 400:
            return None
        fields = {key: escapes.unquoted(value) for key, value in _FIELD.compiled.findall(record)}
        unquoted = PROVIDERS["unquoted_body"].search(record)
        body = " ".join(block) or (unquoted[1] if unquoted else _first(fields, "body_field"))
        service, operation = _first(fields, "service_field"), _first(fields, "operation_field")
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
                parts = list(dropwhile(_HEADER.match, parts))
        body = " ".join(PROVIDERS["sdk_label"].remove(part) for part in parts if not part.startswith("-----"))
        return Reply(self._status, _one_line(body), number, request=self._request)


def _first(fields: dict[str, str], wording: str) -> str:
    """The first value among the fields that a wording names."""
    return next(filter(None, map(fields.get, PROVIDERS[wording].clues)), "")


def _one_line(text: str) -> str:
    return clean(re.sub(r"\s+", " ", text[: 8 * _BODY_CHARACTERS])).strip()[:_BODY_CHARACTERS]
