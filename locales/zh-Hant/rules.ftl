# /rules.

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
