# /whatif

whatif-title = 🔮 假如……
whatif-which = 在假想的牌桌上试几步，我来判给你看。用哪套规则？
whatif-first = 谁先行动？选一个身份。也可以直接输入：/whatif 身份 行动 身份；身份 行动 身份
whatif-who = 还有谁行动？选一个座位，或用＋加一个身份。你没安排的人都不行动。
whatif-pick = 👉 { $so_far } → ？
whatif-table = 假想的牌桌：{ $seats }
whatif-out-before = 为了让这些行动成立，假定已出局：{ $seats }
whatif-rules-about = 点一条细则即可切换，只对这次推演有效。
whatif-back = ↩️ 退一步
whatif-to-day = ☀️ 进入白天
whatif-to-night = 🌙 进入夜晚
whatif-rules = ⚙️ 细则
whatif-again = 🔄 重新开始
whatif-done = ✅ 好了
refusal-whatif = { $literal }
refusal-whatif-full = 一次提问放不下这么多。长的对局请用 bansha judge。
refusal-whatif-no-move = 这个身份夜里没有行动。
whatif-setups = 📚 板子…
whatif-secret = 你这一局的板子是保密的，所以这里不提供。
whatif-cards = 底牌：{ $cards }
whatif-to-vote = 🗳 进入{ $phase }
whatif-outs-wait = 夜里谁出局，要等接下来的投票结束才揭晓。
whatif-cut-off = 游戏已经结束，后面的行动不再结算。
whatif-in-line = 第 { $line } 行：{ $why }
refusal-whatif-not-due = 按这些行动和细则，到这一步不会有{ $phase }。

command-whatif = 推演一夜，看看怎么判
