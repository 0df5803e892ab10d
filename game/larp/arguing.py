"""An argument, which between two philosophers becomes a battle. A Deal is one too."""

from functools import partial

from game.larp.checks import require_able, require_skill
from game.larp.declaring import button
from game.larp.rules import goods, skills
from game.larp.state import Character, Debate, Play
from game.larp.terms import ELEMENTS, IDEAS, Good, Rank, Result, Skill
from game.larp.throwing import Hand, check, die_of
from game.larp.vocabulary import read_idea
from game.table.words import Words
from game.text import Arg, Refusal, Text, lines


def can_debate(character: Character) -> bool:
    has_idea = any(idea in character.goods for idea in IDEAS)
    return Skill.PHILOSOPHER in character.skills and character.has_die and has_idea


def argue_with_rank(scene: Play, words: Words, philosopher: Character, opponent: Rank) -> tuple[Result, Arg]:
    require_able(philosopher)
    require_skill(philosopher, Skill.PHILOSOPHER)
    idea = goods.take_one(philosopher, read_idea(words))
    table = partial(skills.argue, opponent=opponent)
    result, report = check(Hand(scene, words), Skill.PHILOSOPHER, die_of(philosopher), table)
    spent = Text(
        "larp-argued",
        name=philosopher.name,
        rank=Text(f"larp-rank-{opponent}"),
        idea=Text(f"larp-good-{idea}"),
    )
    return result, lines(report, spent)


def argue_with(
    scene: Play, words: Words, philosopher: Character, opponent: Character, fight: int | None = None
) -> tuple[Result, Arg] | None:
    """`None` if a battle begins instead."""
    if can_debate(opponent) or scene.state.debate_of(opponent):
        open_debate(scene, words, philosopher, opponent, fight)
        return None
    return argue_with_rank(scene, words, philosopher, opponent.rank)


def open_debate(
    scene: Play, words: Words, first: Character, second: Character, fight: int | None = None
) -> None:
    for each in (first, second):
        require_able(each)
        if scene.state.debate_of(each):
            raise Refusal("larp-in-debate", name=each.name)
        if not can_debate(each):
            raise Refusal("larp-debate-needs")
    stake = goods.take_one(first, read_idea(words))
    debate = Debate(scene.state.new_id(), (first.id, second.id), [stake], fight)
    scene.state.debates.append(debate)
    scene.say(
        Text("larp-debate-opened", first=first.name, second=second.name, idea=Text(f"larp-good-{stake}")),
        *(
            button("stake", f"stake #{debate.id} {idea.replace('_', ' ')}", idea=Text(f"larp-good-{idea}"))
            for idea in (*ELEMENTS, Good.IDEA)
        ),
        button("concede", f"concede #{debate.id}"),
    )
