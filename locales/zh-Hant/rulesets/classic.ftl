ruleset = 狼人殺
    .aliases = 經典狼人殺, 經典, 標準狼人殺
    .summary =
        狼人藏在神職（有技能的好人）和平民之中，本場有哪些身分是公開的。
        遊戲從夜晚開始，依次是黃昏、夜間、深夜和黎明。技能私訊發動，都可以不用。
        { house-sheriff }
        白天得票最多的人被放逐，{ house-tie }
        狼人可以在白天自爆：本人出局，不再投票，直接入夜。
        白天出局和首夜出局的人有遺言。身分和死因都不公布。
        { house-victory }

word-election = 警長競選
    .aliases = 競選, 選警長, 選舉, 警上
    .about = 想當警長的請上警（參選），只有沒上過警的人能投票。警長的放逐票算 1.5 票。競選結束後公布死訊。
word-election-runoff = 警長 PK
word-runoff = PK
    .aliases = 平票PK, PK台, 加賽
    .about = 只能投給 PK 台上的玩家，台上的人不投票。再次平票則沒有結果。
word-day = 白天
    .aliases = 日, 天, 白, 晝
    .about = 投票放逐一名玩家，或者棄票。總票數最高的人被放逐。

## Camps and teams

word-village = 好人陣營
    .aliases = 好人, 好, 金水, 村民, 村民陣營
    .goal = 讓所有狼人出局。
word-wolves = 狼人陣營
    .aliases = 狼人, 狼, 查殺, 狼隊, 狼方
    .goal = { house-wolves-goal }
word-piper = 吹笛者
    .aliases = 笛子
    .goal = 活到其他存活的玩家全部被迷惑。
word-lovers = 情侶
    .aliases = 人狼戀, 情侶陣營, 鏈子
    .goal = 人狼戀的兩人活到場上只剩他們和丘比特，三人一起獲勝。

team-pack = 狼隊
team-lovers = 情侶

## Gods

role-seer = 預言家
    .aliases = 預言, 預, 先知
    .skill = 每夜可以查驗另一名玩家，得知他是好人（金水）還是狼人（查殺）。
    .trap = 隱狼驗出來是金水；魔術師換過的人，驗到的是另一個人的結果。
role-witch = 女巫
    .aliases = 女, 巫
    .skill =
        你有一瓶解藥和一瓶毒藥，在深夜使用，一晚最多一瓶。
        解藥還在時，你會得知誰被狼人刀了（刀口）。{ house-self-save }
        不想熬夜可以先存草稿，例如誰被刀就救誰。
    .trap = { house-guard-and-save }
role-hunter = 獵人
    .aliases = 獵, 槍
    .skill =
        你被刀、被放逐、被槍殺或被白狼王帶走時，會公開向指定的玩家開槍。
        隨時可以指定，出局後的黃昏或黎明截止前都能改。
        被槍殺時來不及再選，所以最好提前指定。
    .trap = 被毒、殉情或被連帶出局都不能開槍；你出局時勝負已分，也不再開槍。
role-idiot = 白痴
    .aliases = 白, 白神, 愚者
    .skill = 被放逐時翻牌免死。此後可以發言，但不能投票，也不能被投。
    .trap = 只有放逐殺不死你。你仍然算一個神，狼人要屠神就得再刀你。
role-guard = 守衛
    .aliases = 守, 盾
    .skill = 每夜可以守護一名玩家（可以自守），使他不被狼人刀死。不能連續兩夜守同一人。
    .trap = { house-guard-and-save }
role-knight = 騎士
    .aliases = 騎
    .skill =
        全場一次，在白天的首輪投票中，你可以翻牌與另一名玩家決鬥。
        對方是狼人，他出局且不能開槍或帶走魅惑的人，直接入夜；否則你出局，白天繼續。
    .trap = 你若是最後一個神，戳錯就可能直接輸掉。
