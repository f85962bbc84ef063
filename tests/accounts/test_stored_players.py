import asyncio

from sqlalchemy import text


async def test_of_links_that_are_made_at_one_moment_one_stays(parts):
    _, token = await parts.players.create("Livia")
    livia = await parts.players.bearer([token])
    for _ in range(5):
        await asyncio.gather(*(parts.links.replace_personal(livia) for _ in range(6)))
        assert len(await parts.database.fetch(text("SELECT hash FROM tokens WHERE kind = 'link'"))) == 1
