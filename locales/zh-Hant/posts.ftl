## Keeping the posts

posts-are-kept = 💬 玩家的發言（含修改前的原文）我會存下，可用 /posts 查看，隨本場一起刪除。
posts-unseen = 💬 我看不到群組裡的一般訊息，/posts 和 /record 裡只有回覆我的話和代發的發言。把我設為管理員即可。
## /posts

command-posts = 只看某人的發言：/posts 3
command-name-posts = 只看,發言記錄
button-posts = 💬 發言紀錄
button-posts-seats = ‹ 所有座位
button-post-counts = 📊 每日發言統計
posts-pick = 💬 看誰的發言？
posts-total = { $seat }：{ $count } 則
posts-title = 💬 { $seat } · { $when }
posts-all-days = 全部
posts-stretch = 第 { $first }–{ $last } 則，共 { $total } 則 · { $zone }
posts-none = 沒有發言。
posts-by-proxy = 導演代發
posts-answers = ↪ #{ $number }
posts-open = 原文
posts-edited = ✏️ { $at } 改為：
refusal-posts-no-such-day = 沒有第 { $number } 天可看，本場進行到第 { $most } 天。

## The director's counts

post-counts-title = 📊 發言統計 · { $when }
post-counts-seat = { $seat }：{ $count ->
        [0] 0 則
       *[other] { $count } 則，平均 { $average } 字
    }
post-counts-legend = 則數多、字數少，可能是灌水。(+2) 表示另有 2 則不計入發言數，例如貼圖和夜裡的發言。
