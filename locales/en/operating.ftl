restored = ♻️ My operator has restored this game as it stood at { $at }. Anything done since then no longer counts. Send me /me to check your own moves; the director will resume when everyone is ready.
restored-lobby = ♻️ My operator has restored this sign-up as it stood at { $at }. If you joined after that, please join again.
restored-for-director = ♻️ This game was restored from a backup made at { $at }, and is paused. Send /resume when the table is ready.
topic-closed = ⏸ The game's topic is closed, so I've paused the game. Reopen the topic, then send /resume.
topic-deleted = ⏸ The game's topic has been deleted and General has a game of its own, so I've paused this one. Once General is free, send me /resume and we'll go on there.
topic-moved = 📦 This game's topic has been deleted, so we'll go on here.
not-posted = I couldn't post this in the group. Please pass it on:
