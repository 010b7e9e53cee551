# /stats.

stats-earlier = 更早玩过的其他板子：{ $games } 场
stats-own = 📊 你的战绩
stats-group = 📊 本群战绩
stats-none = 还没有战绩。对局结束并正式收场后才会计入。
stats-total = 共 { $games } 场，胜 { $wins } 场。
stats-solo = 单人局另计：共 { $games } 场，胜 { $wins } 场。
stats-games = 共 { $games } 场。
stats-ruleset = { $ruleset }（{ $games } 场）
stats-by-camp = 按阵营：
stats-by-role = 按身份：
stats-score = • { $name }：{ $games } 场 { $wins } 胜
stats-members = 胜场榜
stats-member =
    { $awards ->
        [0] { $score }
       *[other] { $score } · 🏅 { $awards }
    }
stats-awards = 奖项
stats-award = 🏅 { $name } × { $count }
stats-erase = 清除我的战绩
stats-erase-sure = 要清除你的场次、胜场和奖项吗？各个群榜单里的记录也会一并清除，无法恢复。
stats-erase-yes = 确定清除
stats-erase-no = 保留
stats-erased = 你的战绩已清除。之后结束的对局会重新计入。

command-stats = 查看战绩
