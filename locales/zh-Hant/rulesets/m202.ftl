ruleset = M202
    .aliases = 202
    .summary =
        村裡人人有技能，其中藏著一隻會轉化人的初始狼，和一隻妖狐。
        先競選警長（1.5 票），之後夜晚與白天交替。
        每夜分黃昏、夜間、深夜、黎明四個階段，技能私下發動，都可以不用。
        白天得票最高的人被放逐，平票則無人出局。
        有些技能能保住本該出局的人。最先出局的兩人有遺言。
        配置保密，出局時不公布身分和原因。
        村民或狼人一方落敗，另一方獲勝；但妖狐若還活著，贏的就是妖狐。

word-election = 競選日
    .aliases = 競選, 警長競選, 選警長, 選舉
    .about = 想當警長的請上警（參選），大家投給一名候選人或棄票。警長的放逐票算 1.5 票。今天不放逐。
word-day = 白天
    .aliases = 日, 天, 白, 晝, 放逐日
    .about = 投票放逐另一名玩家，或是棄票。總票數最高的人被放逐，警長算 1.5 票，平票則無人出局。

## Camps and teams

word-village = 村民陣營
    .aliases = 村民, 村, 民, 好人, 好人陣營, 神, 神陣營
    .goal = 讓妖狐和所有狼人出局。狼人落敗時妖狐若還活著，獲勝的是妖狐。
word-wolves = 狼人陣營
    .aliases = 狼人, 狼, 狼隊, 狼方
    .goal = 讓村民陣營全部出局，妖狐也得出局。村民落敗時妖狐若還活著，獲勝的是妖狐。
word-spirit = 妖狐陣營
    .aliases = 妖狐, 三方, 第三方, 三方陣營, 獨立, 獨立陣營
    .goal = 活到村民或狼人任何一方落敗的那一刻。

team-wolves = 狼群

## The checkers

role-medium = 通靈師
    .aliases = 通靈, 靈媒
    .skill =
        每晚可以查驗一名玩家的具體身分。
        查到妖狐，妖狐就會出局，但你看到的可能是牠的偽裝。
    .trap = 被轉化的人仍顯示原來的身分，查到神不等於查到好人。
role-fox = 狐狸
    .aliases = 小狐狸
    .skill =
        每晚可以選一名玩家，連同他兩側存活的鄰座一起查驗。
        你會得知三人全是村民陣營、全都不是，還是氣息雜亂。
        妖狐在其中就會出局，但牠的偽裝能騙過你的鼻子。
    .trap = 氣息乾淨只代表那一夜，三人之後仍可能被轉化。
role-seer = 預言家
    .aliases = 預言, 預, 先知
    .skill =
        每晚可以查驗一名玩家是否屬於村民陣營。
        查到妖狐，妖狐就會出局，但你看到的可能是牠的偽裝。
        全場一次：你驗出的非村民被放逐，且你的票投給了他，下一夜你可以查驗兩人。
    .trap = 驗過的好人之後仍可能被轉化，舊的金水會過期。

## The rest of the village

role-hunter = 獵人
    .aliases = 獵, 槍
    .skill =
        你出局時，會開槍帶走你指定的玩家。
        隨時可以指定，出局後的那個黃昏或黎明截止前都能改。
        因村民陣營的技能或紅牌出局、被縱火、當晚被冰凍時，不能開槍。
    .trap = 妖狐還活著時一槍帶走初始狼，等於把勝利送給妖狐。
role-official = 官員
    .aliases = 官
    .skill =
        每晚可以讓一名玩家下一個白天的票權加 1，他本人不會得知。
        可以選自己，但不能連續兩晚選同一人。
    .trap = 昨天信得過的人今天可能已被轉化，你加的票就成了狼的票。