role-psychic = 通靈師
    .aliases = 通靈, 靈媒
    .skill = 每夜可以查驗另一名玩家，得知他的具體身分。
    .trap = 野孩子變狼之後，驗出來仍然是野孩子。
role-dreamer = 攝夢人
    .aliases = 攝夢, 攝
    .skill =
        每夜可以讓另一名玩家夢遊，當夜的傷害都對他無效。
        同一人連續兩夜夢遊就會出局。你在夜裡出局，夢遊者也跟著出局。
    .trap = 連攝兩夜，解藥和守衛都救不了。
role-magician = 魔術師
    .aliases = 魔術
    .skill =
        每夜可以交換兩名玩家：當夜指向其中一人的技能，都作用在另一人身上。
        每名玩家（包括你自己）全場只能被你選一次。
    .trap = 預言家的查驗和女巫的毒藥也會被換走，而且他們不知情。
role-crow = 烏鴉
    .aliases = 鴉
    .skill =
        每夜可以誹謗另一名玩家，不能連續兩夜選同一人。
        天亮時公告，他當天多得 1 票。
    .trap = 全員棄票時，你這 1 票就能放逐他；但 PK 時不算。
role-silencer = 禁言長老
    .aliases = 長老, 禁
    .skill =
        每夜可以禁言一名玩家（可以選自己），不能連續兩夜選同一人。
        天亮時公告，他當天不能發言，但仍可投票。
    .trap = 禁到預言家，好人這一天就聽不到驗人結果。
role-gravekeeper = 守墓人
    .aliases = 守墓
    .skill = 有人被放逐的當夜，你會得知他是好人還是狼人。不需要發動。
    .trap = 被槍殺、決鬥或自爆出局的人，你得不到資訊。
role-demon-hunter = 獵魔人
    .aliases = 獵魔
    .skill =
        從第二夜起，每夜可以狩獵另一名玩家。對方是狼人則他出局，否則你出局。
        毒藥對你無效。
    .trap = 獵錯一次你就出局，沒有把握可以不獵。
role-bear = 馴熊師
    .aliases = 熊, 馴熊
    .skill = 每天天亮時，如果你兩側存活的鄰座中有狼人，所有人都會聽到熊咆哮。
    .trap = 身邊是隱狼時熊不叫；你出局之後熊也不叫。
role-cupid = 丘比特
    .aliases = 丘, 愛神
    .skill =
        第一個黃昏可以把兩名玩家連成情侶（可以連自己）。一人出局，另一人殉情。
        人狼戀時，你們三人要讓其他人全部出局才獲勝；狼狼戀時，你隨狼人陣營獲勝。
    .trap = 你不知道兩人的陣營，所以也未必知道自己屬於哪一方。

## Villagers, and those of no camp yet

role-villager = 平民
    .aliases = 民, 村民, 普村
    .skill = 你沒有技能，靠的是發言和投票。
    .trap = { house-villagers-life }
role-wild-child = 野孩子
    .aliases = 野孩, 野
    .skill =
        第一個黃昏可以選一名榜樣。榜樣在場時，你是平民。
        榜樣出局後，你變成狼人，加入狼隊，也可以自爆。
    .trap = 變狼之前的金水，變狼之後再驗就是查殺。
role-half-blood = 混血兒
    .aliases = 混血, 混子, 混
    .skill = 第一個黃昏可以選一名榜樣，與他同勝負。你算作平民，驗出來是好人。
    .trap = 你不知道榜樣屬於哪個陣營。
role-thief = 盜賊
    .aliases = 盜, 賊
    .skill =
        第一個黃昏從兩張底牌中選一張，從此就是那個身分。
        底牌裡有狼人就必須選狼人。不選的話，有狼人得狼人，否則得第一張。
    .trap = 沒選的那張牌被埋掉，只有你知道它不在場。
role-piper = 吹笛者
    .aliases = 吹笛, 笛子
    .skill =
        每夜可以迷惑一到兩名其他玩家，效果永久。被迷惑的人會得知，並且互相認識。
        你活著，且其他存活的玩家都被迷惑時，你單獨獲勝。
    .trap = 被迷惑的人知道你不在他們之中，嫌疑範圍每夜都在縮小。

