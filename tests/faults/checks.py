"""What must hold after a run. Each check yields what it finds wrong."""

import re
from collections import Counter, defaultdict
from types import SimpleNamespace

from bot.sandbox.markup import read_text
from game.dice.fair import fair_roll
from game.quest.state.chapter import Purpose
from storage.database import snapshot
from storage.quests import load_whole
from tests.faults.crowd import PICK, TYPED_PLEDGES, ballot_text

_FAIR_REFUSALS = ("query is too old", "message is not modified", "message to delete not found")


async def problems(rig, crowd):
    async with snapshot(rig.database) as read:
        quest = (await load_whole(read, crowd.quest_id)).quest
    checks = (soundness, ledger, votes, pledges, awards, dice, rolls, cards)
    return [f"{check.__name__}: {problem}" for check in checks for problem in check(rig, crowd, quest)]


def soundness(rig, crowd, quest):
    if (verdict := rig.read("PRAGMA integrity_check") + rig.read("PRAGMA foreign_key_check")) != [("ok",)]:
        yield verdict
    yield from re.findall(r"(?m)^ERROR .*(?:is skipped|was dropped).*", rig.log)
    for call in rig.telegram.refused:
        # A request that a kill cut short has no parameters.
        if call.error.code == 400 and call.params and not any(w in str(call.error) for w in _FAIR_REFUSALS):
            yield f"{call.method} was refused: {call.error}"


def ledger(rig, crowd, quest):
    sums = "SELECT total(change), total(reserved_change), total(change * (kind = 'award')) FROM ledger"
    pledged = [each for chapter in quest.chapters.values() for each in chapter.pledges.values()]
    for user_id, player in quest.players.items():
        held = player.balance, player.reserved, player.balance + player.reserved + player.spent
        if [held] != (entered := rig.read(f"{sums} WHERE user_id = ?", user_id)):
            yield f"{player.name} holds {held}, and the ledger says {entered}"
        own = [
            sum(p.amount for p in pledged if (p.user_id, p.charged) == (user_id, c)) for c in (False, True)
        ]
        if own != [player.reserved, player.spent]:
            yield f"{player.name} has reserved {player.reserved} and spent {player.spent}, but pledged {own}"
    for chapter in quest.chapters.values():
        for option in chapter.listed:
            if option.pledged != sum(each.amount for each in chapter.pledges_on(option.number)):
                yield f"option {chapter.number}.{option.number} has a chance that nobody pledged"


def votes(rig, crowd, quest):
    for (chapter_id, user_id), acts in crowd.votes.items():
        picks, possible = (), {()}
        for act in acts:
            wanted = act.what if isinstance(act.what, tuple) else tuple(sorted({*picks} ^ {act.what}))
            if (told := act.told()) is None:
                possible = {picks, wanted if len(wanted) <= PICK else picks}
            elif told.startswith(("Your vote:", ballot_text(()))):
                if not told.startswith(ballot_text(wanted)):
                    yield f"{user_id} had {picks}, chose {act.what} and was told {told!r}"
                picks, possible = wanted, {wanted}
        if (stored := quest.chapters[chapter_id].picks(user_id)) not in possible:
            yield f"{user_id} voted {possible} in chapter {chapter_id}, but {stored} is stored"
    for chapter in quest.chapters.values():
        ballots = [each.picks for each in chapter.ballots.values() if each.picks]
        counted = Counter(pick for picks in ballots for pick in picks)
        if (len(ballots), counted) != (chapter.voters, Counter({o.number: o.votes for o in chapter.listed})):
            yield f"the tally of chapter {chapter.number} is not that of its ballots"


def pledges(rig, crowd, quest):
    ids = {chapter.number: chapter.id for chapter in quest.chapters.values()}
    stored = Counter(
        (None if amount in TYPED_PLEDGES else ids[number], user_id, amount)
        for number, user_id, amount in rig.read(
            "SELECT chapter, user_id, -change FROM ledger WHERE kind = 'pledge'"
        )
    )
    for key in stored.keys() | crowd.pledges.keys():
        answers = [act.told() for act in crowd.pledges.get(key, ())]
        taken = sum(bool(told and re.match(r"Your \w+.*\+\d+%", told)) for told in answers)
        if not taken <= stored[key] <= taken + answers.count(None):
            yield f"{key} is stored {stored[key]} times after the answers {answers}"