role-general = 將軍
    .aliases = 將
    .skill =
        你不需要發動技能。
        每天天亮時，你會得知存活的村民陣營與狼人相比是優勢、劣勢還是均勢。
        被縱火或當晚被冰凍時，收不到訊息。
    .trap = 優勢不等於穩贏，妖狐還活著就放逐初始狼，贏的是妖狐。
role-alchemist = 藥劑師
    .aliases = 藥劑, 藥師
    .skill =
        你有一瓶迷魂藥和一瓶回復藥，可以在同一夜使用。
        中了迷魂藥的人會得知，他的票從此都算 0 票，直到被清除。
        回復藥能讓太極宗師、獵魔人或女巫多一次技能；用在別人身上，你再得一瓶迷魂藥。
        你可能被狼人轉化。
    .trap = 迷魂不會自己消退，下錯了藥，自己人可能就永遠少一票。
role-taichi = 太極宗師
    .aliases = 太極, 宗師
    .skill =
        全場兩次，你可以在夜裡淨化一名玩家，也可以選自己。
        他身上的負面狀態（迷魂、縱火、空針、冰凍、流血）全部清除，此後也不會再中。
        你可能被狼人轉化。
    .trap = 淨化只防負面狀態，擋不住狼刀、毒藥和轉化。
role-stalker = 潛行者
    .aliases = 潛行
    .skill =
        全場一次，你可以在夜裡擊殺當天被你投了放逐票、卻仍然活著的玩家。
        你可能被狼人轉化。
    .trap = 目標只看截止時你的票在誰身上，棄票就無人可殺。
role-arsonist = 縱火犯
    .aliases = 縱火, 縱火者
    .skill =
        全場一次，你可以在夜裡對一名玩家縱火。他會失去全部技能，而且不會得知。
        當晚狼人要殺的若正是此人，殺人無效，初始狼反而出局。
        你可能被狼人轉化。
    .trap = 初始狼不怕燒，被你燒到的好人卻還以為自己的技能有用。
role-tea-master = 茶藝師
    .aliases = 茶藝, 茶, 茶師
    .skill =
        只要兩側存活的鄰座都與你同陣營，他們就自動受到庇護。
        他們的負面狀態被清除，也不會再中，並且不會因殺人、技能或放逐出局。
        你自己不受庇護，也可能被狼人轉化。
    .trap = 庇護擋不住轉化，一個鄰座換了陣營，兩人的庇護就會悄悄消失。
role-crow = 烏鴉
    .aliases = 鴉
    .skill =
        每晚可以誹謗一名玩家。下一個白天會公告此事，他的得票多算 1 票。
        你可能被狼人轉化。
    .trap = 多出的這一票可能造成平票，全員棄票時還會直接把人放逐。
role-knight = 騎士
    .aliases = 騎
    .skill =
        全場一次，你可以在競選日以外的白天翻牌，與另一名玩家當場公開決鬥。
        對方是狼，他出局，當天不再投票；對方是村民陣營，則你出局。
        對方是妖狐，什麼事都不會發生。
        你可能被狼人轉化，轉化後決鬥照舊。
    .trap = 妖狐還活著時決鬥掉初始狼，等於把勝利送給妖狐。
role-doctor = 醫生
    .aliases = 醫, 醫師, 大夫, 奶媽
    .skill =
        每晚可以救治一名玩家，讓狼人當晚殺不死他，也可以選自己。
        他若沒被殺，就中一次空針；累計兩次空針即出局。
        你可能被狼人轉化。
    .trap = 空針不會消退，不管隔了幾夜，同一個人扎空兩次就會出局。
role-demon-hunter = 獵魔人
    .aliases = 獵魔, 獵魔者
    .skill =
        你有 3 點次數，每晚可以花 1 點獵魔一名玩家：對方是狼，他就出局。
        依預設規則，對方是妖狐再扣 2 點，是村民陣營再扣 3 點；扣成負數，你自己出局。
        你不怕毒藥，但可能被狼人轉化。
    .trap = 依預設規則，就算 3 點全在，獵錯一個好人也足以讓你出局。
