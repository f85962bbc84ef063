name-easy = Easy
name-normal = Normal
name-hard = Hard
compared = Easy bots play on a whim, normal ones by rules of thumb, and hard ones think ahead. None of them peeks.
meaning-easy = Easy bots play on a whim. Good for a first game.
meaning-normal = Normal bots play by sound rules of thumb.
meaning-hard = Hard bots think ahead, but see no more than a player would.
