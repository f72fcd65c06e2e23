"""An arcade's files: accounts, bans, disk limits and the board's replays."""