role-witch = 女巫
    .aliases = 巫婆
    .skill =
        每到深夜，你會得知狼人殺的是誰。
        你有一瓶救藥，可以救下此人；還有一瓶毒藥，可以毒任何人。一晚最多用一瓶。
        不想熬夜可以先存草稿，例如「誰被殺就救誰」。
        被冰凍或被縱火時，你收不到訊息，藥也沒有作用。
    .trap = 妖狐還活著時毒死初始狼，等於把勝利送給妖狐。
role-penguin = 企鵝
    .aliases = 鵝
    .skill =
        每晚可以冰凍一名玩家，不能連續兩晚選同一人。
        他會得知，天亮前他的大部分夜間技能都會失效。
        凍住已進狼群的被轉化者，狼人當晚就無法殺人。
    .trap = 依預設規則，初始狼不怕凍，你凍住的多半是自己人。
role-agent = 特工
    .aliases = 特務, 探員
    .skill =
        夜裡，狼人陣營的殺人和技能都不能讓你出局。
        全場一次，你可以伏擊另一名玩家：對方是狼就出局，否則什麼事都不會發生。
        伏擊的那一夜過後，你不再免疫。
    .trap = 伏擊就算落空，你的免疫也一樣會失去。
role-swordsman = 劍士
    .aliases = 劍, 劍客
    .skill =
        每晚可以砍傷一名玩家，累計兩次流血即出局。
        不砍人的話，可以改為留言，最多 50 字，天亮時匿名公布。
        你還可以選一名替身，不換就一直有效。全場一次，你將要出局時，改由替身出局。
    .trap = 你被放逐時替身也會替你擋，選了自己人，可能白白賠上一個好隊友。
role-face-changer = 變臉者
    .aliases = 變臉, 變臉師
    .skill =
        你最多有三張底牌，都是未出場的村民陣營身分。
        黃昏時可以換上一張，當晚和下一個白天擁有它的技能。每張只能用一次。
        通靈師查到的是你換上的身分。你不會被轉化。
    .trap = 只有黃昏能變臉，錯過了，到下個黃昏之前你都沒有技能。

## Wolves and the fox spirit

role-whisperer = 耳語者
    .aliases = 耳語
    .skill =
        你是初始狼，知道哪些玩家可轉化（但不知道身分），並且免疫負面狀態。
        每個黃昏可以轉化其中一人。他保留技能，知道狼有哪些，但和你沒有隊聊。
        每晚可以殺一名玩家。
        你一出局，所有狼都跟隨出局。
    .trap = 你殺不死妖狐，村民全部出局時它若還活著，贏的是它而不是你。
role-sorcerer = 巫師
    .aliases = 男巫, 狼巫
    .skill =
        你是初始狼，知道哪些玩家可轉化（但不知道身分），並且免疫負面狀態。
        每晚可以殺一名玩家。
        深夜你會得知誰瀕死，可以復活其中一名可轉化的玩家，讓他變成狼並進入狼群。
        你一出局，所有狼都跟隨出局。你不能復活自己。
    .trap = 只是殺人不會轉化，還得在當天深夜復活他，或是事先存好草稿。
role-fox-spirit = 妖狐
    .aliases = 妖, 狐妖, 咒狐
    .skill =
        你自成一方，村民或狼人落敗時你還活著，就是你贏。
        只有查驗、放逐和紅牌能讓你出局。
        第一個黃昏截止前，你可以選擇自己被查驗時顯示的陣營和身分。
        被縱火後，偽裝和免疫都會失去，而且你不會得知。
    .trap = 偽裝只改變查驗的結果，被查到你照樣會出局。

## Moves

move-run = 上警
    .aliases = 競選, 參選, 競選警長
    .hint = 報名競選警長，僅限競選日。
