# /claim: a role and results, true or not.

event-claim = 🙋 { $seat } 跳{ $role }
event-claim-in-own-words = 🙋 { $seat } 跳“{ $typed }”
event-claim-result = ↳ { $seat }：{ $result }
event-claim-kept = 🙋 记下了，会和你的遗言一起公布。

word-claimed-good = 金水
verdict-claimed-good = 金水, 好人, 好, 金, 清白, 不是狼, 非狼
word-claimed-bad = 查杀
verdict-claimed-bad = 查杀, 狼, 坏人, 坏, 匪, 黑
word-claimed-saved = 银水
verdict-claimed-saved = 银水, 银, 救, 救了, 救过, 刀口

refusal-no-claims-at-night = 白天才能跳身份。有遗言的话，请私聊我发 /claim。
refusal-claim-silenced = 你今天被禁言，不能跳身份。
refusal-claim-made-already = 这些你已经报过了，发 /claims 可以看到。
refusal-too-many-claims = 今天已经报了 { $most } 次，明天再报吧。
refusal-claim-result = 看不懂“{ $typed }”是什么结果，这次没有报出去。请在座位号后面写金水、查杀或银水，比如：3 查杀 5 金水
