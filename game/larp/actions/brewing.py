"""Recipes and potions."""

from functools import partial

from game.dice.source import choose
from game.language.words import Words
from game.larp.actions.declaration import action, button
from game.larp.actions.shared.cycles import require_cycle
from game.larp.actions.shared.throws import Hand, check, die_of, success_faces
from game.larp.reading.actors import actor, doer
from game.larp.reading.arguments import item_name, maybe_item, named, note, require_step, target, things
from game.larp.rules import goods, limits, skills
from game.larp.rules.terms import Good, Kind, Result, Role, Skill
from game.larp.state import Character, Item, Larp, Play, Recipe
from game.larp.views.sheets import amounts, received
from game.text import Arg, Joined, Refusal, Text, fold, lines

UNLABELLED = "???"


def _read_recipe(game: Larp, words: Words) -> Recipe:
    if recipe := named(words, game.recipes):
        return recipe
    raise Refusal("larp-unknown-recipe")


def _diary(game: Larp, brewer: Character) -> list[Recipe]:
    return [game.recipes[fold(name)] for name in brewer.diary]


@action(
    "recipe, рецепт",
    en="recipe Nectar: wine, sugar, tea = cures sorrow",
    ru="рецепт Нектар: вино, сахар, чай = лечит тоску",
    gm_only=True,
)
def define(scene: Play, words: Words) -> None:
    name, components = item_name(words.until(":")), dict[Good, int]()
    for good, count in things(Words(words.until("="))):
        if not isinstance(good, Good) or good is Good.DRACHMAS:
            raise Refusal("larp-ingredients")
        components[good] = components.get(good, 0) + count
    if len(components) < skills.LEAST_COMPONENTS:
        raise Refusal("larp-ingredients")
    scene.state.recipes[fold(name)] = Recipe(name, components, note(words.rest(), "effect"))
    limits.require_within(limits.RECIPES, len(scene.state.recipes), "recipes")
    scene.answer(Text("larp-recipe-saved", name=name))


@action("teach, вписать, научить", en="teach Kleo Nectar", ru="вписать Клео Нектар", role=Role.REGIONAL)
def teach(scene: Play, words: Words) -> None:
    brewer = target(scene, words)
    struck_out = words.take("off", "убрать")
    name = _read_recipe(scene.state, words).name
    brewer.diary = [each for each in brewer.diary if fold(each) != fold(name)] + [name] * (not struck_out)
    limits.require_within(limits.DIARY, len(brewer.diary), "diary")
    scene.answer(Text("larp-diary-changed", name=brewer.name))


@action("diary, дневник, recipes, рецепты", en="diary", ru="дневник", covert=True)
def diary(scene: Play, words: Words) -> None:
    if scene.is_gm and not words:
        names = [each.name for each in scene.state.recipes.values()]
        scene.answer(Joined(names) if names else Text("larp-no-recipes"))
        return
    entries = [
        Text("larp-recipe", name=each.name, components=amounts(each.components.items()), effect=each.effect)
        for each in _diary(scene.state, actor(scene, words))
    ]
    for entry in entries or [Text("larp-diary-empty")]:
        scene.answer(entry)


def _step(game: Larp, brewer: Character) -> int:
    return game.cycle * 100 + brewer.brews


@action("brew, варить, сварить, варю", en="brew Nectar", ru="сварить Нектар")
def brew(scene: Play, words: Words) -> None:
    game, brewer = scene.state, doer(scene, words, Skill.BREWER)
    require_step(words, _step(game, brewer))
    require_cycle(game)
    if brewer.brews >= skills.BREWS_PER_CYCLE:
        raise Refusal("larp-brewed-enough")
    if (recipe := _read_recipe(game, words)) not in _diary(game, brewer):
        raise Refusal("larp-unknown-recipe")
    goods.require_room(brewer)
    # "Any idea" is paid last, so that it can't use up one that the recipe names.
    for good in sorted(recipe.components, key=lambda good: good is Good.IDEA):
        goods.take(brewer, good, recipe.components[good])
    table = partial(skills.brew, succeeds=success_faces(brewer, Skill.BREWER))
    result, report = check(Hand(scene, words), Skill.BREWER, die_of(brewer), table)
    brewer.brews += 1
    bottled = _bottle(scene, brewer, recipe, result) if result in skills.POTIONS else None
    spent = Text("larp-brewed", number=brewer.brews, what=amounts(recipe.components.items()))
    step = f"#{brewer.id} step {_step(game, brewer)}"
    choices = [button("again", f"brew {step} {recipe.name}"), button("enough", f"enough {step}")]
    scene.answer(lines(report, bottled, spent), *(choices if brewer.brews < skills.BREWS_PER_CYCLE else []))


def _bottle(scene: Play, brewer: Character, recipe: Recipe, result: Result) -> Arg:
    name, count = recipe.name, skills.POTIONS[result]
    if result is Result.WRONG_POTION:
        others = [each.name for each in _diary(scene.state, brewer) if each is not recipe]
        name = choose(scene.dice, others) if len(others) > 1 else next(iter(others), UNLABELLED)
    potion = goods.put(brewer, Item(scene.state.new_id(), name, count, Kind.POTION))
    if name == UNLABELLED:
        scene.whisper("gm", Text("larp-label-wanted", name=brewer.name, id=potion.id))
    return received(brewer, [(potion, count)])


@action("enough, хватит, закончить варку", en="enough", ru="хватит")
def enough(scene: Play, words: Words) -> None:
    brewer = actor(scene, words)
    require_step(words, _step(scene.state, brewer))
    if not 0 < brewer.brews < skills.BREWS_PER_CYCLE:
        raise Refusal("larp-not-brewing")
    brewer.brews = skills.BREWS_PER_CYCLE
    scene.answer(Text("larp-brewing-closed"))


@action(
    "label, этикетка", en="label Kleo Nectar: Hemlock", ru="этикетка Клео Нектар: Цикута", role=Role.REGIONAL
)
def label(scene: Play, words: Words) -> None:
    holder = target(scene, words)
    potion = maybe_item(words, holder)
    if not (potion and potion.kind is Kind.POTION):
        raise Refusal("larp-not-a-potion")
    name = _read_recipe(scene.state, words).name
    goods.remove(holder, potion, 1)
    relabelled = goods.put(holder, Item(scene.state.new_id(), name, kind=Kind.POTION))
    scene.answer(received(holder, [(relabelled, 1)]))


ACTIONS = (define, teach, diary, brew, enough, label)
