# /claim: a role and results, true or not.

event-claim =
    { $again ->
        [1] 🙋 { $seat } 以{ $role }身份再报
       *[0] 🙋 { $seat } 跳{ $role }
    }
event-claim-in-own-words =
    { $again ->
        [1] 🙋 { $seat } 以“{ $typed }”身份再报
       *[0] 🙋 { $seat } 跳“{ $typed }”
    }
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
refusal-claim-which-role = 请先写要跳的身份：/claim 身份 3 查杀 5 金水
refusal-claim-role-unknown = 这套规则里没有“{ $typed }”这个身份，这次没有报出去。只发 /claim 可以用按钮选。
refusal-claim-role-like = 没有“{ $typed }”这个身份，这次没有报出去。你是想说{ $role }吗？
refusal-claim-unpaired = 分不清哪个结果是哪个座位的，这次没有报出去。请一对一对地写：3 查杀 5 金水

# Words that may stand in a typed claim, and say nothing.
claim-filler = 我, 我是, 是, 跳, 起跳, 认, 拍, 验, 验了, 查, 查了, 查验, 摸, 给, 发, 报, 和, 的, 了, 为, 一张, 昨晚, 昨夜, 首夜, 首验

command-claim = 跳身份，报查验
command-claims = 看看谁跳了什么
command-name-claim = 跳, 起跳, 跳身份
command-name-claims = 起跳记录
claim-usage = 写上身份和结果，比如 /claim 身份 3 查杀 5 金水，也可以私聊用按钮选。
claim-pick = 选一个要跳的身份，不必是你真正的身份。
claim-pick-secret = 选一个要跳的身份，也可以随便写一个：/claim 身份 3 查杀
claim-draft = 你要跳：{ $role }
claim-which-seat = 要报谁？
claim-which-result = { $seat } 报什么？
claim-not-sent = 还没发出去，别人看不到。
claim-posted = 🙋 已经发到群里了。
button-claim = 🙋 跳身份
button-claim-result = ＋ 报结果
button-claim-anew = 重新选
button-claim-send = 就这样跳

## The page

claims-title = 🙋 起跳记录
claims-none = 还没有人跳身份。
claims-may-lie = 谁都可能说谎，真假请自己判断。
claims-seat = { $seat } · { $role }
claims-out = 💀 已出局
claims-revealed = 真实身份：{ $role }
claims-first = { $day } · 跳{ $role }
claims-changed = { $day } · 改跳{ $role }
claims-result = { $day } · { $result }
claims-finding = { $seat }：{ $result }
claims-own-words = “{ $typed }”
