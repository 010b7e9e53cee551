# The director's desk, and what others hear of it.

button-desk = 🎬 导演台
button-refresh = 🔄 刷新
desk-title = 🎬 导演台 · { $phase }
desk-hint = 点一名玩家，可以代为操作或调整。
desk-in-lobby =
    游戏还没开始，请用群里的按钮来设置。
    想加一位副导演，就把这个链接发给对方：
    { $link }
desk-host-in-lobby = 游戏还没开始，请用群里的按钮设置。你已入座，所以只负责主持，看不到任何秘密。
desk-for-host = 你也在场上，所以是房主：可以暂停、继续和加时。提前截止或中止游戏，要有半数存活玩家同意。
desk-preview = 🔮 预览
desk-table = 👁 全场
desk-clock = ⏱ 时间
desk-undo = ↩️ 撤销
desk-inbox = 📥 提问箱
desk-diaries = 🌳 树洞
desk-announce = 📣 公告
desk-people = 👥 人员
desk-end = 🏁 结束
desk-awards = 🏅 评奖
desk-owed-moves = 还没行动：{ $seats }
desk-owed-ballots = 还没投票：{ $seats }
desk-owed-posts = 发帖不足：{ $seats }
desk-owed-reds = 🟥 红牌等你定夺：{ $seats }
desk-owed-wills = 📜 还来得及修改的遗言：{ $seats }
desk-owed-unreachable = 📵 私聊不到：{ $seats }
desk-owed-leaving = 🪑 需要替补：{ $seats }
desk-questions = 📥 待回答的问题：{ $count }
desk-confirm = { $deed }，确定吗？
desk-done = 好了，{ $deed }。

## A seat

desk-dying = 即将出局
desk-spared = 已免死
desk-ballot-on = 🗳 投票：{ $target }
desk-posts = 今天发帖 { $count } 条
desk-will-text = 遗言：{ $text }
desk-queued = 天亮后代发：{ $text }
desk-ballot = 🗳 代投票
desk-clear-ballot = 清除投票
desk-post = 💬 代发言
button-unqueue = 取消代发
desk-spare = 🛡 免死
desk-out = 💀 判出局
desk-out-quietly = 💀 仅移出
desk-bring-back = ✨ 复活
desk-role = 身份
desk-camp = 阵营
desk-uses = 技能次数
desk-marks = 状态
desk-cards = 罚牌
desk-write = ✉️ 私聊
desk-replace = 🪑 换替补
desk-will = 📜 改遗言
desk-reject-will = 驳回遗言
desk-nothing-to-change = 这名玩家没有这类可改的内容。
desk-replace-about = 由谁接替 { $seat }？替补会原样接手这个座位。想当替补的人，可以在状态帖上报名。
first-in-line = 候补名单上的第一位
button-first-in-line = 🪑 候补名单上的第一位
button-give-to-computer = 🤖 交给电脑
button-give-red = 🟥 发红牌
button-waive-red = 放一马

## The clock and the end

button-close-now = ⏭ 立刻截止
button-pause = ⏸ 暂停
button-resume = ▶️ 继续
button-set-deadline = 改截止时间
button-grant = ✅ { $motion }
button-veto = 🚫 { $motion }
desk-motion-hint = ✅ 是直接通过，🚫 是今天否决。
button-winner = 🏆 { $camp }
button-abort = 中止游戏
button-keep-playing = 先不了
button-close-for-good = 🔒 正式收场
desk-end-about = 可以宣布胜方或平局，也可以中止游戏。不论哪种，都会公布全部身份。
desk-finish-about = 收场后会公布奖项、树洞和战绩，之后就什么都不能撤销了。
abort-confirm = 中止后本场不计胜负，全部身份都会公布。
just-opened = 上一个时段刚刚结束，现在是{ $phase }。要把这个时段也结束吗？
director-unreachable = 🎬 { $name }，我还没法私聊你。请打开私聊并点“开始”，才能使用导演台、收到玩家的提问。
cancel-confirm = 要取消这场报名吗？
ended-for-director = 游戏结束了。我会在 { $at }正式收场，在那之前你可以评奖，也可以撤销结局。

consent-next = 房主想立刻结束当前时段，需要 { $needed } 名存活玩家同意，现在有 { $count } 人。
consent-abort = 房主想中止游戏，需要 { $needed } 名存活玩家同意，现在有 { $count } 人。
consent-count = 已有 { $count }/{ $needed } 人同意。
consent-asked = 你也在场上，所以我去问大家了，要有半数存活玩家同意。
button-agree = 👍 同意

## Rulings

preview-title = 🔮 { $phase }：照现在这样结算的话
preview-nothing = 无事发生。
preview-no-moves = 目前还没有要结算的行动。
preview-held = ⏳ 这个结果会等你到 { $at }，之后就照此公布。
button-approve = ✅ 确认公布
account-title = 📖 结算过程

