"""A cape's card, a team's buttons, the roster and the settings."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from bot.services import Services
from bot.views.buttons import Buttons, rows_of, styled
from bot.views.panels import panel_key
from game.people import Place
from game.quest.capes import commands, roster
from game.quest.capes.card import class_name
from game.quest.capes.generator import FIELDS
from game.quest.capes.rules import CLASS_DICE, RATING_DICE, PowerClass
from game.quest.capes.state import KeptCape
from game.quest.combat import setup
from game.quest.combat.rules import Health, Lethality
from game.quest.combat.standing import MARKS, health_name, mode_name
from game.quest.state.quest import Quest
from game.text import Arg, Joined, Text, lines
from locales import Translator
from storage.posts import Button, Keyboard, View

T = TypeVar("T")
Menu: TypeAlias = tuple[Arg, Keyboard]

PAGE = 16
FIRST_AID_CHANCES = (0, 25, 50, 75)


class MenuButtons(Buttons):
    """Adds `capes:QUEST:MENU:ID:…`, which turns a menu's message into another; `+MENU` posts a new one."""

    def __init__(self, quest: Quest) -> None:
        super().__init__(Translator(quest.language), quest)

    def menu(self, label: Arg, name: str, *ids: int) -> Button:
        return Button(self._t.plain(label), self.data("capes", ":".join([name, *map(str, ids)])))

    def paged(
        self, items: Sequence[T], button: Callable[[T], Button], page: int, *menu: str | int
    ) -> Keyboard:
        """The page's number is the menu's last id."""
        name = ":".join(map(str, menu))
        turns = [self.menu("◀️", name, page - 1)] if page else []
        if len(items) > (page + 1) * PAGE:
            turns.append(self.menu("▶️", name, page + 1))
        return [*rows_of([button(item) for item in items[page * PAGE :][:PAGE]], 2), turns]


def ticked(label: Arg, on: bool) -> Arg:
    return Joined(["✓", label], " ") if on else label


def card_place(quest: Quest, kept: KeptCape) -> tuple[Place, str] | None:
    if kept.shown_to is None or (kept.shown_to and not quest.is_gm(kept.shown_to)):
        return None
    place = Place(kept.shown_to) if kept.shown_to else quest.place
    return place, panel_key("cape", quest.id, kept.id, kept.shown_to)


def cape_panel(services: Services, quest: Quest, cape_id: int, viewer_id: int) -> View | None:
    """In the group it says nothing of health, which a secret fight may have changed."""
    kept = quest.capes.get(cape_id)
    if kept is None or kept.shown_to != viewer_id:
        return None
    words = lines(
        roster.describe_team(quest, [kept]),
        Text("roster-rerolls", count=kept.rerolls) if kept.rerolls else None,
        health_name(kept.health) if viewer_id and kept.health is not Health.UNHURT else None,
    )
    return View(Translator(quest.language).html(words), _cape_keyboard(MenuButtons(quest), kept))


def _cape_keyboard(buttons: MenuButtons, kept: KeptCape) -> Keyboard:
    rerolls = [
        buttons.play(_field("🎲", field), commands.reroll_cape, kept.id, kept.rerolls, field)
        for field in FIELDS
    ]
    length = buttons.play(
        Text("roster-length-button", long=kept.long), commands.set_cape_long, kept.id, not kept.long
    )
    keep = commands.remove_cape if kept.saved else commands.save_cape
    reveal = buttons.play(Text("roster-reveal-button"), commands.reveal_cape, kept.id)
    return [
        *rows_of(rerolls if kept.cape.secondary_roll else [], 3),
        [
            buttons.menu(Text("roster-edit-button"), "+edit", kept.id),
            *([length] if kept.cape.backstory else []),
        ],
        [
            buttons.play(Text("roster-save-button", saved=kept.saved), keep, kept.id),
            *([] if kept.revealed else [reveal]),
        ],
    ]


def _field(mark: str, field: str) -> Arg:
    return Joined([mark, Text("roster-field", field=field)], " ")


def team_message(quest: Quest, team: Sequence[KeptCape]) -> Menu:
    buttons, team_id = MenuButtons(quest), team[0].team_id
    reveal = buttons.play(Text("roster-reveal-button"), commands.reveal_team, team_id)
    return roster.describe_team(quest, team), [
        *rows_of([buttons.play(f"🎭 {kept.cape.name}", commands.show_cape, kept.id) for kept in team], 2),
        [
            buttons.play(Text("roster-save-all-button"), commands.save_team, team_id),
            styled(buttons.play(Text("roster-fight-button"), setup.enlist_team, team_id), "primary"),
        ],
        [] if team[0].revealed else [reveal],
    ]


def edit_menu(quest: Quest, cape_id: int) -> Menu:
    buttons, kept = MenuButtons(quest), roster.cape_of(quest, cape_id)
    fields = [buttons.ask(_field("✏️", field), f"cape #{cape_id} {field}") for field in FIELDS]
    states = [buttons.play(health_name(each), commands.set_cape_health, cape_id, each) for each in Health]
    return Text("roster-edit-menu", name=kept.cape.name), [*rows_of(fields, 3), *rows_of(states, 2)]


def roster_menu(quest: Quest, page: int = 0) -> Menu:
    buttons, capes = MenuButtons(quest), roster.listed_capes(quest)
    saved = sum(kept.saved for kept in capes)
    return Text("roster-menu", title=quest.title, saved=saved, unsaved=len(capes) - saved), [
        *buttons.paged(
            capes, lambda kept: buttons.play(label_of(kept), commands.show_cape, kept.id), page, "roster"
        ),
        [
            buttons.ask(Text("roster-enter-button"), "roster"),
            buttons.run(Text("roster-roll-button"), "enemy"),
        ],
    ]


def label_of(kept: KeptCape) -> str:
    return f"{MARKS[kept.health]} {kept.cape.name}{' ⭐' if kept.saved else ''}"


def settings_menu(quest: Quest) -> Menu:
    buttons, settings = MenuButtons(quest), roster.settings_of(quest)

    def choice(label: Arg, setting: str, value: int | str, current: int | str) -> Button:
        return buttons.run(ticked(label, value == current), f"enemy settings {setting} {value}")

    words = Text(
        "roster-settings",
        class_die=settings.class_die,
        rating_die=settings.rating_die,
        mode=mode_name(settings.lethality),
        aid=settings.first_aid,
        classes=Joined(class_name(each, settings.class_names) for each in PowerClass),
    )
    return words, [
        [choice(Text("roster-class-die", die=die), "class", die, settings.class_die) for die in CLASS_DICE],
        [
            choice(Text("roster-rating-die", die=die), "rating", die, settings.rating_die)
            for die in RATING_DICE
        ],
        [choice(mode_name(mode), "lethality", mode, settings.lethality) for mode in Lethality],
        [choice(f"⛑ {chance}%", "aid", chance, settings.first_aid) for chance in FIRST_AID_CHANCES],
        [buttons.ask(Text("roster-class-names-button"), "enemy settings name")],
    ]
