# /whatif

whatif-title = 🔮 假如……
whatif-which = 在假想的牌桌上試幾步，我來判給你看。用哪套規則？
whatif-first = 誰先行動？選一個身分。也可以直接輸入：/whatif 身分 行動 身分；身分 行動 身分
whatif-who = 還有誰行動？選一個座位，或用＋加一個身分。你沒安排的人都不行動。
whatif-pick = 👉 { $so_far } → ？
whatif-table = 假想的牌桌：{ $seats }
whatif-out-before = 為了讓這些行動成立，假定已出局：{ $seats }
whatif-rules-about = 點一條細則即可切換，只對這次模擬有效。
whatif-back = ↩️ 退一步
whatif-to-day = ☀️ 進入白天
whatif-to-night = 🌙 進入夜晚
whatif-rules = ⚙️ 細則
whatif-again = 🔄 重新開始
whatif-done = ✅ 好了
refusal-whatif = { $literal }
refusal-whatif-full = 一次提問放不下這麼多。長的對局請用 bansha judge。
refusal-whatif-no-move = 這個身分夜裡沒有行動。
whatif-setups = 📚 板子…
whatif-secret = 你這一局的板子是保密的，所以這裡不提供。
whatif-cards = 底牌：{ $cards }
whatif-to-vote = 🗳 進入{ $phase }
whatif-outs-wait = 夜裡誰出局，要等接下來的投票結束才揭曉。
whatif-cut-off = 遊戲已經結束，後面的行動不再結算。
whatif-in-line = 第 { $line } 行：{ $why }
refusal-whatif-not-due = 按這些行動和細則，到這一步不會有{ $phase }。

command-whatif = 模擬一晚，看看怎麼判
