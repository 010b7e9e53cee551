# /claim: a role and results, true or not.

event-claim = 🙋 { $seat } 跳{ $role }
event-claim-in-own-words = 🙋 { $seat } 跳「{ $typed }」
event-claim-result = ↳ { $seat }：{ $result }
event-claim-kept = 🙋 記下了，會和你的遺言一起公布。

word-claimed-good = 金水
verdict-claimed-good = 金水, 好人, 好, 金, 清白, 不是狼, 非狼
word-claimed-bad = 查殺
verdict-claimed-bad = 查殺, 狼, 壞人, 壞, 匪, 黑
word-claimed-saved = 銀水
verdict-claimed-saved = 銀水, 銀, 救, 救了, 救過, 刀口

refusal-no-claims-at-night = 白天才能跳身分。有遺言的話，請私訊我傳 /claim。
refusal-claim-silenced = 你今天被禁言，不能跳身分。
refusal-claim-made-already = 這些你已經報過了，傳 /claims 可以看到。
refusal-too-many-claims = 今天已經報了 { $most } 次，明天再報吧。
refusal-claim-result = 看不懂「{ $typed }」是什麼結果，這次沒有報出去。請在座位號後面寫金水、查殺或銀水，例如：3 查殺 5 金水
