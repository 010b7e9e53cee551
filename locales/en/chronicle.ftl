## The chronicle

chronicle-summary-title = 📖 How it went
chronicle-summary-outs = { $phase }: 💀 { $seats }
chronicle-aborted = The game was called off, with no winner.
chronicle-button-script = 📄 The game as a script
chronicle-caption = The chronicle: every move and its reason. Open it in a browser.
chronicle-caption-whole = The final chronicle, now with any diaries and awards.
chronicle-caption-script = The game as a script. To play it again: bansha judge { $file }
chronicle-script-sent = I've sent you the script in private.
refusal-script-after-the-game = The script holds every secret, so it waits until the game is over.
chronicle-title = { $title }: the chronicle
chronicle-table = The table
chronicle-grid = Who did what
chronicle-grid-about = Swipe sideways for later days. A move that is struck through did nothing; 🎲 marks one drawn by lot.
chronicle-course = Step by step
chronicle-course-about = Each bracket names the clause of the rules behind that step.
chronicle-cards = Cards
chronicle-overrides = The director
chronicle-wills = Last words
chronicle-teams = Team chats
chronicle-posts = Posts
chronicle-holes = Diaries
chronicle-awards = Awards
chronicle-rules = House rules
chronicle-proxy = (by the director)
chronicle-survived = Still in at the end.
chronicle-fell = Out: { $when }.
chronicle-why = Why did I die?
chronicle-cause = Put out by { $blow }.
chronicle-cause-by = Put out by { $blow }. Behind it: { $seat } ({ $role }).
chronicle-see-all = See every step
chronicle-title-so-far = { $title }: the game so far
chronicle-for-seat = 🔒 As { $seat } knows it. It holds your secrets, so keep it to yourself.
chronicle-for-all-seeing = 🔒 This holds every secret of a game that is under way.
chronicle-for-anyone = This holds only what the whole table knows.
chronicle-still-in = Still in.
chronicle-out = Out
chronicle-dealt = Dealt: { $role }
chronicle-team = { $team }: with { $seats }
chronicle-votes = Votes
chronicle-votes-about = Each bar is one vote, with its voter's number, from when it was cast. Faded ones no longer count.
chronicle-open = still open
chronicle-grid-swipe = Swipe sideways for later days.
chronicle-log = Day by day
chronicle-log-about = Shaded lines were told to you in private.
chronicle-posts-about = How much each seat has said. Tap a name under the table to read only that seat.
chronicle-in-all = All
chronicle-a-day-at-a-time = There are many posts, so they are shown a day at a time. A search covers only what is shown.
chronicle-all-days = All days (slow)
chronicle-everyone = Everyone
chronicle-edited = Edited { $at }:
chronicle-posts-left-out = The earliest { $count } posts don't fit in this file. /posts still has them.
chronicle-notes-left-out = The earliest { $count } messages of team chats and diaries don't fit in this file.
chronicle-searching = To search, use your browser's “Find in page”.

## A vote's history, and a reader's own moves

ballot-moved =
    { $before ->
        [0] { $ballot } (was abstaining)
       *[other] { $ballot } (was { $before })
    }
ballot-withdrawn = { $voter } ↩️ takes it back
ballot-cleared = { $voter } ✖️ cleared by the director
ballot-lapsed = { $voter } ✖️ no longer counts
story-receipt =
    { $kind ->
        [draft-taken] Drafted: { $order }
        [standing-taken] Standing order: { $order }
        [order-withdrawn] Withdrawn: { $order }
       *[other] { $order }
    }
story-receipt-by = { $receipt } (by { $seat })

## /stats
