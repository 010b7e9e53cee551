# Following a game with its secrets.

command-watch = Ask to watch, with every secret
command-name-watch = watch, spectate
watch-button = 👀 Watch
watch-asked = I've asked the director. A spectator sees the game's secrets, so if you're let in you can never play in it, or talk in the group until it is over. To withdraw, send /watch off.
watch-withdrawn = I've withdrawn your request to watch.
watch-declined = The director has said no to your watching this game.
watch-ended = The director has ended your watching. You know the game's secrets, so please stay silent until it is over.
watch-welcome = 👀 You may watch. I'll send you each result with how it came about, and /watch brings this page back. Please tell nobody what you see.
watch-title = 👀 Watching · { $phase }
watch-moves = 🔮 Moves so far
watch-chats = 💬 Team chats
watch-no-chats = No team has said anything yet.
watch-stop = Stop watching
watch-stopped = I'll send you nothing more. You still know the secrets, so you can't play or talk in the group until the game is over. Send /watch to watch again.
watch-hushed = You've seen this game's secrets, so you can't talk in the group until it is over.

## For the director

watch-request = 👀 { $name } would like to watch, and see the game's secrets.
watch-admit = ✅ Let them watch
watch-decline = 🚫 No
watch-desk = 👀 Spectators
    .about = ✅ lets someone watch. 🚫 says no, or shows them nothing more.
watch-names-asking = 👀 Asking to watch: { $names }
watch-names-watching = Watching: { $names }
watch-cannot-silence = ⚠️ I can't keep them silent here: muting is off, or I lack the rights. You'd have to trust them.
action-admit = Let { $name } watch
    .about = They'll see every role, move and team chat, can never take a seat in this game, and may not talk in the group until it is over. The players aren't told.

## Refusals

refusal-watch-which-game = To watch a game, tap Watch on its status board, or send /watch in its group.
refusal-watch-needs-director = This game has only a host, who sees no secrets and can't show them to anyone.
refusal-watch-has-part = Nobody who has a seat in this game or hosts it can watch it, even once they are out.
refusal-watch-has-desk = You direct this game, so /desk already shows you everything.
refusal-watch-too-many-ask = Too many people are waiting for the director's answer. Please try again later.
refusal-watch-full = A game can have up to { $most } spectators.
refusal-not-watching = You aren't watching this game.
