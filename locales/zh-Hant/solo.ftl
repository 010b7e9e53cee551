## Choosing a game

command-solo = 馬上和電腦玩一局
solo-title = 單人局
solo-offer = 🎲 馬上和電腦玩一局
solo-offer-choice = 自選板子或身分
solo-about = 🎲 就在這裡和電腦玩一整局。它們會發言，也會騙人。不限時，你準備好了才往下走。
solo-table = { $ruleset } · { $count } 人
solo-deal = ▶ 發牌開局
solo-pick-role = 自選身分
solo-pick-rules = 換個玩法
solo-more-boards = 更多狼人殺板子
solo-which-role = 想拿什麼身分？電腦不會知道。
solo-which-rules = 想玩什麼？也可以直接輸入，例如 /solo m202 或 /solo 預女獵白 預言家。
solo-how = 不限時，你點 ▶ 才往下走。/rules 看規則，/leave 放棄本場。
solo-under-way = 你還有一場單人局沒玩完。想開新的，先放棄這一局。
solo-give-up-sure = 要放棄這一局嗎？會揭曉所有身分，不計戰績。
solo-resume = 接著玩
solo-give-up = 放棄本場
solo-again = 🔁 再來一局
solo-other-game = 換個玩法
refusal-solo-members-only = 這個機器人只為指定的群組服務，只有這些群組的成員能玩單人局。
refusal-solo-needs-director = 這個板子有需要導演裁定的技能，不能單人玩。
refusal-solo-role-not-dealt = 這個板子裡沒有{ $typed }。換個身分，或者換個玩法吧。

## Playing

solo-first-vote = 點名字投票，再聽聽大家怎麼說。點 🙋 可以跳身分，真假都行。
solo-turned = ⚠️ 場上有變化。可以改票，再點計票。
solo-last-words = 🕯 你出局了。有遺言就直接輸入；用 /claim 報的身分和結果也會隨遺言公布。
solo-parting-move = 🕯 你出局了，但還能最後行動一次。
solo-listen = 💬 再聽一輪
solo-count = ▶ 計票
solo-go-on = ▶ 繼續
solo-pass = ▶ 不行動，繼續
solo-watch = ▶ 再看一天
solo-skip = ⏭ 直接看結局
solo-out = 你已出局，但你的陣營還有機會贏。
solo-heard = 💬 已記入覆盤。電腦讀不懂句子，想帶動它們，請投票或用 /claim 跳身分。
solo-nothing-to-add = 大家都沒有要補充的了。
write-table = 💬 發言
    .prompt = 想對大家說什麼？
refusal-solo-asleep = 現在是夜裡，沒人聽得到。
refusal-solo-moved-on = 這個按鈕已經過時，遊戲往下走了。
refusal-solo-no-clock = 單人局不限時，會一直等你。輸入 /next 就往下走。
refusal-solo-no-company = 出局的只有你和電腦，它們不聊天。