## Wolves

role-werewolf = 狼人
    .aliases = 狼, 小狼, 普狼
    .skill =
        你認識狼隊友，並和他們共用隊聊。狼隊每夜有一刀，以最後送出的為準。
        白天可以自爆：你出局，不再投票，直接入夜。
    .trap = 隊友後送出的刀會覆蓋你的，先在狼隊裡商量好。
role-wolf-king = 狼王
    .aliases = 黑狼王, 狼槍
    .skill =
        你是狼隊的一員，可以自爆。
        你被刀、被放逐、被槍殺或被白狼王帶走時，會公開向指定的玩家開槍。
        被槍殺時來不及再選，所以最好提前指定。
    .trap = 自爆、被毒或被決鬥都不能開槍；作為最後一狼出局也不能。
role-white-wolf-king = 白狼王
    .aliases = 白狼
    .skill = 你是狼隊的一員。自爆時可以帶走另一名玩家。
    .trap = 只有自爆才能帶人；被你帶走的獵人可以開槍。
role-wolf-beauty = 狼美人
    .aliases = 狼美, 美人
    .skill =
        你是狼隊的一員，不能自刀，也不能自爆。
        每夜可以魅惑另一名玩家，不能連續兩夜選同一人。你在下一夜之前出局，他也跟著出局。
    .trap = 被騎士決鬥出局時，魅惑不生效。
role-nightmare = 夢魘
    .aliases = 噩夢之影
    .skill =
        你是狼隊的一員，可以自爆。
        每夜可以恐懼另一名玩家，不能連續兩夜選同一人。他會得知，並失去當夜的技能。
    .trap = 恐懼到狼隊友，當夜狼隊就不能刀人。
role-gargoyle = 石像鬼
    .aliases = 石像
    .skill =
        你是不入狼隊的狼人，和狼隊互不認識，不能自爆。
        每夜可以查驗另一名玩家的具體身分。狼隊全部出局後，你還可以刀人。
    .trap = 狼隊可能刀到你；預言家驗你是查殺。
role-hidden-wolf = 隱狼
    .aliases = 隱
    .skill =
        你認識狼隊，狼隊不認識你。你驗出來是好人，不能自爆。
        狼隊全部出局後，你可以刀人。
    .trap = 騎士的決鬥和獵魔人的狩獵不會被你騙過。
role-evil-knight = 惡靈騎士
    .aliases = 惡靈, 惡騎
    .skill =
        你是狼隊的一員，刀、毒和狩獵都殺不死你。不能自爆。
        全場一次，第一個查驗你的預言家或通靈師，或毒你的女巫，會被反傷出局。
    .trap = 查驗你的人仍然會得到結果；黎明時的槍也能帶走你。
role-blood-moon = 血月使徒
    .aliases = 血月, 使徒
    .skill =
        你是狼隊的一員。你自爆後的那一夜，狼人以外的玩家技能全部被封印。
        作為最後一狼被放逐時，你可以多留一夜，夜晚結束時出局。
    .trap = 被放逐不會封印技能，只有自爆才會。

## Moves

move-run = 上警
    .aliases = 競選, 參選, 競選警長
    .hint = 在警長競選中報名，只有一次機會。上警後不能投警長票。
move-withdraw = 退水
    .aliases = 退選, 退警, 下警
    .hint = 在 PK 之前退出競選。退水後不能再上警，也不能投警長票。
move-heir = 移交警徽
    .aliases = 警徽, 移交, 傳警徽, 飛警徽, 繼承人
    .hint = 指定你出局後由誰接過警徽。不指定就是撕警徽；被槍殺時來不及再選。
move-take = 選牌
    .aliases = 換牌, 拿, 盜, 偷
    .hint = 第一個黃昏從兩張底牌中選一張；有狼人就必須選狼人。