move-withdraw = 退選
    .aliases = 退水, 退警, 下警
    .hint = 候選人退出警長競選，投給他的票隨之作廢。
move-heir = 移交警徽
    .aliases = 警徽, 繼承人, 繼承, 移交, 傳警徽, 傳徽, 飛警徽
    .hint = 警長指定另一名玩家，在自己出局後接過警徽。
move-disguise = 偽裝
    .aliases = 裝, 假扮, 偽裝成
    .hint = 先選陣營，再選身分，被查驗時就這樣顯示。僅限第一個黃昏截止前。
move-wear = 變臉
    .aliases = 變, 換臉, 換牌, 底牌, 變身
    .hint = 黃昏時換上一張沒用過的底牌，當晚和下一個白天有效。
move-convert = 轉化
    .aliases = 轉, 耳語, 感染, 策反
    .hint = 黃昏時從可轉化名單裡選一人，把他變成狼。
move-kill = 殺人
    .aliases = 殺, 刀, 暗殺, 刀人, 出刀, 襲擊, 咬
    .hint = 今晚殺任何一名玩家。
move-revive = 復活
    .aliases = 復生, 救活, 拉, 撈
    .hint = 深夜救回一名瀕死且可轉化的玩家，把他變成狼。
    .whoever = 任一瀕死且可轉化的人
move-cleanse = 淨化
    .aliases = 淨, 太極, 清除, 驅散
    .hint = 清除任何一名玩家的負面狀態，此後也不會再中。
move-burn = 縱火
    .aliases = 燒, 放火, 點火, 火
    .hint = 全場一次，燒掉任何一名玩家的全部技能。
move-freeze = 冰凍
    .aliases = 凍, 冰, 凍結, 凍人
    .hint = 今晚冰凍任何一名玩家，不能選前一晚選過的人。
move-stand-in = 替身
    .aliases = 替, 替死, 替代, 替死鬼
    .hint = 指定另一名玩家代替你出局，全場只生效一次。
move-slash = 砍傷
    .aliases = 砍, 砍人, 斬
    .hint = 讓任何一名玩家流血，累計兩次即出局。會取代今晚的留言。
move-proclaim = 留言
    .aliases = 公告, 公布, 喊話
    .hint = 寫下最多 50 字，天亮時匿名公布。會取代今晚的砍傷。
move-protect = 救治
    .aliases = 保護, 扎, 針, 扎針, 出針, 治, 治療, 保, 守, 奶
    .hint = 讓任何一名玩家今晚不被狼人殺死；他若沒被殺，就中一次空針。
move-check = 查驗
    .aliases = 查, 驗, 驗證, 查人, 驗人, 通靈, 預言
    .hint = 今晚查驗任何一名玩家。
move-sniff = 嗅探
    .aliases = 嗅, 聞, 聞人, 三連查, 查三人
    .hint = 選任何一名玩家，連同他兩側存活的鄰座一起查驗。
move-daze = 迷魂藥
    .aliases = 迷魂, 迷, 迷藥
    .hint = 讓任何一名玩家的票從此都算 0 票，他會得知。
move-restore = 回復藥
    .aliases = 回復, 恢復, 恢復藥, 回覆藥
    .hint = 讓太極宗師、獵魔人或女巫多一次技能；用在別人身上，你再得一瓶迷魂藥。
move-empower = 加票權
    .aliases = 加票, 加權, 票權, 授權
    .hint = 讓任何一名玩家明天的票權加 1，不能選前一晚選過的人。
move-slander = 誹謗
    .aliases = 詛咒, 抹黑, 謗
    .hint = 讓任何一名玩家明天多得 1 票，天亮時公告。
move-stalk = 擊殺
    .aliases = 潛行, 刺殺, 追殺
    .hint = 不用選人：目標就是今天你投了放逐票的玩家，他必須還活著。
move-hunt = 獵魔
    .aliases = 獵, 狩獵, 獵殺
    .hint = 花 1 點次數選任何一名玩家：是狼就出局，不是則再扣你的次數。
