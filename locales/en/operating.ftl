restored = ♻️ My operator has restored this game as it stood at { $at }. Anything done since then no longer counts. Send me /me to check your own moves; the director will resume when everyone is ready.
restored-lobby = ♻️ My operator has restored this sign-up as it stood at { $at }. If you joined after that, please join again.
restored-for-director = ♻️ This game was restored from a backup made at { $at }, and is paused. Send /resume when the table is ready.
