import asyncio


async def test_of_links_that_are_made_at_one_moment_one_stays(store):
    livia, _ = await store.players.create("Livia")
    for _ in range(5):
        await asyncio.gather(*(store.players.replace_link(livia) for _ in range(6)))
        assert (await store.players.count_tokens(livia))["link"] == 1