move-ambush = 伏擊
    .aliases = 伏, 埋伏
    .hint = 全場一次，選另一名玩家，是狼就出局。今晚過後你不再免疫。
move-save = 救藥
    .aliases = 救, 解藥, 救人, 解救
    .hint = 用救藥救下你得知被殺的那個人。被冰凍時不能用。
    .whoever = 誰被殺就救誰
move-poison = 毒藥
    .aliases = 毒, 毒殺, 下毒, 毒人, 撒毒
    .hint = 用毒藥毒任何一名玩家。一晚只能用一瓶藥，被冰凍時不能用。
move-refill = 補藥
    .aliases = 補, 補充, 選藥
    .hint = 得到回復藥後，選擇補一瓶救藥還是毒藥；不選就是救藥。
move-shoot = 開槍
    .aliases = 槍, 槍殺, 帶, 帶走, 帶人, 崩
    .hint = 指定另一名玩家，你出局時向他開槍。
move-duel = 決鬥
    .aliases = 單挑, 戳, 撞, 翻牌
    .hint = 全場一次，在競選日以外的白天與另一名玩家公開決鬥。
    .confirm = 所有人會立即看到這場決鬥。對方是狼，他出局，今天不再投票；對方是村民陣營，則你出局（除非有技能保住你）。機會只有一次，無法撤回。

## Marks

mark-badge = 警長
    .sign = ⭐
mark-candidate = 候選人
    .sign = ✋
mark-slandered = 被誹謗
    .sign = 🗯
mark-dazed = 迷魂
mark-burnt = 被縱火
mark-frozen = 冰凍
mark-empty-needle = 空針
mark-bleeding = 流血

## Potions, results, and why a move was void

word-antidote = 救藥
    .aliases = 解藥, 救, 解
word-poison = 毒藥
    .aliases = 毒
word-outsider = 非村民陣營
word-mixed = 氣息雜亂
word-ahead = 優勢
word-behind = 劣勢
word-even = 均勢
word-won = 獲勝
word-lost = 落敗
word-void = 不分勝負
word-protected = 有醫生救治
word-ablaze = 縱火犯選了同一個人
word-shielded = 受茶藝師庇護
word-cleansed = 已被太極宗師淨化
word-burnt = 被縱火
word-frozen = 被冰凍

## Blows

blow-attack = 狼人的襲擊
blow-followed = 跟隨初始狼
blow-fire = 殺人時撞上的大火
blow-empty-needle = 第二次空針
blow-bleeding = 第二次流血
blow-check = 查驗
blow-stalk = 潛行者的擊殺
blow-hunt = 獵魔人的獵殺
blow-overdrawn = 獵魔次數透支
blow-ambush = 特工的伏擊
blow-poison = 女巫的毒藥
blow-stand-in = 替劍士擋下的一擊
blow-shot = 獵人的子彈
blow-duel = 決鬥

## House rules

option-max_conversions = 轉化上限
    .about = 耳語者全場最多能轉化幾人。不設上限則每夜都能轉化一人。
option-hunt_cost = 獵錯的代價
    .about = 獵到妖狐的 2 點和獵到村民的 3 點，是在基礎的 1 點之外另扣，還是已包含在內。
    .added = 另外再扣
    .total = 總共消耗
option-ice_stops_leader = 冰凍攔得住初始狼
    .about = 凍住初始狼，當晚就無法殺人，除非他已被淨化或受到庇護。

## Public

