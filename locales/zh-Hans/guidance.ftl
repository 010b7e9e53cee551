# Help, the language and the rules.

## /start, /help and /language

help-group = 我是杀人游戏的裁判。发 /newgame 开一场，之后点按钮就行。看身份、夜间行动请私聊我。
help-private = 我是狼人杀、杀人游戏的裁判。想和朋友玩，把我加进群，在群里发 /newgame 就行。看身份、用技能、和队友说话，都在这里。
help-more = 发 /rules 看玩法，发 /help 看全部命令。
help-directors = 导演专用
command-rules = 查看规则或某个身份
command-language = 切换语言
command-help = 看看我能做什么
command-name-rules = 规则
command-name-help = 帮助, 说明
language-which = 想用哪种语言？
language-set = 好的，我在这里就说简体中文了。
language-of-games = 各局游戏仍使用所在群选定的语言。

## /rules

rules-which = 想看哪套规则？
rules-goal = 🎯 { $camp }：{ $goal }
rules-this-game = 本场设置
rules-pick-role = 点一个身份，私下看它的说明。
rules-role = { $role } · { $camp } · { $ruleset }
rules-usage = 也可以直接查身份或条文：/rules 医生、/rules m202 医生、/rules T24
rules-clause = 完整条文：/rules { $clause }
rules-tables = { $seats } 人局从这 { $count } 套配置里秘密抽一套：
refusal-no-such-clause = 没有“{ $typed }”这一条。每个身份的说明里都写着它的条文编号。
refusal-nothing-to-explain = 没找到叫“{ $typed }”的身份、玩法或条文。只发 /rules 可以看到全部。
