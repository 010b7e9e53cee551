# The director's desk, and what others hear of it.

button-desk = 🎬 导演台
button-refresh = 🔄 刷新
desk-title = 🎬 导演台 · { $phase }
desk-hint = 点一名玩家，可以代为操作或调整。
desk-in-lobby =
    游戏还没开始，请用群里的按钮来设置。
    想加一位副导演，就把这个链接发给对方：
    { $link }
desk-host-in-lobby = 游戏还没开始，请用群里的按钮设置。你已下场，所以只是房主，看不到内幕。
desk-for-host = 你是本场的房主，看不到内幕，可以暂停、继续和加时。提前截止或中止游戏，要有半数存活玩家同意。
desk-preview = 🔮 预览
desk-table = 👁 全场
desk-undo = ↩️ 撤销
desk-inbox = 📥 提问箱
desk-diaries = 🌳 树洞
    .about = 树洞是玩家写的日记，收场之前只有你能看。
desk-announce = 📣 公告
desk-owed-moves = 还没行动：{ $seats }
desk-owed-ballots = 还没投票：{ $seats }
desk-owed-posts = 发言不足：{ $seats }
desk-owed-reds = 🟥 红牌等你定夺：{ $seats }
desk-owed-wills = 📜 还来得及修改的遗言：{ $seats }
desk-owed-unreachable = 📵 私聊不到：{ $seats }
desk-questions = 📥 待回答的问题：{ $count }
desk-confirm = { $action }，确定吗？
desk-done = 好了，{ $action }。
desk-then = 随后（除非有人先改了行动）：
desk-outcome-changed = ⚠️ 你查看之后又有玩家行动，结果变了。我还没有执行。

## A seat

desk-dying = 即将出局
desk-spared = 已免死
desk-ballot-on = 🗳 投票：{ $target }
desk-posts = 今天发言 { $count } 条
desk-will-text = 遗言：{ $text }
desk-queued = 天亮后代发：{ $text }
desk-ballot = 🗳 代投票
    .ask = 代这名玩家投给谁？
desk-clear-ballot = 清除投票
desk-post = 💬 代发言
button-unqueue = 取消代发
desk-spare = 🛡 免死
desk-out = 💀 判出局
desk-out-quietly = 💀 仅移出
desk-bring-back = ✨ 复活
desk-role = 身份
    .ask = 改成哪个身份？玩家会立刻收到通知。
desk-camp = 阵营
    .ask = 改到哪个阵营？玩家会立刻收到通知。
desk-uses = 技能次数
    .ask = 改成还剩几次？
desk-marks = 状态
    .ask = ➕ 是加上状态，➖ 是取消。
desk-cards = 罚牌
    .ask = ➕ 是发牌，➖ 是收回。三蓝算一黄，三黄算一红，红牌直接出局。
desk-write = ✉️ 私聊
desk-will = 📜 改遗言
desk-reject-will = 驳回遗言
desk-nothing-to-change = 这名玩家没有这类可改的内容。
button-give-red = 🟥 发红牌
button-waive-red = 放一马

## Rulings

preview-title = 🔮 { $phase }：照现在这样结算的话
preview-nothing = 无事发生。
preview-no-moves = 目前还没有要结算的行动。
preview-held = ⏳ 这个结果会等你到 { $at }，之后就照此公布。
button-approve = ✅ 确认公布
account-title = 📖 结算过程

## What the director does, as it is confirmed and as it is listed after the game

overrides-title = 🎬 导演改动一览
action-line = { $at } { $name }：{ $action }
action-send = 代 { $seat } 行动：{ $order }
action-withdraw = 代 { $seat } 撤回“{ $move }”
action-cast = 代 { $seat } 投票 → { $target }
action-clearballot = 清除 { $seat } 的票
action-will = 修改 { $seat } 的遗言
action-will-rejected = 驳回 { $seat } 的遗言
action-close = 立刻结束当前阶段
action-pause = 暂停游戏
action-resume = 继续游戏
action-extend = 把截止时间推迟 { $left }
action-setdeadline = 把截止时间改为 { $at }
action-givecard = 给 { $seat } 一张{ $colour }
action-takecard = 收回 { $seat } 的一张{ $colour }
action-ruleoncard = 对 { $seat } 发出潜水红牌
action-ruleoncard-waived = 免除 { $seat } 的潜水红牌
action-ruleonmotion = 批准{ $motion }
action-ruleonmotion-vetoed = 否决今天的{ $motion }
action-spare = 保 { $seat } 这次投票或这一夜不出局
action-putout = 判 { $seat } 出局，照常触发连带效果
action-putout-quietly = 判 { $seat } 出局，不触发任何效果
action-bringback = 让 { $seat } 回到场上
action-setrole = 把 { $seat } 的身份改为{ $role }
action-setcamp = 把 { $seat } 划入{ $camp }
action-setuses = 把 { $seat } 的“{ $move }”改为还剩 { $count } 次
action-setmark = 给 { $seat } 加上“{ $mark }”状态
action-setmark-cleared = 取消 { $seat } 的“{ $mark }”状态
action-end = 宣布胜负：{ $winner }
action-end-aborted = 中止游戏
action-announce = 发布公告
action-post = 代 { $seat } 发言
action-unqueue = 取消替 { $seat } 排队的发言
action-write = 私聊 { $seat }

button-older = 更早 ›

## Writing

type-announce = 要在群里公告什么？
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
posted-for-you = 🎬 导演代你发了言，算作你的发言：{ $text }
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

## Trouble

unreachable = 📵 我私聊不到 { $seat }，可能是被屏蔽了。游戏照常进行。
left-group = { $seat } 退群了，游戏照常进行。
bot-removed = ⏸ 我没法在群里发消息了，所以先暂停游戏。请确认我还在群里，并且可以发言。能发消息后会自动继续；发 /resume 可以让我马上再试。
fault-paused = ⏸ 我在结算规则时出了故障，先暂停游戏。进度都还在，请放心。
fault-for-director = 有个身份的代码出错了，我把游戏停在了出错之前。请告诉我的维护者；修好或改判之后，发 /resume 继续。
fault-cause = 原因：{ $cause }

## Refusals

refusal-director-only = 这只有本场导演才能操作。
refusal-not-directing = 你现在没有在主持游戏。
refusal-host-cannot = 你只是房主，这要不下场的导演才能操作。
refusal-desk-changed = 这一步已经做过，或者局面变了。请重新发 /desk 看看。
refusal-answered-already = 另一位导演 { $typed } 已经回答过了，所以我没有发送。回答是：{ $text }

## What else the desk says

desk-head-count = 存活：{ $camps }
desk-owed-dying = 🩸 竞选结束后出局，本人还不知道：{ $seats }
desk-post-lapsed = { $seat } 已出局或今天被禁言，你写的代发言没有发出。
refusal-post-for-the-silenced = { $seat } 今天被禁言，不能代发言。

## Commands

command-desk = 打开导演台
command-card = 罚牌：回复玩家，发 /card 蓝、黄或红
command-name-card = 罚牌, 发牌, 给牌
