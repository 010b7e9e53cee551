# /claim: a role and results, true or not.

event-claim =
    { $again ->
        [1] 🙋 { $seat } 以{ $role }身分再報
       *[0] 🙋 { $seat } 跳{ $role }
    }
event-claim-in-own-words =
    { $again ->
        [1] 🙋 { $seat } 以「{ $typed }」身分再報
       *[0] 🙋 { $seat } 跳「{ $typed }」
    }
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
refusal-claim-which-role = 請先寫要跳的身分：/claim 身分 3 查殺 5 金水
refusal-claim-role-unknown = 這套規則裡沒有「{ $typed }」這個身分，這次沒有報出去。只傳 /claim 可以用按鈕選。
refusal-claim-role-like = 沒有「{ $typed }」這個身分，這次沒有報出去。你是想說{ $role }嗎？
refusal-claim-unpaired = 分不清哪個結果是哪個座位的，這次沒有報出去。請一對一對地寫：3 查殺 5 金水

# Words that may stand in a typed claim, and say nothing.
claim-filler = 我, 我是, 是, 跳, 起跳, 認, 拍, 驗, 驗了, 查, 查了, 查驗, 摸, 給, 發, 報, 和, 的, 了, 為, 一張, 昨晚, 昨夜, 首夜, 首驗

command-claim = 跳身分，報查驗
command-claims = 看看誰跳了什麼
command-name-claim = 跳, 起跳, 跳身分
command-name-claims = 起跳紀錄
claim-usage = 寫上身分和結果，例如 /claim 身分 3 查殺 5 金水，也可以私訊用按鈕選。
claim-pick = 選一個要跳的身分，不必是你真正的身分。
claim-pick-secret = 選一個要跳的身分，也可以隨便寫一個：/claim 身分 3 查殺
claim-draft = 你要跳：{ $role }
claim-which-seat = 要報誰？
claim-which-result = { $seat } 報什麼？
claim-not-sent = 還沒送出去，別人看不到。
claim-posted = 🙋 已經傳到群組了。
button-claim = 🙋 跳身分
button-claim-result = ＋ 報結果
button-claim-anew = 重新選
button-claim-send = 就這樣跳

## The page

claims-title = 🙋 起跳紀錄
claims-none = 還沒有人跳身分。
claims-may-lie = 誰都可能說謊，真假請自己判斷。
claims-seat = { $seat } · { $role }
claims-out = 💀 已出局
claims-revealed = 真實身分：{ $role }
claims-first = { $day } · 跳{ $role }
claims-changed = { $day } · 改跳{ $role }
claims-result = { $day } · { $result }
claims-finding = { $seat }：{ $result }
claims-own-words = 「{ $typed }」
