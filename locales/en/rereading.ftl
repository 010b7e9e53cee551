# /log, /votes and /record

command-log = The game so far, and what's new for you
command-votes = Who voted for whom, and when
command-record = The whole game as one searchable file
command-name-log = log, catchup
command-name-votes = votes, ballots
command-name-record = record
button-read-log = 📰 Log
button-read-votes = 📊 Votes
button-read-record = 📖 Record
reading-sent = I'm sending it to you in private.

log-title = 📰 Now: { $phase }
log-news = 🆕 Since you last looked
log-no-news = Nothing new.
log-whole = 📖 The whole game
log-began = It began { $at }.
log-you-are-out = You're out.
log-nothing-owed = ✅ There's nothing that you need to do now.
log-owes-ballot = You haven't voted: /vote
log-owes-posts = Posts still to make today: { $count }
log-owes-move = { $move } waits for you: /act
log-owes-will = You may leave last words: /will

votes-not-yet = There has been no vote yet.
votes-standing = As it stands
votes-closed = At the close, { $at }
votes-none-count = Nobody has a vote against them.
refusal-votes-no-such-day = Give a day from { $first } to { $last }, as in /votes { $last }

record-caption = The game as you know it. Open it in a browser.
refusal-record-just-sent = This game's file is large, so I send it once in { $count } minutes. /log has what is new.

## Who may read a game

reader-unreachable = I answer that in private. Open my chat first.
refusal-no-game-to-read = You have no game under way. To read one, send that command in its group.
refusal-reader-outside = Only members of the game's group can read it.
