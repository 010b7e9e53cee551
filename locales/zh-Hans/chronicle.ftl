## The chronicle

chronicle-summary-title = 📖 本场回顾
chronicle-summary-outs = { $phase }：💀 { $seats }
chronicle-aborted = 本场已中止，没有胜方。
chronicle-button-script = 📄 导出对局脚本
chronicle-caption = 本场复盘：每一步和它的理由都在里面，用浏览器打开即可。
chronicle-caption-whole = 最终版复盘，补上了本场的树洞和奖项。
chronicle-caption-script = 本场的脚本。重新判一遍：bansha judge { $file }
chronicle-script-sent = 脚本已私聊发给你。
refusal-script-after-the-game = 脚本里有全部秘密，要等本场结束才能给。
chronicle-title = { $title } · 复盘
chronicle-table = 座位与身份
chronicle-grid = 行动一览
chronicle-grid-about = 左右滑动查看之后几天。划掉的行动没有生效，🎲 表示抽签决定。
chronicle-course = 逐步经过
chronicle-course-about = 方括号里是这一步依据的规则条款。
chronicle-cards = 判罚
chronicle-overrides = 导演操作
chronicle-wills = 遗言
chronicle-teams = 队聊
chronicle-posts = 发言
chronicle-holes = 树洞
chronicle-awards = 奖项
chronicle-rules = 本场细则
chronicle-proxy = （导演代发）
chronicle-survived = 存活到最后。
chronicle-fell = { $when }出局。
chronicle-why = 我是怎么死的？
chronicle-cause = 出局原因：{ $blow }。
chronicle-cause-by = 出局原因：{ $blow }，来自 { $seat }（{ $role }）。
chronicle-see-all = 查看完整经过
chronicle-title-so-far = { $title } · 对局记录
chronicle-for-seat = 🔒 这是 { $seat } 的视角，里面有你的秘密，请勿外传。
chronicle-for-all-seeing = 🔒 上帝视角：对局还在进行，这里有全部秘密。
chronicle-for-anyone = 这里只有全场公开的信息。
chronicle-still-in = 仍在场上。
chronicle-out = 出局
chronicle-dealt = 开局身份：{ $role }
chronicle-team = { $team }：和 { $seats }
chronicle-votes = 票型
chronicle-votes-about = 每一条是一票，从投出时画起，上面是投票人的号码。颜色淡的已经不算数。
chronicle-open = 投票中
chronicle-grid-swipe = 左右滑动查看之后几天。
chronicle-log = 逐日经过
chronicle-log-about = 带底色的是私下告诉你的。
chronicle-posts-about = 各人的发言条数。点表格下面的名字，可以只看他的发言。
chronicle-in-all = 合计
chronicle-a-day-at-a-time = 发言很多，所以一次只显示一天。查找时只搜得到正在显示的内容。
chronicle-all-days = 所有天（较慢）
chronicle-everyone = 全部
chronicle-edited = { $at } 改为：
chronicle-posts-left-out = 文件装不下最早的 { $count } 条发言，可以用 /posts 查看。
chronicle-notes-left-out = 文件装不下最早的 { $count } 条队聊和树洞。
chronicle-searching = 想搜索，请用浏览器的“在页面中查找”。

## A vote's history, and a reader's own moves

ballot-moved =
    { $before ->
        [0] { $ballot }（原弃票）
       *[other] { $ballot }（原投 { $before }）
    }
ballot-withdrawn = { $voter } ↩️ 撤票
ballot-cleared = { $voter } ✖️ 被导演清票
ballot-lapsed = { $voter } ✖️ 票已作废
story-receipt =
    { $kind ->
        [draft-taken] 草稿：{ $order }
        [standing-taken] 预设：{ $order }
        [order-withdrawn] 已撤回：{ $order }
       *[other] { $order }
    }
story-receipt-by = { $receipt }（{ $seat } 提交）

## /stats
