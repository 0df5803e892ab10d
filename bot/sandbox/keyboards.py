"""Reply markup: inline keyboards and ForceReply."""

import json
from dataclasses import dataclass, field

from bot.sandbox.errors import Json, bad_request, refuse_unknown

ROW_LIMIT = 8
BUTTON_LIMIT = 100
MARKUP_BYTE_LIMIT = 10_000
DATA_BYTE_LIMIT = 64

_ACTIONS = ("url", "callback_data", "web_app", "switch_inline_query_current_chat", "disabled")
_FIELDS = {"text", "style", *_ACTIONS}


@dataclass(frozen=True)
class Button:
    text: str
    callback_data: str | None = None
    url: str | None = None
    web_app: Json | None = None
    switch_inline_query_current_chat: str | None = None
    disabled: Json | None = None
    style: str | None = None

    def to_json(self) -> Json:
        return {name: value for name, value in vars(self).items() if value is not None}


Keyboard = list[list[Button]]


@dataclass(frozen=True)
class Markup:
    keyboard: Keyboard = field(default_factory=list)
    force_reply: Json | None = None


def read_markup(markup: Json | None, *, private: bool) -> Markup:
    if markup and "force_reply" in markup and "inline_keyboard" not in markup:
        refuse_unknown(markup, ("force_reply", "input_field_placeholder", "selective"))
        return Markup(force_reply=markup)
    return Markup(read_keyboard(markup, private=private))


def read_keyboard(markup: Json | None, *, private: bool) -> Keyboard:
    if not markup:
        return []
    refuse_unknown(markup, ("inline_keyboard",))
    rows = [[_read_button(button, private) for button in row] for row in markup["inline_keyboard"]]
    labelled = [[button for button in row if button.text] for row in rows]
    keyboard = [row for row in labelled if row]
    # Telegram cuts some oversized keyboards silently. A refusal is easier to notice.
    if (
        any(len(row) > ROW_LIMIT for row in keyboard)
        or sum(map(len, keyboard)) > BUTTON_LIMIT
        or len(json.dumps(markup, ensure_ascii=False, separators=(",", ":")).encode()) > MARKUP_BYTE_LIMIT
    ):
        raise bad_request("reply markup is too long")
    return keyboard


def require_https(web_app: Json, owner: str) -> None:
    if not web_app["url"].startswith("https://"):
        raise bad_request(f"{owner} Web App URL '{web_app['url']}' is invalid: Only HTTPS links are allowed")


def _read_button(fields: Json, private: bool) -> Button:
    refuse_unknown(fields, _FIELDS)
    button = Button(**fields)
    has_action = button.url or button.callback_data or button.web_app
    if not has_action and button.switch_inline_query_current_chat is None and button.disabled is None:
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if button.style not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    if button.callback_data and len(button.callback_data.encode()) > DATA_BYTE_LIMIT:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url and not button.url.startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    if button.web_app:
        require_https(button.web_app, "inline keyboard button")
        if not private:
            raise bad_request("BUTTON_TYPE_INVALID")
    return button
