# Help, the language and the rules.

## /start, /help and /language

help-group = 我是殺人遊戲的裁判。輸入 /newgame 開一場，之後點按鈕就好。看身分、夜間行動請私訊我。
help-private = 我是狼人殺、殺人遊戲的裁判。想和朋友玩，把我加進群組，在群組裡輸入 /newgame 就行。看身分、用技能、和隊友說話，都在這裡。
help-more = 輸入 /rules 看玩法，輸入 /help 看全部指令。
help-directors = 導演專用
command-rules = 查看規則或某個身分
command-language = 切換語言
command-help = 看看我能做什麼
command-name-rules = 規則
command-name-help = 幫助, 說明
language-which = 想用哪種語言？
language-set = 好的，我在這裡就說繁體中文了。
language-of-games = 各局遊戲仍使用所在群組選定的語言。

## /rules

rules-which = 想看哪套規則？
rules-goal = 🎯 { $camp }：{ $goal }
rules-this-game = 本場設定
rules-pick-role = 點一個身分，私下看它的說明。
rules-role = { $role } · { $camp } · { $ruleset }
rules-usage = 也可以直接查身分或條文：/rules 醫生、/rules m202 醫生、/rules T24
rules-clause = 完整條文：/rules { $clause }
rules-tables = { $seats } 人局從這 { $count } 套配置裡祕密抽一套：
refusal-no-such-clause = 沒有「{ $typed }」這一條。每個身分的說明裡都寫著它的條文編號。
refusal-nothing-to-explain = 沒找到叫「{ $typed }」的身分、玩法或條文。只輸入 /rules 可以看到全部。
