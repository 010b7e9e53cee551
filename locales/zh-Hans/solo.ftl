## Choosing a game

command-solo = 马上和电脑玩一局
solo-title = 单人局
solo-offer = 🎲 马上和电脑玩一局
solo-offer-choice = 自选板子或身份
solo-about = 🎲 就在这里和电脑玩一整局。它们会发言，也会骗人。不限时，你准备好了才往下走。
solo-table = { $ruleset } · { $count } 人
solo-deal = ▶ 发牌开局
solo-pick-role = 自选身份
solo-pick-rules = 换个玩法
solo-more-boards = 更多狼人杀板子
solo-which-role = 想拿什么身份？电脑不会知道。
solo-which-rules = 想玩什么？也可以直接发，比如 /solo m202 或 /solo 预女猎白 预言家。
solo-how = 不限时，你点 ▶ 才往下走。/rules 看规则，/leave 放弃本场。
solo-under-way = 你还有一场单人局没玩完。想开新的，先放弃这一局。
solo-give-up-sure = 要放弃这一局吗？会揭晓所有身份，不计战绩。
solo-resume = 接着玩
solo-give-up = 放弃本场
solo-again = 🔁 再来一局
solo-other-game = 换个玩法
refusal-solo-members-only = 这个机器人只为指定的群服务，只有这些群的成员能玩单人局。
refusal-solo-needs-director = 这个板子有需要导演裁定的技能，不能单人玩。
refusal-solo-role-not-dealt = 这个板子里没有{ $typed }。换个身份，或者换个玩法吧。

## Playing

solo-first-vote = 点名字投票，再听听大家怎么说。点 🙋 可以跳身份，真假都行。
solo-turned = ⚠️ 场上有变化。可以改票，再点计票。
solo-last-words = 🕯 你出局了。有遗言就直接发；用 /claim 报的身份和结果也会随遗言公布。
solo-parting-move = 🕯 你出局了，但还能最后行动一次。
solo-listen = 💬 再听一轮
solo-count = ▶ 计票
solo-go-on = ▶ 继续
solo-pass = ▶ 不行动，继续
solo-watch = ▶ 再看一天
solo-skip = ⏭ 直接看结局
solo-out = 你已出局，但你的阵营还有机会赢。
solo-heard = 💬 已记入复盘。电脑读不懂句子，想带动它们，请投票或用 /claim 跳身份。
solo-nothing-to-add = 大家都没有要补充的了。
write-table = 💬 发言
    .prompt = 想对大家说什么？
refusal-solo-asleep = 现在是夜里，没人听得到。
refusal-solo-moved-on = 这个按钮已经过时，游戏往下走了。
refusal-solo-no-clock = 单人局不限时，会一直等你。发 /next 就往下走。
refusal-solo-no-company = 出局的只有你和电脑，它们不聊天。
