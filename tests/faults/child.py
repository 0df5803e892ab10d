"""The bot's process. The fork server imports this once, so that a restart doesn't pay for aiogram."""

import asyncio
import gc
import logging
import os
import selectors
import sys
import time
from importlib.resources import files

from aiogram import methods, types
from aiogram.exceptions import ClientDecodeError, TelegramNetworkError
from aiogram.methods.base import Response
from pydantic import SecretStr

from bot.app import running
from bot.delivery.wire import EditText
from bot.intake.polling import GetRawUpdates
from bot.jobs import runner as jobs
from bot.settings import Settings
from bot.telegram import downloads
from bot.telegram.connection import Session
from locales.translator import LANGUAGES, Translator
from tests.faults.haste import SPEED, UPSET_METHODS, FastClock


class FastSelector(selectors.DefaultSelector):
    def select(self, timeout=None):
        return super().select(timeout and timeout / SPEED)


class FastLoop(asyncio.SelectorEventLoop):
    """Every sleep and timeout of the bot and its libraries keeps pace with the fast clock."""

    def __init__(self):
        super().__init__(FastSelector())

    def time(self):
        return time.monotonic() * SPEED


def allow_real_time():
    """The fast clock makes no work faster. On a busy machine /newquest would time out, and nothing begin."""
    jobs.FILE_SECONDS *= SPEED
    jobs.QUEST_SECONDS *= SPEED
    downloads.DOWNLOAD_SECONDS *= SPEED
    make_request = Session.make_request

    async def unhurried(session, bot, method, timeout=None):  # noqa: ASYNC109
        if method.__api_method__ not in UPSET_METHODS:
            timeout = (timeout or session.timeout) * SPEED
        return await make_request(session, bot, method, timeout)

    Session.make_request = unhurried


def report_lost_sends():
    """The bot logs only the first of several in a row, and each of them may have left a copy."""
    make_request = Session.make_request

    async def watched(session, bot, method, timeout=None):  # noqa: ASYNC109
        try:
            return await make_request(session, bot, method, timeout)
        except (TelegramNetworkError, ClientDecodeError):
            if isinstance(method, methods.SendMessage):
                print(f"NO ANSWER from {method.chat_id}.", file=sys.stderr, flush=True)
            raise

    Session.make_request = watched


def live(settings, began, log):
    # Under the file-size limit a module imported late would leave a truncated .pyc behind.
    sys.dont_write_bytecode = True
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    allow_real_time()
    report_lost_sends()
    os.dup2(log.fileno(), sys.stderr.fileno())
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(message)s")

    async def run():
        fields = settings | {"token": SecretStr(settings["token"])}
        async with running(Settings.model_construct(**fields), FastClock(began)) as app:
            print("READY", file=sys.stderr, flush=True)
            await app.run_until(asyncio.Event())

    with asyncio.Runner(loop_factory=FastLoop) as runner:
        runner.run(run())


def warm_up():
    """Texts and aiogram's models are built on first use, which would be most of each short life."""
    for language in LANGUAGES:
        for subject in (files("locales") / language).iterdir():
            Translator(language).knows(subject.name.removesuffix(".ftl"))
    for model in (types.Update, types.Message, types.User, types.InlineKeyboardMarkup):
        model.model_rebuild()
    for method in (
        methods.SendMessage,
        EditText,
        methods.AnswerCallbackQuery,
        methods.GetChatMember,
        methods.GetChatAdministrators,
        methods.GetFile,
        methods.SendDocument,
        methods.SendChatAction,
        methods.UnpinChatMessage,
        methods.DeleteMessage,
        methods.GetMe,
        methods.SetMyCommands,
        methods.SetChatMenuButton,
        methods.SetMessageReaction,
        methods.PinChatMessage,
        methods.DeleteWebhook,
        methods.SetWebhook,
        methods.GetWebhookInfo,
        GetRawUpdates,
    ):
        method.model_rebuild()
        WARM.append(Response[method.__returning__])
        WARM[-1].model_rebuild()
    gc.freeze()


WARM = []
warm_up()