## What the director does, as it is confirmed and as it is listed after the game

overrides-title = 🎬 导演改动一览
deed-line = { $at } { $name }：{ $deed }
deed-send = 代 { $seat } 行动：{ $order }
deed-withdraw = 代 { $seat } 撤回“{ $move }”
deed-cast = 代 { $seat } 投票 → { $target }
deed-clearballot = 清除 { $seat } 的票
deed-will = 修改 { $seat } 的遗言
deed-will-rejected = 驳回 { $seat } 的遗言
deed-close = 立刻结束当前时段
deed-pause = 暂停游戏
deed-resume = 继续游戏
deed-extend = 把当前时段延长 { $left }
deed-setdeadline = 把截止时间改为 { $at }
deed-givecard = 给 { $seat } 一张{ $colour }
deed-takecard = 收回 { $seat } 的一张{ $colour }
deed-ruleoncard = 对 { $seat } 发出潜水红牌
deed-ruleoncard-waived = 免除 { $seat } 的潜水红牌
deed-ruleonmotion = 批准{ $motion }
deed-ruleonmotion-vetoed = 否决今天的{ $motion }
deed-spare = 让 { $seat } 免于这次投票或这一夜的所有出局判定
deed-putout = 判 { $seat } 出局，照常触发连带效果
deed-putout-quietly = 判 { $seat } 出局，不触发任何效果
deed-bringback = 让 { $seat } 回到场上
deed-setrole = 把 { $seat } 的身份改为{ $role }
deed-setcamp = 把 { $seat } 划入{ $camp }
deed-setuses = 把 { $seat } 的“{ $move }”改为还剩 { $count } 次
deed-setmark = 给 { $seat } 加上“{ $mark }”状态
deed-setmark-cleared = 取消 { $seat } 的“{ $mark }”状态
deed-end = 宣布胜负：{ $winner }
deed-end-aborted = 中止游戏
deed-announce = 发布公告
deed-post = 代 { $seat } 发言
deed-unqueue = 取消替 { $seat } 排队的发言
deed-write = 私聊 { $seat }
deed-replace = 让 { $name } 接替 { $seat }
deed-codirector = 请 { $name } 当副导演（能看到全部内幕）
deed-handover = 把本场交给 { $name } 主持
deed-stepdown = 卸任导演
deed-finish = 正式收场
deed-undo-override = 撤销“{ $what }”
deed-undo-window = 退回到“{ $what }”开始时

## Undo

desk-undo-about = 可以撤销你的上一次改动，或退回到某个时段开始时。我会先告诉你大家已经看到了什么。
undo-seen-group = 群里已经看到
undo-seen-private = 玩家已经私下得知
undo-seen-reveal = 结束时揭晓的全部身份
undo-seen-nothing = 还没有人看到相关内容。
undo-overrides-too = 这些改判也会撤销（选择保留的行动除外）
undo-more = （更早的还有 { $count } 条）
undo-takes-windows = ⚠️ 这项改判是在{ $phase }做的，那个时段结束之后发生的一切也会一并撤销。
undo-afterwards = 撤销后是：{ $phase }。{ $clock }
undo-afterwards-keeping = 如果保留行动：{ $clock }
button-undo-afresh = 退回，清空该时段的行动
button-undo-keeping = 退回，保留该时段的行动
button-older = 更早 ›
undone-window = ↩️ 导演把游戏退回到了{ $phase }。那之后我公布的内容都不算数，请大家检查一下自己的投票和行动。
undone-ruling = ↩️ 导演撤销了上一次裁定，我公布的相关内容不算数了。
undone-for-you = ↩️ 导演撤销了一些操作，这是你现在的情况。
day-taken-back = ↩️ { $phase }已被撤销，这一天的选票作废。

## Writing

type-announce = 要在群里公告什么？
type-deadline = 当前时段什么时候截止？可以写 21:30、12-31 21:30（{ $zone }）或 45m。
type-award = 这个奖叫什么名字？
type-post = 要代 { $seat } 说什么？夜里写的会等到天亮再发。
type-will = { $seat } 的遗言要改成什么？
type-write = 要对 { $seat } 说什么？
type-answer = 你想怎么回答？只有提问的人看得到。
type-answer-public = 你想怎么回答？我会连问题一起公开，但不说是谁问的。
director-announces = 📣 导演公告：{ $text }
director-writes = ✉️ 导演对你说：{ $text }
director-answers =
    🙋 你问：{ $question }
    导演答：{ $text }
director-answers-all =
    🙋 有人问：{ $question }
    导演答：{ $text }