move-link = 連情侶
    .aliases = 連, 連人, 牽線
    .hint = 第一個黃昏把兩名玩家連成情侶。
move-admire = 選榜樣
    .aliases = 榜樣, 崇拜, 混, 認
    .hint = 第一個黃昏選另一名玩家做你的榜樣。
move-swap = 交換
    .aliases = 換, 換人, 換號
    .hint = 今夜交換兩名玩家。每人全場只能選一次。
move-fear = 恐懼
    .aliases = 恐, 嚇
    .hint = 讓另一名玩家今夜失去技能，不能選前一夜選過的人。
move-dream = 攝夢
    .aliases = 攝, 夢, 夢遊
    .hint = 讓另一名玩家今夜免受傷害；連續兩夜則他出局。
move-protect = 守護
    .aliases = 守, 保護, 盾, 守人
    .hint = 讓任意一名玩家今夜不被刀死，不能選前一夜選過的人。
move-slander = 誹謗
    .aliases = 詛咒, 抹黑
    .hint = 讓另一名玩家明天多得 1 票，不能選前一夜選過的人。
move-silence = 禁言
    .aliases = 禁, 沉默
    .hint = 讓任意一名玩家明天不能發言，不能選前一夜選過的人。
move-kill = 刀人
    .aliases = 刀, 殺, 殺人, 擊殺, 襲擊, 咬
    .hint = 選擇狼隊今夜的刀口。可以自刀，但不能刀狼美人和惡靈騎士。
move-charm = 魅惑
    .aliases = 魅, 睡
    .hint = 選另一名玩家跟你一起出局，不能選前一夜選過的人。
move-check = 查驗
    .aliases = 查, 驗, 驗人, 查人, 摸
    .hint = 今夜查驗另一名玩家。
move-hunt = 狩獵
    .aliases = 獵, 獵魔, 獵殺
    .hint = 從第二夜起，選另一名玩家：是狼人則他出局，否則你出局。
move-enchant = 迷惑
    .aliases = 吹笛, 吹, 催眠
    .hint = 迷惑一到兩名其他玩家。
move-save = 解藥
    .aliases = 救, 救人, 救藥, 撈, 銀水
    .hint = 救下你得知的刀口。{ house-self-save }被恐懼或封印時不能用。
    .whoever = 誰被刀就救誰
move-poison = 毒藥
    .aliases = 毒, 毒人, 下毒, 撒毒
    .hint = 毒任意一名玩家。一晚只能用一瓶藥；被恐懼或封印時不能用。
move-shoot = 開槍
    .aliases = 槍, 帶, 帶走, 帶人, 崩
    .hint = 指定另一名玩家，你出局時向他開槍。
move-duel = 決鬥
    .aliases = 戳, 撞, 單挑
    .hint = 全場一次，在白天的首輪投票中與另一名玩家公開決鬥。
    .confirm = 所有人會立即看到這場決鬥。對方是狼人，他出局並直接入夜；否則你出局。無法撤回。
move-explode = 自爆
    .aliases = 爆, 自曝
    .hint = 立即出局並結束白天。只有白狼王可以指定一人帶走。
    .confirm = 所有人會立即知道你是狼人。{ house-explosion }無法撤回。

# What players type to leave a move unused.
pass-kill = 空刀, 不刀
pass-protect = 空守, 不守
pass-save = 不救
pass-poison = 不毒
pass-shoot = 不開槍, 壓槍, 悶槍
pass-heir = 撕警徽, 撕徽

## Marks

mark-badge = 警長
    .sign = ⭐
mark-candidate = 警上
    .sign = ✋
mark-tied = PK 台上
    .sign = 🆚
mark-slandered = 被誹謗
    .sign = 🗯
mark-silenced = 被禁言
    .sign = 🤐
mark-enchanted = 被迷惑
mark-charmed = 被魅惑
mark-flipped = 已翻牌，無票
    .sign = 🃏
mark-last-night = 只剩一夜
    .sign = 🌘

