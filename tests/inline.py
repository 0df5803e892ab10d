"""Inline mode for conversation tests. Each helper takes an `Actor` of `tests.stage`."""

from tests.stage import Said


async def inline(actor, text):
    """Types `@bot text`. Gives the query, whose `results` have a `title`, `description` and `text`."""
    query = actor.stage.telegram.inline_query(actor.user, actor.room.chat, text)
    await actor.stage.settle()
    assert query.answered
    return query


async def choose(actor, query, result=0, **options):
    """Sends a result, given by its index or by words of its title. Gives what the bot said to it.

    `query` may be the text to type: `await choose(fox, "cliche 3 vs 2")`.
    """
    if isinstance(query, str):
        query = await inline(actor, query)
    if isinstance(result, str):
        result = next(each for each in query.results if result in each.title)
    actor.sent = actor.stage.telegram.choose(query, result, topic=actor.room.topic, **options)
    await actor.stage.settle()
    return Said(message for message in actor.room.said if message.id > actor.sent.id)


async def preview(actor, text):
    """The title and description of the first result."""
    first = (await inline(actor, text)).results[0]
    return f"{first.title}\n{first.description}"
