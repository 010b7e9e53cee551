# /stats.

stats-earlier = 更早玩過的其他板子：{ $games } 場
