## Keeping the posts

posts-are-kept = 💬 玩家的发言（含修改前的原文）我会存下，可用 /posts 查看，随本场一起删除。
posts-unseen = 💬 我看不到群里的普通消息，/posts 和 /record 里只有回复我的话和代发的发言。把我设为管理员即可。
## /posts

command-posts = 只看某人的发言：/posts 3
command-name-posts = 只看,发言记录
button-posts = 💬 发言记录
button-posts-seats = ‹ 所有座位
button-post-counts = 📊 每日发言统计
posts-pick = 💬 看谁的发言？
posts-total = { $seat }：{ $count } 条
posts-title = 💬 { $seat } · { $when }
posts-all-days = 全部
posts-stretch = 第 { $first }–{ $last } 条，共 { $total } 条 · { $zone }
posts-none = 没有发言。
posts-by-proxy = 导演代发
posts-answers = ↪ #{ $number }
posts-open = 原文
posts-edited = ✏️ { $at } 改为：
refusal-posts-no-such-day = 没有第 { $number } 天可看，本场进行到第 { $most } 天。

## The director's counts

post-counts-title = 📊 发言统计 · { $when }
post-counts-seat = { $seat }：{ $count ->
        [0] 0 条
       *[other] { $count } 条，平均 { $average } 字
    }
post-counts-legend = 条数多、字数少，可能是灌水。(+2) 表示另有 2 条不计入发言数，比如贴纸和夜里的发言。
