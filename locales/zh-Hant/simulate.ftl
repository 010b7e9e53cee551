# `bansha simulate`.

simulate-playing = 模擬中
simulate-title = { $ruleset } · { $count } 人 · { $games } 局 · 種子 { $seed }
simulate-plain = { $name }的電腦不發言，也不聽發言。
simulate-camp = 陣營
simulate-wins = 勝場
simulate-share = 勝率
simulate-95 = 95% 信賴區間
simulate-length = 每局平均 { $mean } 夜，最短 { $least } 夜，最長 { $most } 夜。
simulate-role = 角色
simulate-dealt = 出場次數
simulate-lived = 存活率
simulate-won = 勝率
simulate-cut-off = 有 { $count } 局分不出勝負，已中止，不計入勝率。
simulate-shared = 另有 { $count } 局，{ $name }也有人獲勝。
simulate-never-able = { $name }從來沒有行動的機會。
simulate-footer = 共 { $commands } 個指令，耗時 { $seconds } 秒。電腦不是真人，這些數字只適合用來比較配置。

refusal-simulate-ruleset = 沒有叫「{ $typed }」的規則、板子或檔案。可以試試：{ $literal }
refusal-simulate-games = --games 至少要是 1。
refusal-simulate-size = 預設配置只有 { $least } 到 { $most } 人的，沒有 { $count } 人的。可以用 table= 自行指定。
refusal-simulate-mismatch = 這套配置有 { $most } 個座位，--seats 卻是 { $count }。拿掉 --seats 即可。
refusal-simulate-sizes = 沒有 { $count } 人的配置。有配置的人數：{ $literal }。
refusal-simulate-no-table = 這個板子沒有配置。可以用 table= 自行指定。
refusal-simulate-camp = 沒有叫「{ $typed }」的陣營。可以試試：{ $literal }