## Results, and why a move or a blow failed

word-won = 成功
word-lost = 失敗
word-guarded = 有守衛守護
word-dreaming = 正在夢遊
word-feared = 被恐懼或封印
word-pack-feared = 狼隊有人被恐懼
word-flipped = 翻牌免死

## Blows

blow-attack = 狼刀
blow-poison = 女巫的毒藥
blow-shot = 槍殺
blow-duel = 決鬥
blow-explosion = 自爆
blow-blast = 白狼王的自爆
blow-second-dream = 連續兩夜夢遊
blow-hunt = 獵魔人的狩獵
blow-missed-hunt = 狩獵失手
blow-backlash = 惡靈騎士的反傷
blow-last-night = 血月使徒最後一夜的結束

## House rules

option-sheriff = 警長
    .about = 首夜之後、公布死訊之前，競選一名警長。
option-wolves_need = 狼人勝利條件
    .about = 屠邊是神職或平民全部出局，屠城是兩者都出局，追平是狼人不少於其他存活的人。
    .one-side = 屠邊
    .all = 屠城
    .parity = 人數追平
option-tie = 放逐平票
    .about = 放逐投票平票時怎麼辦。警長競選平票總是進入 PK。
    .runoff = 進入 PK
    .none = 平安日
option-self_save = 女巫自救
    .about = 女巫什麼時候可以對自己用解藥。
    .never = 不能自救
    .first-night = 僅首夜
    .always = 全程可以
option-guard_and_save = 同守同救
    .about = 被刀的人既被守衛守護，又被女巫救下時的結果。
    .dies = 出局
    .lives = 存活

## What the house rules change: NAME--OPTION-VALUE takes the place of NAME

house-sheriff = 公布首夜死訊之前先競選警長，警長的票算 1.5 票。
house-sheriff--sheriff-off = 本場沒有警長。
house-tie = 平票則進入 PK（在平票的人裡再投一次）。
house-tie--tie-none = 平票則無人被放逐。
house-victory = 狼人全部出局，好人獲勝；神職或平民全部出局（屠邊），狼人獲勝。
house-victory--wolves_need-all = 狼人全部出局，好人獲勝；神職和平民全部出局（屠城），狼人獲勝。
house-victory--wolves_need-parity = 狼人全部出局，好人獲勝；存活的狼人不少於其他存活的人，狼人獲勝。
house-wolves-goal = 讓神職或平民全部出局（屠邊）。
house-wolves-goal--wolves_need-all = 讓神職和平民全部出局（屠城）。
house-wolves-goal--wolves_need-parity = 讓存活的狼人不少於其他存活的人。
house-villagers-life = 平民全部出局狼人就贏，你的命和神職一樣要緊。
house-villagers-life--wolves_need-all = 狼人要屠城才贏，你的命和神職一樣要緊。
house-villagers-life--wolves_need-parity = 狼人追平人數就贏，你的命和神職一樣要緊。
house-self-save = 不能自救。
house-self-save--self_save-first-night = 只有首夜可以自救。
house-self-save--self_save-always = 可以自救。
house-guard-and-save = 被刀的人既被守衛守、又被女巫救（同守同救），照樣出局。
house-guard-and-save--guard_and_save-lives = 被刀的人既被守衛守、又被女巫救（同守同救），不會出局，但解藥照樣用掉。
house-explosion = 你出局，不再投票，直接入夜；在競選中自爆，本場沒有警長。
house-explosion--sheriff-off = 你出局，不再投票，直接入夜。

## Public

