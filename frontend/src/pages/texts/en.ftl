history = Your history
historyHint = Results, rivalries and replays
nothingToReplay = No game has started at this table, so there is nothing to replay.
noTable = This table cannot be opened
unknownGame = These pages cannot show the game that is played here.
closed = This table is closed
closedHint = Everyone left before the game began.
