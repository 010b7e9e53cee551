# Reading a game back

reader-unreachable = I answer that in private. Open my chat first.
refusal-no-game-to-read = You have no game under way. To read one, send that command in its group.
refusal-reader-outside = Only members of the game's group can read it.
