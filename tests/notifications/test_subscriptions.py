import asyncio

import pytest

from app.accounts.players import issue_token
from app.notifications.push.subscriptions import MOST_PER_PLAYER, Subscription
from app.refusal import Refusal


def at(number):
    return Subscription(f"https://push.example.org/{number}", "key", "auth", "en", "games.example.org")


async def test_subscriptions_are_capped_and_end_with_their_sign_in(parts):
    async def device(player):
        async with parts.database.write() as connection:
            token = await issue_token(connection, player, "device")
        return await parts.players.bearer([token])

    async def endpoints():
        async with parts.database.read() as connection:
            return await subscriptions.endpoints_of(connection, [livia, titus])

    subscriptions = parts.notifications.subscriptions
    (livia, _), (titus, _) = [await parts.players.create(name) for name in ("Livia", "Titus")]
    devices = [await device(livia) for _ in range(MOST_PER_PLAYER + 2)]
    await asyncio.gather(*(subscriptions.put(each, at(number)) for number, each in enumerate(devices)))
    assert len(await endpoints()) == MOST_PER_PLAYER

    await subscriptions.put(devices[0], at("old"))
    await subscriptions.put(devices[0], at("new"))
    await parts.devices.sign_out_others(devices[0])
    assert await endpoints() == [(livia, at("new").endpoint)]
    with pytest.raises(Refusal, match="was revoked"):
        await subscriptions.put(devices[1], at("late"))

    await subscriptions.put(await device(titus), at("new"))
    assert await endpoints() == [(titus, at("new").endpoint)], "the browser changed hands"
    await parts.players.erase(titus)
    assert await endpoints() == []

    keys = await asyncio.gather(*(parts.keys.get_or_create("vapid", f"node {number}") for number in range(6)))
    assert len(set(keys)) == 1
