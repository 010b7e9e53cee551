# /rules.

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
