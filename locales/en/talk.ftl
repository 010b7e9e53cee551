## The places to write to

write-team = 👥 Team chat
    .prompt = What would you like to tell your team? Reply to a message to answer it.
write-will = 📜 Last words
    .prompt = What are your last words? You can change them until they are read out.
write-diary = 🌳 Diary
    .prompt = This is your diary: note down whatever you think. The director can read it now, and everyone will after the game.
write-ask = ❓ Question
    .prompt = What would you like to ask? The director may publish the question and answer, without your name.
write-dead = 👻 Dead chat
    .prompt = What would you like to tell the others who are out? The living can't read this chat.
prompt-send = Send it as your next message.
where-to = Where should this go?{ $text }
button-waive = No last words
button-reply = Reply
team-message = 👥 { $team }, { $seat }:{ $text }
team-sent = 👥 Passed on: { $team }.
dead-message = 👻 { $seat }:{ $text }
dead-sent = 👻 Passed on to the dead chat.
diary-kept = 🌳 Kept in your diary. The director can read it now, and everyone will after the game.
question-sent = 🙋 The director has your question. It may be published with the answer, but not with your name.
refusal-no-team = You have no team to write to.
refusal-not-out-yet = The dead chat is for players who are out.
refusal-nobody-to-ask = This game has a host but no director, so there's nobody to ask. Try /rules.
refusal-talking-too-fast = That wasn't sent: I pass on { $most } messages a minute for each player. Try again in a moment.
refusal-nothing-written = There's no text in that.
refusal-text-only = That wasn't sent: only text can go there.
refusal-nowhere-to-write = You have no seat in a game under way, so I have nowhere to send that. /help shows what I can do.
refusal-diary-full = Your diary is full: it holds { $most } characters.
refusal-inbox-full = The director has too many open questions. Please try again later.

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
doubt-table = This may not be meant for the group, so I haven't posted it.
refusal-director-where-to = I can't tell where that should go, so I haven't sent it. Reply to a player's question to answer it, or pick what to write from /desk.
refusal-out-chat-opens-later = The dead chat opens to you when the day does, and everyone knows that you're out.

## Last words

waive-confirm = Throw away your saved last words, and leave none?{ $text }
will-unread = 📜 You get no last words, so the ones that you saved won't be read.
refusal-no-slot-left = That wasn't saved: nobody else gets last words in this game.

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
voice-warning =
    ⚠️ Not sent yet: your voice can give away who is behind your mask. If you send it, I won't ask again in this game.
    To: { $place }
button-send-voice = Send it
refusal-barred-from-media = That wasn't sent: the group doesn't let you post that kind of message, so I can't post it for you.

## Commands

command-team = Write to my team
command-will = Write my last words
command-diary = Write in my diary
command-ask = Ask the director
command-dead = Write in the dead chat, once out
command-name-team = team
command-name-will = will
command-name-diary = diary
command-name-ask = ask

## What a message holds besides words

media-photo = [photo]
media-sticker = [sticker]
media-voice = [voice]
media-animation = [GIF]
media-video = [video]
media-video_note = [video message]
media-audio = [audio]
media-document = [file]
media-other = [attachment]
