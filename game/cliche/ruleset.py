"""The actions of the cliché ruleset."""

from game.cliche import views
from game.cliche.actions import checks, circumstances, contests, sheets
from game.cliche.state import State
from game.table.roster_actions import upkeep_actions
from game.table.ruleset import Action, Ruleset, examples

RULESET = Ruleset(
    names=("cliche", "клише", "cliché", "cliches"),
    state=State,
    quick=Action(("quick", "быстро"), checks.quick, examples("3 vs 2", "3 против 2")),
    sheets=sheets.cards,
    actions=(
        Action(
            ("new", "новый", "новая", "создать", "персонаж", "character", "create"),
            sheets.create,
            examples(
                "new Mira: Archer 3, Witch 4 magic, Black Ring 5 ring cursed",
                "новый Мира: Лучница 3, Ведьма 4 магия, Чёрное кольцо 5 кольцо проклятое",
            ),
        ),
        Action(
            ("npc", "нпс", "нпц", "group", "группа"),
            sheets.create_npc,
            examples("npc Wolf Pack 5", "нпс Стая волков 5"),
            gm_only=True,
        ),
        Action(
            ("check", "проверка", "проверить", "бросок", "бросить", "roll"),
            checks.check,
            examples("check Mira Archer vs 6", "проверка Мира Лучница против 6"),
        ),
        Action(
            ("contest", "состязание", "дуэль", "бой", "вызов", "duel", "fight"),
            contests.challenge,
            examples("contest Mira Archer vs Wolf Pack", "состязание Мира Лучница против Стаи волков"),
        ),
        Action(
            ("move", "ход", "раунд", "принять", "round", "accept"),
            contests.make_move,
            examples("move Mira Archer feat 1", "ход Мира Лучница подвиг 1"),
        ),
        Action(
            ("stop", "стоп", "отказ", "отказаться", "закончить", "decline"),
            contests.stop,
            examples("stop Mira", "стоп Мира"),
        ),
        Action(
            ("cast", "колдовать", "заклинание", "магия", "чары", "spell"),
            circumstances.cast,
            examples("cast Mira Witch 2 Mist", "колдовать Мира Ведьма 2 Туман"),
        ),
        Action(
            ("curse", "проклятие", "проклятье"),
            contests.curse,
            examples("curse Mira Black Ring", "проклятие Мира Чёрное кольцо"),
        ),
        Action(
            ("disarm", "обезоружить", "без оружия", "без инструмента"),
            circumstances.disarm,
            examples("disarm Mira Archer", "обезоружить Миру Лучница"),
        ),
        Action(
            ("rearm", "вооружить", "вернуть оружие"),
            circumstances.rearm,
            examples("rearm Mira Archer", "вооружить Миру Лучница"),
        ),
        Action(("sheet", "лист", "статус", "status"), sheets.show, examples("sheet Mira", "лист Миры")),
        Action(
            ("ladder", "сложности", "шкала", "difficulties"), checks.ladder, examples("ladder", "сложности")
        ),
        Action(
            ("advantage", "преимущество"),
            circumstances.grant_advantage,
            examples("advantage Mira", "преимущество Мире"),
            gm_only=True,
        ),
        Action(
            ("effect", "эффект"),
            circumstances.put_effect,
            examples("effect Mira: Blessing +1 Archer for 3", "эффект Мира: Благословение +1 Лучница на 3"),
            gm_only=True,
        ),
        Action(
            ("rest", "отдых", "восстановить", "лечить", "recover", "heal"),
            circumstances.rest,
            examples("rest Mira", "отдых Мира"),
            gm_only=True,
        ),
        Action(
            ("advance", "развитие", "улучшить", "повысить", "raise"),
            sheets.advance,
            examples("advance Mira Archer", "развитие Мира Лучница"),
            gm_only=True,
        ),
        Action(
            ("set", "задать", "исправить", "выдать", "артефакт", "штраф", "give", "artifact", "penalty"),
            sheets.correct,
            examples("set Mira: Archer 2(3), Deafness -1", "задать Мира: Лучница 2(3), Глухота -1"),
            gm_only=True,
        ),
        Action(
            ("remove", "снять", "убрать", "забрать", "lift"),
            sheets.remove,
            examples("remove Mira Black Ring", "снять Мира Чёрное кольцо"),
            gm_only=True,
        ),
        *upkeep_actions(views.describe_sheet),
    ),
)