posted-for-you = 🎬 导演代你发了言，算作你的发帖：{ $text }
queued-for-you = 🎬 天亮后，导演会代你发出这段话：{ $text }
unqueued-for-you = 🎬 导演取消了原本要替你发的发言。
desk-post-waits = 天亮后才会发出。在那之前，可以在这个座位的页面取消。
question = 🙋 { $seat } 问：{ $text }
button-answer = 私下回答
button-answer-all = 公开回答
button-dismiss = 略过
desk-diaries-about = 想看谁的树洞？
desk-no-diaries = 还没有人写树洞。
diary-entry = { $seat } · { $at }：{ $text }
tree-holes-title = 🌳 树洞开放啦
tree-holes-in-chronicle = 🌳 树洞开放啦。大家写得太多，请到复盘里看。

## People

desk-invite =
    想加副导演或换导演，就把这个链接发给对方。你点头之前，对方什么都看不到。
    { $link }
desk-waiting = 替补名单：{ $names }
applied = 我去问导演了，通过后就通知你。
applicant = { $name } 点了你的邀请，愿意来当导演。
button-co-direct = 设为副导演
button-hand-over = 移交导演
button-step-down = 卸任
button-take-over = 接手
button-replace = 🪑 找替补
you-direct = 🎬 这场现在由你主持。
co-director = 🎬 { $by } 请来 { $name } 当副导演。
handed-over = 🎬 { $by } 把本场交给了 { $name } 主持。
stepped-down = 🎬 { $name } 不再担任导演。
taken-over = 🎬 群管理员 { $name } 接替 { $former } 主持本场。
takeover-confirm = 导演失联时，管理员可以接手，我会告知所有人。没下场的管理员接手后能看到全部内幕，本场就再也不能下场了。
waiting-listed = 你已进入替补名单，有位子我就叫你。
waiting-new = { $name } 愿意当替补。
leave-asked = 已经帮你申请替补了。找到人之前，这个位子还是你的。
leave-request = { $seat } 想找替补。
unreachable = 📵 我私聊不到 { $seat }，可能是被屏蔽了。游戏照常进行。
left-group = { $seat } 退群了，游戏照常进行。
substituted = 🪑 { $name } 替补上场，接替 { $seat }。
substituted-masked = 🪑 { $seat } 这个马甲换替补接手了。
seat-handed-on = 你的位子已交给替补。感谢下场，知道的事还请保密。
seat-taken-over = 🪑 轮到你上场了！这个位子知道的事都在这里。
seat-letters = ✉️ 这个座位此前的往来消息
bot-removed = ⏸ 我没法在群里发消息了，所以先暂停游戏。请确认我还在群里，并且可以发言。能发消息后会自动继续；发 /resume 可以让我马上再试。
fault-paused = ⏸ 我在结算规则时出了故障，先暂停游戏。进度都还在，请放心。
fault-for-director = 有个身份的代码出错了，我把游戏停在了出错之前。请告诉我的维护者；修好或改判之后，发 /resume 继续。
fault-cause = 原因：{ $cause }

## Awards

awards-title = 🏅 本场奖项
awards-about = 奖项在正式收场时公布。吃了黄牌只能拿荣誉奖，吃了红牌不能获奖。
award-hint = 点名字颁奖，再点一次收回。可以几个人同得。
award-barred = 因得牌不能获此奖：{ $seats }
award-given = { $name }：{ $seats }
award-honorary = （荣誉奖）
award-voting = { $award }（已有 { $count } 票）
award-vote = 🏅 “{ $name }”该给谁？请本场玩家点名字投票，收场时揭晓。
button-new-award = ➕ 奖项
button-new-honorary = ➕ 荣誉奖
button-award-vote = 🗳 大家来选

## Refusals

refusal-director-only = 这只有本场导演才能操作。
refusal-not-directing = 你现在没有在主持游戏。
refusal-host-cannot = 你也在场上，只是房主，不能这样操作。
refusal-admins-only = 这只有群管理员才能操作。
refusal-takeover-lapsed = 这个按钮已过期。如果还需要接手，请再发一次 /takeover。
refusal-already-asked = 已经问过大家了。
refusal-desk-changed = 这一步已经做过，或者局面变了。请重新发 /desk 看看。
refusal-closed-for-good = 这场已经正式收场了。
refusal-group-has-moved-on = 群里已经开了新的一场，那场结束前这场没法继续。
refusal-would-end-again = 保留那些行动的话，游戏马上又会结束。请改选清空行动。
refusal-knows-secrets = 看过本场内幕的人不能下场。
refusal-already-waiting = 你已经在替补名单上了。
refusal-waiting-list-full = 替补名单已经满了。
refusal-nobody-waiting = 候补名单上没有我联系得上的人。
refusal-players-cannot-direct = 本场玩家不能当本场的导演。
refusal-already-directing = 这个人已经在主持本局了。
refusal-too-many-directors = 一场最多 { $most } 位导演。
refusal-last-director = 导演只剩你一位了，请移交给别人。
refusal-awards-after-the-game = 游戏结束后才能评奖。
refusal-too-many-awards = 一场最多 { $most } 个奖项。
refusal-cards-bar-award = { $seat } 身上有罚牌，拿不了这个奖。
