# /stats.

stats-earlier = 更早玩过的其他板子：{ $games } 场
