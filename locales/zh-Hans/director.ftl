# The desk: undo's warnings, queued posts, a substitute's letters and awards.

day-taken-back = ↩️ { $phase }已被撤销，这一天的选票作废。
undo-takes-windows = ⚠️ 这项改判是在{ $phase }做的，那个时段结束之后发生的一切也会一并撤销。
undo-afterwards-keeping = 如果保留行动：{ $clock }
desk-host-in-lobby = 游戏还没开始，请用群里的按钮设置。你已入座，所以只负责主持，看不到任何秘密。
desk-owed-wills = 📜 还来得及修改的遗言：{ $seats }
desk-queued = 天亮后代发：{ $text }
desk-post-waits = 天亮后才会发出。在那之前，可以在这个座位的页面取消。
button-unqueue = 取消代发
deed-unqueue = 取消替 { $seat } 排队的发言
unqueued-for-you = 🎬 导演取消了原本要替你发的发言。
seat-letters = ✉️ 这个座位此前的往来消息
award-hint = 点名字颁奖，再点一次收回。可以几个人同得。
award-barred = 因得牌不能获此奖：{ $seats }
refusal-takeover-lapsed = 这个按钮已过期。如果还需要接手，请再发一次 /takeover。
refusal-already-directing = 这个人已经在主持本局了。
first-in-line = 候补名单上的第一位
button-first-in-line = 🪑 候补名单上的第一位
refusal-nobody-waiting = 候补名单上没有我联系得上的人。
desk-motion-hint = ✅ 是直接通过，🚫 是今天否决。
undo-overrides-too = 这些改判也会撤销（选择保留的行动除外）
