"""An argument, which between two philosophers becomes a battle. A Deal is one too."""

from functools import partial

from game.language.words import Words
from game.larp.actions.declaration import button
from game.larp.actions.shared.throws import Hand, check, die_of
from game.larp.reading.vocabulary import read_idea
from game.larp.rules import goods, skills
from game.larp.rules.requirements import require_able, require_skill
from game.larp.rules.terms import ELEMENTS, IDEAS, Good, Rank, Result, Skill
from game.larp.state import Character, Debate, Play
from game.larp.views.odds import foresee_skill
from game.text import Arg, Refusal, Text, lines


def argue_with_rank(scene: Play, words: Words, philosopher: Character, rank: Rank) -> tuple[Result, Arg]:
    idea = spend_idea(words, philosopher)
    return _roll(Hand(scene, words), philosopher, idea, rank)


def argue_with(
    scene: Play, words: Words, philosopher: Character, opponent: Character, fight: int | None = None
) -> tuple[Result, Arg] | None:
    """`None` if the opponent is a philosopher too, and a battle begins instead.

    That is a secret, which a player may learn only by putting an idea at risk.
    """
    idea = spend_idea(words, philosopher)
    hand = Hand(scene, words)
    words.finish()
    require_ready_to_debate(scene, philosopher, opponent)
    foresee_skill(
        scene,
        Skill.PHILOSOPHER,
        philosopher.applied,
        lambda throw: skills.argue(throw(), opponent.rank),
        Text("larp-odds-unless-debate"),
    )
    if not _can_debate(opponent):
        return _roll(hand, philosopher, idea, opponent.rank)
    hand.withhold(philosopher.applied)
    open_debate(scene, philosopher, opponent, idea, fight)
    return None


def spend_idea(words: Words, philosopher: Character) -> Good:
    require_able(philosopher)
    require_skill(philosopher, Skill.PHILOSOPHER)
    die_of(philosopher)
    return goods.take_one(philosopher, read_idea(words))


def require_ready_to_debate(scene: Play, *characters: Character) -> None:
    """Checks only what anyone on the field can see, so that a refusal reveals nothing."""
    for each in characters:
        require_able(each)
        if scene.state.debate_of(each):
            raise Refusal("larp-in-debate", name=each.name)


def open_debate(
    scene: Play, first: Character, second: Character, stake: Good, fight: int | None = None
) -> None:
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


def _can_debate(character: Character) -> bool:
    has_idea = any(idea in character.goods for idea in IDEAS)
    return Skill.PHILOSOPHER in character.skills and character.has_die and has_idea


def _roll(hand: Hand, philosopher: Character, idea: Good, opponent: Rank) -> tuple[Result, Arg]:
    table = partial(skills.argue, opponent=opponent)
    result, report = check(hand, Skill.PHILOSOPHER, philosopher.applied, table)
    spent = Text(
        "larp-argued",
        name=philosopher.name,
        rank=Text(f"larp-rank-{opponent}"),
        idea=Text(f"larp-good-{idea}"),
    )
    return result, lines(report, spent)
