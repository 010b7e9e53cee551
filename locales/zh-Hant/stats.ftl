# /stats.

stats-earlier = 更早玩過的其他板子：{ $games } 場
stats-own = 📊 你的戰績
stats-group = 📊 本群戰績
stats-none = 還沒有戰績。對局結束並正式收場後才會計入。
stats-total = 共 { $games } 場，勝 { $wins } 場。
stats-solo = 單人局另計：共 { $games } 場，勝 { $wins } 場。
stats-games = 共 { $games } 場。
stats-ruleset = { $ruleset }（{ $games } 場）
stats-by-camp = 依陣營：
stats-by-role = 依身分：
stats-score = • { $name }：{ $games } 場 { $wins } 勝
stats-members = 勝場榜
stats-member =
    { $awards ->
        [0] { $score }
       *[other] { $score } · 🏅 { $awards }
    }
stats-awards = 獎項
stats-award = 🏅 { $name } × { $count }
stats-erase = 清除我的戰績
stats-erase-sure = 要清除你的場次、勝場和獎項嗎？各個群組榜單裡的紀錄也會一併清除，無法復原。
stats-erase-yes = 確定清除
stats-erase-no = 保留
stats-erased = 你的戰績已清除。之後結束的對局會重新計入。

command-stats = 查看戰績
