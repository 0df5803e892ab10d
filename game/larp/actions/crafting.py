"""Plain goods, works of art and magic items."""

from game.language.words import Words
from game.larp.actions.declaration import action, button
from game.larp.actions.shared.cycles import require_cycle
from game.larp.actions.shared.throws import Hand, check, die_of
from game.larp.reading.actors import actor, doer
from game.larp.reading.arguments import item_name, maybe_item, note, require_step, target
from game.larp.reading.vocabulary import CHARMS, GOODS, read, read_good
from game.larp.rules import goods, limits, skills
from game.larp.rules.clocks import CRAFTING
from game.larp.rules.requirements import require_free, require_skill
from game.larp.rules.terms import IDEAS, Charm, Good, Kind, Result, Role, Skill
from game.larp.state import Character, Item, Play, Project
from game.larp.views.sheets import describe_item, received
from game.table.scene import Choice
from game.text import Refusal, Text, fold, lines


@action("make, сделать, изготовить, делаю", en="make 3 Beads", ru="сделать 3 Бусы")
def make(scene: Play, words: Words) -> None:
    artisan = doer(scene, words, Skill.ARTISAN)
    count = words.maybe_number(1, limits.AMOUNT) or 1
    made = goods.put(artisan, Item(scene.state.new_id(), item_name(words.rest()), count))
    scene.answer(received(artisan, [(made, count)]))


def _require_may_craft(scene: Play, artisan: Character, name: str) -> None:
    require_free(scene, artisan)
    require_skill(artisan, Skill.ARTISAN)
    require_cycle(scene.state)
    die_of(artisan)
    if scene.now >= scene.state.cycle_began + CRAFTING:
        raise Refusal("larp-crafting-hour")
    if max(artisan.crafts + 1, len({*artisan.crafted, fold(name)})) > skills.CRAFTS_PER_CYCLE:
        raise Refusal("larp-crafted-enough")
    goods.require_room(artisan)


def _roll_button(artisan: Character, project: Project) -> Choice:
    return button("witness", f"witness #{artisan.id} step {project.id}")


def _propose(scene: Play, words: Words, art: bool) -> None:
    """`NAME[, idea]: inspiration`."""
    artisan = actor(scene, words)
    typed, _, inspiration = words.rest().partition(":")
    name, _, extra = typed.partition(",")
    offered = Words(extra)
    idea = read_good(offered)
    offered.finish()
    if idea and idea not in IDEAS:
        raise Refusal("larp-which-element")
    project = Project(scene.state.new_id(), item_name(name), art, idea)
    _require_may_craft(scene, artisan, project.name)
    if idea:
        goods.add(artisan, goods.take_one(artisan, idea))  # only a check: the idea is spent at the roll
    artisan.project = project
    muse = note(inspiration.strip(), "inspiration")
    scene.say(
        Text("larp-project", name=artisan.name, thing=project.name, muse=muse), _roll_button(artisan, project)
    )


@action(
    "craft, создать, сотворить, выковать",
    en="craft Sword, idea: the sunrise",
    ru="создать Меч, идея: рассвет",
)
def craft(scene: Play, words: Words) -> None:
    _propose(scene, words, art=False)


@action("art, искусство, шедевр", en="art Amphora: the muse Clio", ru="искусство Амфора: муза Клио")
def art(scene: Play, words: Words) -> None:
    _propose(scene, words, art=True)


@action(
    "witness, засвидетельствовать, при реге",
    en="witness Kleo",
    ru="засвидетельствовать Клео",
    role=Role.REGIONAL,
)
def witness(scene: Play, words: Words) -> None:
    artisan = target(scene, words)
    if not (project := artisan.project):
        raise Refusal("larp-no-project", name=artisan.name)
    require_step(words, project.id)
    _require_may_craft(scene, artisan, project.name)
    idea = goods.take_one(artisan, project.idea) if project.idea else None
    result, report = check(Hand(scene, words), Skill.ARTISAN, artisan.applied, skills.craft)
    choices = []
    if result is Result.FREE_RETRY:
        if idea:
            goods.add(artisan, idea)
        project.id = scene.state.new_id()
        choices.append(_roll_button(artisan, project))
    else:
        artisan.crafts, artisan.project = artisan.crafts + 1, None
    if result is Result.BOTCHED:
        scene.say(report)
        return
    artisan.crafted = sorted({*artisan.crafted, fold(project.name)})
    kind = Kind.MAGIC if result is Result.MAGICAL else Kind.PLAIN
    item = goods.put(artisan, Item(scene.state.new_id(), project.name, kind=kind, art=project.art))
    made = Text("larp-received", name=artisan.name, what=describe_item(item))
    scene.say(lines(report, made), *choices)
    if kind is Kind.MAGIC:
        # In private, as the effect may be the power to backstab.
        charms = [
            Choice(Text(f"larp-charm-{each}"), f"enchant #{artisan.id} #{item.id} {each}") for each in Charm
        ]
        scene.whisper(
            scene.actor.id, lines(made, Text("larp-pick-charm", name=artisan.name, id=item.id)), *charms
        )


def _read_item(scene: Play, words: Words) -> Item:
    if item := maybe_item(words, target(scene, words)):
        return item
    raise Refusal("larp-what")


@action(
    "enchant, зачаровать, чары",
    en="enchant Kleo Sword luck",
    ru="зачаровать Клео Меч удача",
    role=Role.REGIONAL,
)
def enchant(scene: Play, words: Words) -> None:
    item = _read_item(scene, words)
    effect = note(words.rest(), "effect")
    typed = Words(effect)
    charm = read(typed, CHARMS)
    item.kind = Kind.MAGIC
    item.charm, item.effect = (charm, "") if charm and not typed else (None, effect)
    scene.answer(describe_item(item))


@action(
    "appraise, оценить, оценка",
    en="appraise Kleo Amphora 20",
    ru="оценить Клео Амфора 20",
    role=Role.REGIONAL,
)
def appraise(scene: Play, words: Words) -> None:
    item = _read_item(scene, words)
    if not item.art:
        raise Refusal("larp-not-art")
    item.value = words.number(0, limits.AMOUNT)
    words.match(GOODS[Good.DRACHMAS])
    scene.answer(Text("larp-appraised", thing=item.name, value=item.value))


ACTIONS = (make, craft, art, witness, enchant, appraise)
