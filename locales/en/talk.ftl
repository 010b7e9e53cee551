## Where a plain message goes

write-team-named = 👥 { $team }
chat-holds = Until you pick another place, your messages go to: { $place }
chat-left = From now on I'll ask where each message should go.
button-stop-writing = Stop writing here
button-write-more = Write more
button-as-move = { $move } → { $seat }
button-as-ballot = 🗳 Vote → { $seat }
doubt-reply = I can't tell where a reply to that message belongs, so I haven't sent it.
doubt-closed = The place that this was for is closed to you now, so I haven't sent it.
doubt-table = This may not be meant for the table, so I haven't posted it.
refusal-director-where-to = I can't tell where that should go, so I haven't sent it. Reply to a player's question to answer it, or pick what to write from /desk.
refusal-out-chat-opens-later = The chat of the out opens for you when the day opens and the table learns that you're out.

## Last words

waive-confirm = Throw away your saved last words, and leave none?{ $text }
will-unread = 📜 You get no last words, so the ones that you saved won't be read.
refusal-no-slot-left = That wasn't saved: this game's last words have all been given out, so yours would never be read.

## Bans

refusal-barred = That wasn't sent: you can't speak in the group now, so I can't speak there for you. The group's admins can change that.
refusal-asker-barred = That wasn't sent: the asker can't speak in the group now, so I can't publish the question. Answer in private, or use /announce.

## Several chats

team-with = { $team }: { $seats }
which-chat = Which chat would you like to write in?
doubt-teams = You're in more than one chat, so I haven't sent it yet.

## Photos, stickers and voice

refusal-kind-not-passed-on = That wasn't sent. I pass on text, photos, stickers and voice only: files, videos, contacts and locations can carry your name.
album-in-part = Part of that album wasn't sent.
media-lost = { $what } couldn't be passed on.
voice-warning = ⚠️ Careful: your voice can give away who is behind your mask.
refusal-barred-from-media = That wasn't sent: the group doesn't let you post that kind of message, so I can't post it for you.
