import asyncio


async def test_of_links_that_are_made_at_one_moment_one_stays(parts):
    livia, _ = await parts.players.create("Livia")
    for _ in range(5):
        await asyncio.gather(*(parts.players.replace_link(livia) for _ in range(6)))
        assert (await parts.players.count_tokens(livia))["link"] == 1
