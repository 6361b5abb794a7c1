"""A form on a page, filled in and sent back as a browser would."""

import codecs
from collections.abc import Iterator, Mapping
from contextlib import suppress
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from tankery.forums.markup import attribute
from tankery.forums.online.trouble import BY_HAND, HaltError
from tankery.forums.online.visitor import Answer, Upload, Visitor

_TESTS_FOR_PEOPLE = {
    "a captcha": '[name*="_vv["], [name=confirm_code], [name=qa_answer],'
    " .g-recaptcha, .h-captcha, .cf-turnstile",
    "a second factor": '[name=tfa_code], [action*="logintfa"], [autocomplete=one-time-code],'
    ' [action*="/tfa/"]',
}
_NOT_SENT = ("submit", "button", "image", "reset", "file")


def stop_at_a_test(node: LexborNode) -> None:
    for test, selector in _TESTS_FOR_PEOPLE.items():
        if node.css_first(selector):
            raise HaltError(f"The forum asks for {test}, which only you can give, so I stop here. {BY_HAND}")


class Form:
    def __init__(self, visitor: Visitor, answer: Answer, node: LexborNode) -> None:
        stop_at_a_test(node)
        self.visitor, self.node = visitor, node
        self.action = urljoin(answer.url, attribute(node, "action"))
        self.fields = list(_fields(node))
        self.file_field = attribute(node.css_first("input[type=file][name]"), "name")
        self.has_attachment = any(
            name.startswith("attachment_data") or (name == "attach_del[]" and value != "0")
            for name, value in self.fields
        )

    def send(self, changes: Mapping[str, str | None], picture: bytes | None = None) -> Answer:
        """A field that is changed to None is left out."""
        fields = [(name, value) for name, value in self.fields if name not in changes]
        fields += [(name, value) for name, value in changes.items() if value is not None]
        upload = Upload(self.file_field, "map.png", picture) if picture and self.file_field else None
        multipart = "multipart" in attribute(self.node, "enctype")
        return self.visitor.send(self.action, fields, self._charset(), multipart, upload)

    def _charset(self) -> str:
        with suppress(LookupError, UnicodeError):
            name = codecs.lookup(attribute(self.node, "accept-charset")).name
            if "a".encode(name) == b"a":
                return "cp1252" if name == "iso8859-1" else name
        return "utf-8"


def _fields(form: LexborNode) -> Iterator[tuple[str, str]]:
    for node in form.css("input[name], textarea[name], select[name]"):
        name, kind = attribute(node, "name"), attribute(node, "type").lower()
        if "disabled" in node.attributes or kind in _NOT_SENT:
            continue
        if node.tag == "textarea":
            yield name, node.text()
        elif node.tag == "select":
            if option := node.css_first("option[selected]") or node.css_first("option"):
                yield name, attribute(option, "value")
        elif kind not in ("checkbox", "radio"):
            yield name, attribute(node, "value")
        elif "checked" in node.attributes:
            yield name, attribute(node, "value") or "on"