event-day-closes = 🔔 投票結束。
event-runs = ✋ { $seat } 上警了。
event-withdraws = { $seat } 退水了。
event-sheriff = ⭐ { $seat } 戴上警徽，成為警長。
event-no-sheriff = 無人當選，警徽流失，本場沒有警長。
event-badge-lost = ⭐ { $seat } 的警徽撕掉了，此後沒有警長。
event-runoff = 🆚 平票，{ $seats } 進入 PK。
event-exploded = 💥 { $seat } 自爆了！不再投票，直接入夜。
event-blasted = 💥 { $seat } 是白狼王，帶走了 { $target }。
event-sealed = 🌑 自爆的是血月使徒。今夜狼人以外的技能全部被封印。
event-shot = 🔫 { $seat } 開槍帶走了 { $target }。
event-flipped = 🃏 { $seat } 翻牌，沒有被放逐。
event-loses-ballot = { $seat } 是白痴，此後不能投票，也不能被投。
event-one-more-night = { $seat } 是血月使徒，也是最後一狼，再過一夜才出局。
event-challenged = ⚔️ { $seat } 以騎士之名翻牌，向 { $target } 發起決鬥！
event-duel =
    { $result_id ->
        [won] 決鬥成功：{ $seat } 是狼人！不再投票，直接入夜。
       *[lost] 決鬥失敗：{ $seat } 不是狼人。騎士以死謝罪，白天繼續。
    }
event-slandered = 🗯 { $seat } 被誹謗，今天的得票多算 1 票。
event-silenced = 🤐 { $seat } 被禁言，今天不能發言，但仍可投票。
event-growls = 🐻 熊咆哮了。

## Private

event-last-words = 📜 你可以留遺言：在接下來的黃昏或黎明截止前傳送 /will 內容。不想留就點「放棄遺言」。
event-checked =
    { $result_id ->
        [nothing] 🔍 你對 { $seat } 的查驗沒有結果。
        [village] 🔍 { $seat } 驗出來是好人（金水）。
        [wolves] 🔍 { $seat } 驗出來是狼人（查殺）！
       *[other] 🔍 { $seat } 驗出來是：{ $result }。
    }
event-buried =
    { $result_id ->
        [wolves] 🪦 被放逐的 { $seat } 顯示為狼人。
       *[other] 🪦 被放逐的 { $seat } 顯示為{ $result }。
    }
event-attacked = 🩸 今夜的刀口是 { $seat }。
event-feared = 😱 你被夢魘恐懼了，今夜不能使用技能。
event-loves = 💘 你和 { $seat } 成為情侶，可以用隊聊說悄悄話。一人出局，另一人殉情。
event-beloved = 💘 你們若是一狼一好人（人狼戀），就不隨原陣營獲勝，要活到場上只剩你們和丘比特。
event-linked = 💘 你連的情侶是 { $couple }。
event-admires = 🌟 你的榜樣是 { $seat }。
event-converted = 🐺 你的榜樣出局了。你變成狼人，加入狼隊，與狼人陣營共勝負。
event-pack-grows = 🐺 { $seat } 變成狼人，加入了狼隊。
event-joined-pack = 🐺 狼隊已經沒有人了。從今夜起由你帶刀。
event-your-side = 🐺 你和狼隊（他們不認識你）：{ $seats }
event-no-prey = 狼隊不能刀：{ $wolves }
event-enchanted = 🎶 你被吹笛者迷惑了。身分卡上列出了所有被迷惑的人。
event-the-enchanted = 🎶 被迷惑的玩家：{ $enchanted }
event-piped-to = 🎶 你和你吹過笛的人：{ $seats }
event-spare-card = 🃏 底牌：{ $role }
event-took = 🃏 底牌選定了，你現在的身分是{ $role }。

## The director's notes

event-no-shot = { $seat } 因出局方式，或當夜被恐懼、封印，不能開槍。
event-guarded-and-saved = { $seat } 同守同救，狼刀生效。

## Refusals

refusal-bad-cards = 盜賊需要兩張底牌，只能是狼人（至多一張）、平民、預言家、女巫、獵人、白痴或守衛。神職不能重複，座位上至少要有一名狼人。

# No one table is the original, so the lobby calls none so.
table-usual = { $count } 人配置。{ $sizes } 人都能開，我會按報名人數調整。
table-ours = { $count } 人配置。{ $sizes } 人都能開，我會按報名人數調整。
