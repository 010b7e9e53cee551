# /stats.

stats-earlier = Games of other set-ups, played earlier: { $games }
