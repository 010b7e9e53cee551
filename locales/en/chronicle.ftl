## The chronicle

chronicle-summary-title = 📖 How it went
chronicle-summary-outs = { $phase }: 💀 { $seats }
chronicle-aborted = The game was called off, with no winner.
chronicle-button-script = 📄 The game as a script
chronicle-caption = The chronicle: every move and its reason. Open it in a browser.
chronicle-caption-whole = The final chronicle, now with any tree holes and awards.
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
chronicle-holes = Tree holes
chronicle-awards = Awards
chronicle-rules = House rules
chronicle-ballots = Ballots, in the order cast
chronicle-proxy = (by the director)
chronicle-survived = Still in at the end.
chronicle-fell = Out: { $when }.
chronicle-why = Why did I die?
chronicle-cause = Put out by { $blow }.
chronicle-cause-by = Put out by { $blow }. Behind it: { $seat } ({ $role }).
chronicle-see-all = See every step

## /stats

stats-own = 📊 Your record
stats-group = 📊 This group's record
stats-none = No games counted yet. A game counts once it is over and closed for good.
stats-total = Games: { $games }. Wins: { $wins }.
stats-games = Games: { $games }.
stats-ruleset = { $ruleset } ({ $games } played)
stats-by-camp = By camp:
stats-by-role = By role:
stats-score = • { $name }: won { $wins } of { $games }
stats-members = Most wins
stats-member =
    { $awards ->
        [0] { $score }
       *[other] { $score } · 🏅 { $awards }
    }
stats-awards = Awards
stats-award = 🏅 { $name } × { $count }
stats-erase = Erase my statistics
stats-erase-sure = Erase your games, wins and awards, here and in every group's list? This can't be undone.
stats-erase-yes = Yes, erase them
stats-erase-no = Keep them
stats-erased = Your statistics are erased. Games that close from now on count afresh.
