# The director's hand on the clock, and what a host needs the table's consent for.

desk-clock = ⏱ 时间
button-close-now = ⏭ 立刻截止
button-pause = ⏸ 暂停
button-resume = ▶️ 继续
button-set-deadline = 改截止时间
button-grant = ✅ { $motion }
button-veto = 🚫 { $motion }
desk-motion-hint = 玩家可以申请加速（缩短白天；二段加速是票齐即截止）或延时。✅ 是直接批准，🚫 是今天不准。
button-abort = 中止游戏
button-keep-playing = 先不了
abort-confirm = 中止后本场不计胜负，全部身份都会公布。
just-opened = 上一个阶段刚刚结束，现在是{ $phase }。这个阶段也要结束吗？
cancel-confirm = 要取消这场报名吗？
consent-next = 房主想立刻结束当前阶段，需要 { $needed } 名存活玩家同意，现在有 { $count } 人。
consent-abort = 房主想中止游戏，需要 { $needed } 名存活玩家同意，现在有 { $count } 人。
consent-count = 已有 { $count }/{ $needed } 人同意。
consent-asked = 这件事房主不能一个人决定，我去问大家了，要有半数存活玩家同意。
button-agree = 👍 同意
type-deadline = 当前阶段什么时候截止？可以写 21:30、明天 9:00 或 45分钟（按 { $zone } 时间）。
refusal-deadline-in-pause = 暂停中定不了截止时间。请先 /resume，或者在导演台的“时间”页加时。
refusal-already-asked = 已经问过大家了。
refusal-take-over-first = 只有本场导演才能中止游戏。如果导演失联了，管理员可以先发 /takeover 接手，再发 /abort。

## Commands

command-next = 立刻结束当前阶段
command-pause = 暂停计时
command-resume = 继续计时
command-abort = 中止游戏，不计胜负
