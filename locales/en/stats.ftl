# /stats.

stats-earlier = Games of other set-ups, played earlier: { $games }
stats-own = 📊 Your record
stats-group = 📊 This group's record
stats-none = No games counted yet. A game counts once it is over and closed for good.
stats-total = Games: { $games }. Wins: { $wins }.
stats-solo = Solo games, counted apart: { $games }. Wins: { $wins }.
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

command-stats = Games and wins so far
