# `bansha simulate`.

simulate-playing = 模拟中
simulate-title = { $ruleset } · { $count } 人 · { $games } 局 · 种子 { $seed }
simulate-plain = { $name }的电脑不发言，也不听发言。
simulate-camp = 阵营
simulate-wins = 胜场
simulate-share = 胜率
simulate-95 = 95% 置信区间
simulate-length = 每局平均 { $mean } 夜，最短 { $least } 夜，最长 { $most } 夜。
simulate-role = 角色
simulate-dealt = 出场次数
simulate-lived = 存活率
simulate-won = 胜率
simulate-cut-off = 有 { $count } 局分不出胜负，已中止，不计入胜率。
simulate-shared = 另有 { $count } 局，{ $name }也有人获胜。
simulate-never-able = { $name }从来没有行动的机会。
simulate-footer = 共 { $commands } 条指令，用时 { $seconds } 秒。电脑不是真人，这些数字只适合用来比较配置。

refusal-simulate-ruleset = 没有叫“{ $typed }”的规则、板子或文件。可以试试：{ $literal }
refusal-simulate-games = --games 至少为 1。
refusal-simulate-size = 默认配置只有 { $least } 到 { $most } 人的，没有 { $count } 人的。可以用 table= 自己指定。
refusal-simulate-mismatch = 这套配置有 { $most } 个座位，--seats 却是 { $count }。去掉 --seats 即可。
refusal-simulate-sizes = 没有 { $count } 人的配置。有配置的人数：{ $literal }。
refusal-simulate-no-table = 这个板子没有配置。可以用 table= 自己指定。
refusal-simulate-camp = 没有叫“{ $typed }”的阵营。可以试试：{ $literal }
