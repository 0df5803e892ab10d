"""The sample quest, played through the sandbox as people would play it, and what to try next."""

from collections.abc import Iterator

from bot.sandbox import Chat, Hint, Message, Person, Telegram, User
from game.rulesets import RULESETS
from locales import Translator, to_plain


class Sample:
    def __init__(self, telegram: Telegram, language: str) -> None:
        self._telegram = telegram
        self._t = Translator(language)
        self.gm, self.fox, self.owl, self.hedgehog = (
            telegram.add_user(self._words(name), name, language)
            for name in ("master", "fox", "owl", "hedgehog")
        )
        players = [self.fox, self.owl, self.hedgehog]
        self.group = telegram.create_group(self._words("group"), self.gm, players)
        self.people = [
            *(Person(player, self._words("role-player")) for player in players),
            Person(self.gm, self._words("role-gm")),
        ]

    def play(self) -> Iterator[None]:
        """Yields wherever the bot should be given time to answer."""
        telegram, gm = self._telegram, self.gm
        telegram.add_bot(self.group, admin=True)
        yield
        self._say(gm, f"/newquest {self._words('title')}")
        yield
        for person in self.people:
            telegram.send(person.user, telegram.private_chat(person.user), "/start")
        yield
        self._say(gm, f"/victory {self._words('victory')}")
        self._say(gm, f"/award @fox 30 {self._words('award-fox')}")
        self._say(gm, f"/award @owl @hedgehog 15 {self._words('award-others')}")
        yield
        telegram.send(gm, self.group, f"/chapter {self._t('demo-chapter-1')}", html=True)
        yield
        for player, label in (
            (self.owl, "3."),
            (self.owl, "4."),
            (self.hedgehog, "3."),
            (self.hedgehog, "1."),
        ):
            telegram.press(player, self._card, label)
        yield

    def hints(self) -> list[Hint]:
        gm, fox, group, private = self.gm, self.fox, self.group, self._telegram.private_chat(self.gm)
        app = next(button.url for button in self._card.buttons if button.url)

        def hint(name: str, who: User, where: Chat, message: str = "", link: str = "") -> Hint:
            return Hint(self._words(f"hint-{name}"), who, where, message, link)

        return [
            hint("vote", fox, group),
            hint("app", fox, group, link=app),
            hint("plan", fox, group, f"/plan 3 {self._words('plan')}"),
            hint("grade", gm, group, "/grade 3 20"),
            hint("close", gm, group, "/close"),
            hint("resolve", gm, group, "/resolve"),
            hint("reroll", fox, group, "/reroll 3"),
            hint("draft", gm, private, f"/chapter {self._words('chapter-2')}"),
            hint("enemy", gm, group, "/enemy"),
            hint("fight", gm, private, f"/fight {self._words('fight')}"),
            hint("gm-app", gm, group, link=app),
            hint("inline", fox, group, f"@{self._telegram.username} {self._words('dice')}"),
            *(hint(name, fox, group, f"/{name} {self._words(name)}") for name in RULESETS),
            hint("rulesets", fox, group, "/cliche"),
        ]

    @property
    def _card(self) -> Message:
        return next(iter(self.group.pins.values()))

    def _say(self, user: User, text: str) -> Message:
        return self._telegram.send(user, self.group, text)

    def _words(self, name: str) -> str:
        return to_plain(self._t(f"demo-{name}"))
