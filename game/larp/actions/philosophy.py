"""Ideas, arguments and philosophical battles."""

from fractions import Fraction

from game.dice.source import choose
from game.language.words import VERSUS, Words
from game.larp.actions.declaration import action, button
from game.larp.actions.shared.conditions import close_debate
from game.larp.actions.shared.debates import (
    argue_with,
    argue_with_rank,
    open_debate,
    require_ready_to_debate,
    spend_idea,
)
from game.larp.actions.shared.throws import Hand, roll_side
from game.larp.reading.actors import acting, actor_and_target, certified, has_role
from game.larp.reading.arguments import by_id, characters, maybe_character, note, require_step, target
from game.larp.reading.vocabulary import ELEMENT_WORDS, read, read_rank
from game.larp.rules import contests, goods, limits, odds
from game.larp.rules.terms import ELEMENTS, Good, Role
from game.larp.state import Character, Debate, Play
from game.larp.views.odds import foresee_round
from game.larp.views.sheets import received
from game.table.odds import describe_chances
from game.text import Arg, Refusal, Text, lines


@action("argue, рулёжка, рулиться, отрулиться, спорить", en="argue with god", ru="рулиться с богом")
def argue(scene: Play, words: Words) -> None:
    words.take("with", "с", "со", *VERSUS)
    found = characters(scene, words)
    words.take("a")
    argued: tuple[object, Arg] | None
    if rank := read_rank(words):
        if len(found) > 1:
            raise Refusal("larp-who")
        argued = argue_with_rank(scene, words, acting(scene, *found), rank)
    else:
        *named, opponent = found or [target(scene, words)]
        philosopher = acting(scene, *named[:1])
        if philosopher is opponent or len(named) > 1:
            raise Refusal("larp-not-oneself")
        argued = argue_with(scene, words, philosopher, certified(opponent))
    if argued:
        scene.say(argued[1])


@action("debate, батл, баттл, философский батл, диспут", en="debate Tinkus fire", ru="батл с Тинкусом огонь")
def start_debate(scene: Play, words: Words) -> None:
    """Anyone may be invited: a refusal here would reveal their skills."""
    first, second = actor_and_target(scene, words)
    idea = spend_idea(words, first)
    require_ready_to_debate(scene, first, second)
    open_debate(scene, first, second, idea)


def _read_debate(scene: Play, words: Words) -> tuple[Debate, Character, Character]:
    debate = by_id(words, scene.state.debates, "larp-no-debate")
    debate = debate or scene.state.debate_of(maybe_character(scene, words) or acting(scene))
    if debate is None:
        raise Refusal("larp-no-debate")
    first, second = (scene.state.characters[each] for each in debate.philosophers)
    return debate, first, second


def _require_debater(scene: Play, first: Character, second: Character) -> None:
    if not (has_role(scene, Role.MARSHAL) or scene.actor.id in (first.owner_id, second.owner_id)):
        raise Refusal("larp-debaters-only")


@action("stake, ставка, ставлю, поставить", en="stake water", ru="ставка вода")
def stake(scene: Play, words: Words) -> None:
    debate, _, defender = _read_debate(scene, words)
    acting(scene, defender)
    if len(debate.stakes) > 1:
        raise Refusal("larp-stale")
    debate.stakes.append(spend_idea(words, defender))
    _open_round(scene, debate, None)


def _prompt(scene: Play, idea: Good, rounds: int) -> Arg:
    if own := scene.state.prompts.get(idea):
        return own[rounds % len(own)]
    return Text(
        "larp-prompt-any" if idea is Good.IDEA else f"larp-prompt-{idea}-{rounds % contests.DEBATE_ROUNDS}"
    )


def _open_round(scene: Play, debate: Debate, last_round: Arg | None) -> None:
    theses = [
        Text(
            "larp-thesis",
            name=scene.state.characters[philosopher].name,
            idea=Text(f"larp-good-{idea}"),
            prompt=_prompt(scene, idea, debate.rounds),
        )
        for philosopher, idea in zip(debate.philosophers, debate.stakes, strict=True)
    ]
    scene.say(
        lines(last_round, Text("larp-round", number=debate.rounds + 1), *theses),
        button("roll", f"round #{debate.id} step {debate.rounds}"),
    )