event-runs = ✋ { $seat } 上警了。
event-withdraws = { $seat } 退出了競選。
event-badge-by-lot = 🎲 沒有人單獨領先，警徽的歸屬由抽籤決定。
event-sheriff = ⭐ { $seat } 成為警長。
event-slandered = 🗯 { $seat } 被誹謗，今天的得票多算 1 票。
event-proclaimed = 📣 夜裡有人留下了一段沒有署名的話：{ $text }
event-challenged = ⚔️ { $seat } 以騎士之名翻牌，向 { $target } 發起決鬥！
event-duel =
    { $result_id ->
        [won] 騎士獲勝，{ $seat } 是狼！已投的票全部作廢，今天不再投票。
        [lost] 騎士落敗，{ $seat } 屬於村民陣營。白天繼續。
       *[void] 與 { $seat } 的決鬥結束，什麼事都沒發生。白天繼續。
    }

## Private

event-checked =
    { $result_id ->
        [nothing] 🔍 對 { $seat } 的查驗沒有結果。
        [outsider] 🔍 查驗結果：{ $seat } 不屬於村民陣營。
       *[other] 🔍 查驗結果：{ $seat } 是{ $result }。
    }
event-sniffed =
    { $result_id ->
        [village] 🐾 { $seat } 和兩側鄰座都是村民陣營。
        [outsider] 🐾 { $seat } 和兩側鄰座都不是村民陣營。
        [mixed] 🐾 { $seat } 和兩側鄰座氣息雜亂：有的是村民陣營，有的不是。
       *[nothing] 🐾 你沒能從 { $seat } 和兩側鄰座身上聞出任何氣息。
    }
event-bonus = 🔮 你親手把驗出的非村民投了出去。僅限接下來這一夜，你可以查驗兩人。
event-balance =
    { $result_id ->
        [ahead] ⚖️ 優勢：村民陣營的人數多於狼人。
        [behind] ⚖️ 劣勢：村民陣營的人數少於狼人。
       *[even] ⚖️ 均勢：村民陣營和狼人一樣多。
    }
event-dazed = 💫 你中了迷魂藥。在它被清除之前，你的票都算 0 票。
event-undazed = 你清醒過來了，你的票重新有效。
event-refilled = 🧪 有人給了你一瓶回復藥，你的技能多了一次。
event-frozen = 🧊 你今晚被冰凍了，天亮時解凍。
event-attacked = 🩸 今晚狼人殺的是 { $seat }。
event-dying = 🩸 { $seat } 今晚瀕死。
event-spared = 🗡 你本該出局，這一擊轉到了替身身上。替身不會再生效了。
event-wearing = 🎭 你換上了{ $role }的底牌，到下一個白天結束前都擁有它的技能。
event-card-held = 🎭 手中的底牌：{ $role }
event-converted = 🐺 你被轉化了，從此與狼人陣營共勝負，身分和技能不變。初始狼出局時，你會跟隨出局。
event-convert-made = 🐺 { $seat } 已經是你的狼了。
event-convertible = 可轉化的玩家：{ $seats }
event-wolves-are = 🐺 狼人陣營有：{ $seats }。初始狼是 { $leader }。
event-wolves-grow = 🐺 { $seat } 加入了狼人陣營。
event-chat-grows = 🐺 { $seat } 復活成狼，進入了狼群。

## The director's notes

event-attack-frozen = 狼群裡有人被冰凍，今晚無法殺人。
event-no-shot = { $seat } 當晚被冰凍，或因村民陣營的技能出局，不能開槍。
event-convertible-count =
    { $count ->
        [0] 這個配置裡沒有可轉化的玩家。
       *[other] 這個配置裡有 { $count } 名可轉化的玩家。
    }

## Refusals

refusal-one-leader = 配置裡必須剛好有一名初始狼：耳語者或巫師。
refusal-one-checker = 通靈師、狐狸和預言家，一場最多只能有一個。
refusal-witch-and-sorcerer = 女巫和巫師不能同場。
refusal-wolves-need-leader = 初始狼必須屬於狼人陣營；沒有存活的初始狼，也不能有別的狼。
refusal-bad-cards = 變臉者的底牌須是 { $count } 個不同的未出場村民身分，不含通靈師、狐狸、預言家和女巫。