def awards(rig, crowd, quest):
    """A GM's message is never refused and never expires, so each counts once, answered or not."""
    stored = defaultdict(list)
    for reason, *award in rig.read("SELECT reason, user_id, change FROM ledger WHERE kind = 'award'"):
        stored[reason].append(tuple(award))
    announced = set(re.findall(r"tag[a-k]+x", "\n".join(each.text for each in crowd.said)))
    for tag, award in crowd.awards.items():
        if stored[tag] != [award] or tag not in announced:
            yield f"{tag} {award} is stored as {stored[tag]}; announced: {tag in announced}"


def dice(rig, crowd, quest):
    """These have no seal, so a second throw would show another number."""
    chats = [crowd.group, *map(rig.telegram.private_chat, crowd.gms)]
    texts = [m.text for chat in chats for m in chat.messages if m.sender is rig.telegram.bot]
    blocks = [block for text in texts for block in text.split("\n\n")]
    for table, tags in (("throws", crowd.throws), ("follow_ups", crowd.private_rolls)):
        for tag in tags:
            faces = rig.read(f"SELECT faces ->> 0 FROM {table} WHERE instr(purpose, ?)", tag)
            shown = [block for block in blocks if tag in block]
            if len(faces) != 1 or not shown or not all(re.search(rf"\b{faces[0][0]}\b", b) for b in shown):
                yield f"{tag} is stored as {faces} and was shown as {shown}"


def rolls(rig, crowd, quest):
    stored, shown = set(), set()
    for chapter in quest.chapters.values():
        checks = [roll for roll in chapter.rolls.values() if roll.purpose is not Purpose.TIE]
        due = [(each.number, 0) for each in chapter.winners if chapter.stage == "rolled"]
        due += [(each.option, each.id) for each in chapter.rerolls.values() if each.stage == "rolled"]
        if sorted((roll.option, roll.reroll_id) for roll in checks) != sorted(due):
            yield f"chapter {chapter.number} was due the rolls {due}, and has {checks}"
        for roll in checks:
            seal = chapter.seals[roll.seal_id]
            stored.add((chapter.number, roll.option, roll.face, seal.secret, seal.totals))
            if roll.face != fair_roll(seal.secret, seal.totals, str(roll.option), 100):
                yield f"roll {roll.number} does not follow from its seal"
    # A message may be posted twice, but then it says the same.
    for message in crowd.said:
        if title := re.match(r"🎲 Chapter (\d+).*: the (?:outcome|reroll)", message.text):
            proof = re.search(r"Secret: (\S+)\nVotes: (\S+)", message.text).groups()
            for option, face in re.findall(r"(?m)^\S+ (\d+)\. .*\nRolled (\d+)", message.text):
                shown.add((int(title[1]), int(option), int(face), *proof))
    yield from (f"shown but not stored: {roll}" for roll in shown - stored)
    yield from (f"stored but not shown: {roll}" for roll in stored - shown)


def cards(rig, crowd, quest):
    from bot.views.card import card
    from bot.views.proposals import reroll_panel

    services = SimpleNamespace(app_link=lambda quest_id: None)
    posted = dict(rig.read("SELECT key, message_id FROM panels WHERE chat_id = ?", crowd.group.id))
    for chapter in quest.chapters.values():
        views = {f"card:{quest.id}:{chapter.id}": card(services, quest, chapter.id)}
        for reroll in chapter.rerolls.values():
            key = f"reroll:{quest.id}:{chapter.id}:{reroll.id}"
            views[key] = reroll_panel(services, quest, chapter.id, reroll.id)
        for key, view in views.items():
            if (message := crowd.group.by_id.get(posted.get(key))) is None:
                yield f"{key} is not in the chat"
                continue
            buttons = [button.data for row in view.keyboard or () for button in row]
            due = _without_names(read_text(view.html, "HTML").plain), buttons, view.pinned
            there = [button.callback_data for button in message.buttons if button.callback_data]
            if (seen := (_without_names(message.text), there, message.pinned)) != due:
                yield f"{key} shows {seen} instead of {due}"


def _without_names(text):
    """Which few of many names are shown depends on the order in which they were loaded."""
    return re.sub(r"Player \d+", "Player", text)