@action("round, раунд", en="round", ru="раунд")
def play_round(scene: Play, words: Words) -> None:
    debate, first, second = _read_debate(scene, words)
    _require_debater(scene, first, second)
    require_step(words, debate.rounds)
    if len(debate.stakes) == 1:
        raise Refusal("larp-waiting", name=second.name)
    hand, pair = Hand(scene, words).for_both_sides(), (contests.debater(first), contests.debater(second))
    foresee_round(scene, debate)
    (ours, our_roll), (theirs, their_roll) = (roll_side(hand, [each]) for each in pair)
    debate.rounds, debate.wins = debate.rounds + 1, contests.after_round(debate.wins, ours - theirs)
    leader = contests.leader(ours - theirs)
    result = Text("larp-tie") if leader is None else pair[leader].name
    score = Text("larp-debate-score", result=result, first=debate.wins[0], second=debate.wins[1])
    report = lines(score, our_roll, their_roll, hand.mark())
    winner = contests.debate_winner(debate.rounds, debate.wins)
    if winner is not None or (debate.rounds >= contests.DEBATE_ROUNDS and odds.can_only_tie(*pair)):
        _end(scene, debate, winner, report)
    else:
        _open_round(scene, debate, report)


def _end(scene: Play, debate: Debate, winner: int | None, report: Arg) -> None:
    game = scene.state
    close_debate(scene, debate, winner)
    if winner is None:
        scene.say(lines(Text("larp-debate-off"), report))
        return
    name = game.characters[debate.philosophers[winner]].name
    prize = Text(f"larp-good-{debate.stakes[1 - winner]}") if len(debate.stakes) > 1 else "—"
    avoided = next((fight for fight in game.fights if fight.id == debate.fight and winner == 0), None)
    if avoided:
        game.fights.remove(avoided)
    won = Text("larp-debate-won", name=name, prize=prize)
    scene.say(lines(won, report, Text("larp-fight-off", name=name) if avoided else None))


@action("concede, уступить, уступаю", en="concede", ru="уступить")
def concede(scene: Play, words: Words) -> None:
    debate, first, second = _read_debate(scene, words)
    _require_debater(scene, first, second)
    owners = (first.owner_id, second.owner_id)
    loser = owners.index(scene.actor.id) if scene.actor.id in owners else None
    # Nobody loses if an organiser concedes, or if the initiator does before the opponent has answered.
    called_off = loser is None or (loser == 0 and len(debate.stakes) == 1)
    _end(scene, debate, None if called_off else int(loser == 0), Text("larp-conceded"))


@action(
    "element, стихия, стихии, elements",
    en="element Kleo fire 1",
    ru="стихия Клео огонь 1",
    role=Role.REGIONAL,
)
def element(scene: Play, words: Words) -> None:
    philosopher = maybe_character(scene, words)
    if words.match(r"random(ly)?|случайн\w+"):
        _draw_elements(scene, [philosopher] if philosopher else list(scene.state.characters.values()))
        return
    philosopher = philosopher or target(scene, words)
    chosen: dict[Good, int] = {}
    while idea := read(words, ELEMENT_WORDS):
        chosen[idea] = chosen.get(idea, 0) + (words.maybe_number(1, limits.AMOUNT) or 1)
    if not chosen:
        raise Refusal("larp-which-element")
    if sum(chosen.values()) > philosopher.goods.get(Good.IDEA, 0):
        raise Refusal("larp-no-raw-ideas")
    for idea, count in chosen.items():
        goods.add(philosopher, Good.IDEA, -count)
        goods.add(philosopher, idea, count)
    scene.answer(received(philosopher, chosen.items()))


def _draw_elements(scene: Play, holders: list[Character]) -> None:
    raw = [each for each in holders for _ in range(min(each.goods.get(Good.IDEA, 0), limits.DRAWS + 1))]
    if not raw:
        raise Refusal("larp-no-raw-ideas")
    scene.foresee(
        Text("larp-button-elements"),
        lambda: describe_chances(
            (Text(f"larp-good-{each}"), Fraction(1, len(ELEMENTS))) for each in ELEMENTS
        ),
    )
    for holder in raw[: limits.DRAWS]:
        goods.add(holder, Good.IDEA, -1)
        goods.add(holder, choose(scene.dice, ELEMENTS))
    scene.answer(Text("larp-elements-drawn" if len(raw) <= limits.DRAWS else "larp-elements-partly-drawn"))


@action(
    "prompts, подсказки",
    en="prompts fire: Burn! / Shine!",
    ru="подсказки огонь: Гори! / Свети!",
    gm_only=True,
)
def prompts(scene: Play, words: Words) -> None:
    if not (idea := read(words, ELEMENT_WORDS)):
        raise Refusal("larp-which-element")
    if words.take("default", "по умолчанию"):
        scene.state.prompts.pop(idea, None)
    elif words:
        typed = [note(line.strip(), "prompt") for line in words.rest().split("/")]
        limits.require_within(contests.DEBATE_ROUNDS, len(typed), "prompts")
        scene.state.prompts[idea] = typed
    scene.answer(lines(*(_prompt(scene, idea, number) for number in range(contests.DEBATE_ROUNDS))))


ACTIONS = (argue, start_debate, stake, play_round, concede, element, prompts)
