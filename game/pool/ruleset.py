"""The actions of the dice pool."""

from game.pool import views
from game.pool.actions import checks, quick, sheets, throws
from game.pool.state import State
from game.table.roster_actions import upkeep_actions
from game.table.ruleset import Action, Ruleset, examples

RULESET = Ruleset(
    names=("pool", "пул", "запас"),
    state=State,
    quick=Action(("quick", "быстро"), quick.roll, examples("5 vs 3", "5 против 3")),
    sheets=sheets.cards,
    actions=(
        Action(
            ("new", "новый", "новая", "создать", "персонаж", "character", "create"),
            sheets.create,
            examples(
                "new Mira: Thief (locks, soft step), Acrobat (leap); flags: debt",
                "новый Мира: Воровка (взлом, тихий шаг), Акробатка (прыжок); флаги: долг",
            ),
        ),
        Action(
            ("npc", "нпс", "нпц"),
            sheets.create_npc,
            examples("npc Guard: Soldier (spear, watchful)", "нпс Стражник: Солдат (копьё, зоркость)"),
            gm_only=True,
        ),
        Action(
            ("check", "проверка", "проверить"),
            throws.begin,
            examples("check Mira Thief vs 3", "проверка Мира Воровка против 3"),
        ),
        Action(
            ("add", "добавить", "взять", "pick"),
            checks.add,
            examples("add Mira locks, debt", "добавить Мира взлом, долг"),
        ),
        Action(("drop", "убрать"), checks.drop, examples("drop Mira debt", "убрать Мира долг")),
        Action(
            ("assist", "помочь", "помогаю", "помогает", "aid"),
            checks.assist,
            examples("assist Guard Mira", "помочь Стражник Мире"),
        ),
        Action(
            ("roll", "бросок", "бросить", "бросаю", "кинуть"),
            throws.roll,
            examples("roll Mira Thief locks leap vs 3", "бросок Мира Воровка взлом прыжок против 3"),
        ),
        Action(
            ("keep", "оставить", "оставляю", "в сумму"), throws.keep, examples("keep Mira", "оставить Мира")
        ),
        Action(("bank", "отложить", "в запас", "в пул"), throws.bank, examples("bank Mira", "в запас Мира")),
        Action(
            ("explode", "взорвать", "взрываю", "взрыв"),
            throws.explode,
            examples("explode Mira", "взорвать Мира"),
        ),
        Action(("fail", "провал", "провалить"), throws.fail, examples("fail Mira", "провал Мира")),
        Action(("cancel", "отбой", "стоп", "stop"), checks.cancel, examples("cancel Mira", "отбой Мира")),
        Action(("odds", "шансы", "шанс"), quick.show_odds, examples("odds 5 vs 3", "шансы 5 против 3")),
        Action(("sheet", "лист", "статус", "status"), sheets.show, examples("sheet Mira", "лист Миры")),
        Action(
            ("learn", "изучить", "награда", "открыть", "reward"),
            sheets.learn,
            examples("learn Mira Thief: pockets", "изучить Мира Воровка: карманы"),
        ),
        Action(
            ("replace", "заменить", "замена", "swap"),
            sheets.replace,
            examples("replace Mira soft step with lies", "заменить Мира тихий шаг на обман"),
        ),
        Action(("rest", "отдых", "отдохнуть", "refresh"), sheets.rest, examples("rest Mira", "отдых Мира")),
        Action(
            ("condition", "состояние"),
            sheets.give_condition,
            examples("condition Mira: tired", "состояние Мира: усталость"),
            gm_only=True,
        ),
        Action(("cure", "снять", "вылечить"), sheets.cure, examples("cure Mira", "снять Мира"), gm_only=True),
        Action(
            ("set", "задать", "исправить"),
            sheets.correct,
            examples("set Mira pool 5", "задать Мира запас 5"),
            gm_only=True,
        ),
        Action(
            ("extras", "дополнительные", "допы"),
            sheets.set_extras,
            examples("extras free", "дополнительные бесплатно"),
            gm_only=True,
        ),
        Action(
            ("reset", "новая игра", "new game"),
            sheets.start_new_game,
            examples("reset", "новая игра"),
            gm_only=True,
        ),
        *upkeep_actions(views.describe_sheet),
    ),
    forget=State.forget,
)
