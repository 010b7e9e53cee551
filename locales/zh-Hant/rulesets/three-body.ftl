ruleset = 三體 4.0
    .aliases = 三體, 三體殺, 三體殺人遊戲, 殺人遊戲
    .summary =
        殺手方藏在人群組裡，好人方要把他們全找出來。
        序幕只有試探性投票，之後夜晚與白天交替。
        夜裡私下行動，多數技能不能放棄，沒送出就抽籤決定。
        白天得票最高且達到 40% 的人出局，兩人平票則都出局。
        前三位夜裡出局的玩家有遺言。
        出局時公布真實身分，不公布原因。

word-prologue = 序幕
    .aliases = 序, 序章, 開場
    .about = 先打個招呼，互相探探底。今天只是試探性投票，票型會公布，但不會有人出局。
word-day = 白天
    .aliases = 日, 天, 白, 晝, 放逐日
    .about = 投給另一名玩家，或是棄票。得票最高且達到 40% 的人出局，兩人平票則都出局。

## Camps and teams

word-killers = 殺手方
    .aliases = 殺手, 殺方, 殺手陣營, 壞人, 匪
    .goal = 讓五名特權（平民以外的好人，不足五名則為全部）出局，或讓平民全部出局。雙方同時達成條件，算殺手方獲勝。
word-town = 好人方
    .aliases = 好人, 好人陣營, 好方
    .goal = 趕在五名特權（平民以外的好人，不足五名則為全部）或全部平民出局之前，讓殺手方全員出局。

team-pack = 普殺群組
team-police = 警察群組

## Roles

role-killer = 普殺
    .aliases = 殺手, 普通殺手, 殺, 普
    .skill =
        普殺（普通殺手）彼此認識，共用隊聊，每晚必須共同暗殺一人。
        以最後送出的為準；送出者就是主刀，也可以指定隊友主刀。
        主刀被花蝴蝶抱住，這一刀就無效。
        你們殺到獨殺，或獨殺殺到你們，這一刀不傷人，獨殺合併入團。
    .trap = 你不認識獨殺、天使和地雷，小心一刀殺掉自家的天使。
role-loner = 獨殺
    .aliases = 獨, 獨立殺手, 獨行殺手
    .skill =
        你屬於殺手方，但和同伴互不相識。
        起初你尚未啟動，警察查你是平民；入夜時已有普殺出局，你就會啟動。
        啟動後，每晚必須獨自暗殺一人。
        普殺殺到你，或你殺到普殺，這一刀不傷人，你合併入普殺團，此後共用一刀。
    .trap = 啟動或合併之後，警察就能查出你的真實身分了。
role-angel = 天使
    .skill =
        你屬於殺手方，但和同伴互不相識。
        全場一次，你可以在夜裡淨化一個身分。
        選花蝴蝶或醫生：取消對方當晚的行動，並得知目標。選狙擊手：當晚的子彈不傷人。
        普殺和獨殺全部出局後，你失去淨化，改為每晚必須暗殺一人。
    .trap = 就算對方當晚沒有行動，或是你被抱住，淨化也照樣消耗。
role-mine = 地雷
    .aliases = 雷, 炸彈
    .skill =
        你屬於殺手方，但和同伴互不相識。刀殺不死你。
        誰擁抱、保護或狙擊你，誰就與你共亡；被工兵暗訪，則只有你出局。
        你被票出局時，投你的第一票和最後一票隨你出局。
        你隨時可以公開引爆並指定一人：你出局，對方若是花蝴蝶則一同出局。
    .trap = 引爆時指的不是花蝴蝶，就只有你一個人出局。
role-police = 警察
    .aliases = 警, 警官, 警探
    .skill =
        警察彼此認識，共用隊聊，每晚必須共同查驗一人的身分。
        以最後送出的為準；送出者就是主查，也可以指定隊友主查。
        主查被花蝴蝶抱住，就查不到結果。
    .trap = 查到「平民」別急著信，工兵和尚未啟動的獨殺也顯示為平民。
role-sniper = 狙擊手
    .aliases = 狙, 狙擊, 槍手
    .skill =
        你全場只有一發子彈，可以在任何一晚射向另一名玩家。
        就算你被抱住、被淨化，或目標受到保護，子彈也照樣消耗。
    .trap = 打中地雷，你會和他同歸於盡。
role-butterfly = 花蝴蝶
    .aliases = 蝴蝶, 蝶, 花蝶
    .skill =
        每晚必須擁抱另一名玩家，不能連續兩晚抱同一人。被抱者當晚的行動無效。
        被抱者與你同命：你被殺，他一起出局；醫生保護你，他也一起中針。
        抱到地雷，你們同歸於盡；地雷引爆時指定了你，你也會出局。
    .trap = 擁抱保護不了任何人，而且攔得住刀，也攔得住自己人的技能。
role-sapper = 工兵
    .aliases = 工, 排雷兵, 掃雷
    .skill =
        只要地雷還在場，你每晚必須暗訪另一名玩家，而且不會得知結果。
        訪到地雷，地雷出局，你安然無恙；訪到有刀的人，你自己出局。
        警察查你是平民，但你始終算是特權。
    .trap = 別去訪你懷疑是殺手的人，猜對了，出局的反而是你。
role-doctor = 醫生
    .aliases = 醫, 醫師, 大夫, 奶媽
    .skill =
        每晚必須保護一人，替他擋下刀和子彈。可以選自己，但不能連續兩晚選同一人。
        他若沒被攻擊，就中一次空針；連續兩晚中空針即出局。
        保護花蝴蝶時，她抱著的人也一起中針。
        扎到地雷，你們同歸於盡。
    .trap = 扎花蝴蝶會連帶她抱著的人，可能正好湊成致命的第二次空針。
role-civilian = 平民
    .aliases = 民, 村民, 白板, 百姓
    .skill =
        你沒有夜間技能，發言和投票就是你的武器。
        掩護好特權，把殺手方票出去。
    .trap = 地雷被票出局時，投他的第一票和最後一票會被一起帶走。

## Moves

move-kill = 暗殺
    .aliases = 殺, 刀, 殺人, 出刀, 刀人, 擊殺, 砍
    .hint = 今晚暗殺一名玩家，不能選出刀的人自己。
    .lead = 主刀
move-check = 查驗
    .aliases = 查, 驗, 驗證, 查證, 查人, 驗人
    .hint = 今晚查驗一名玩家的身分，不能選主查自己。
    .lead = 主查
move-purify = 淨化
    .aliases = 淨
    .hint = 全場一次，讓花蝴蝶、醫生或狙擊手今晚的行動落空。所選身分必須還在場。
move-detonate = 引爆
    .aliases = 爆, 炸, 自爆, 爆炸
    .hint = 立即公開出局，並指定另一名玩家；對方若是花蝴蝶則一同出局。
    .confirm = 你會立即出局，所有人都會看到你指定了誰。只有對方是花蝴蝶，才會隨你出局。引爆後無法撤回。
move-snipe = 狙擊
    .aliases = 狙, 開槍, 狙殺, 槍, 射擊
    .hint = 今晚把唯一的子彈射向另一名玩家。
move-hug = 擁抱
    .aliases = 抱, 抱人, 抱走
    .hint = 讓另一名玩家今晚行動無效，並與你同命。不能選前一晚抱過的人。
move-visit = 暗訪
    .aliases = 訪, 摸, 摸人, 排雷, 探, 掃雷
    .hint = 暗訪另一名玩家，尋找地雷。對方有刀的話，你會出局。
move-protect = 保護
    .aliases = 救, 扎, 針, 扎針, 出針, 救人, 保, 守, 救治, 奶
    .hint = 今晚替一名玩家擋下攻擊。可以選自己，不能選前一晚保護過的人。

mark-empty-needle = 空針

## Why a move was void, or an attack harmless

word-covered = 有醫生的針保護
word-hugged = 被花蝴蝶抱住
word-purified = 天使發動了淨化
word-already-fallen = 行動者或目標已經先一步出局
word-own-pack = 普殺團的刀不會連帶自己人
word-knives-meet = 獨殺與普殺團相認了
word-knife-on-mine = 刀對地雷沒有作用

## Blows

blow-knife = 暗殺
blow-bullet = 狙擊手的子彈
blow-link = 花蝴蝶的牽連
blow-empty-needles = 連續兩次空針
blow-detonation = 主動引爆
blow-blast = 地雷的共亡
blow-set-off = 被人觸發的爆炸
blow-defused = 工兵的暗訪
blow-met-a-knife = 暗訪時撞上的刀

## House rules

option-vote_base = 40% 的基數
    .about = 出局所需的 40% 票數，以存活人數計算，還是以有投給人的票數計算。
    .living = 存活人數
    .cast = 有效票數
option-needle_stops = 一針擋幾次
    .about = 同一夜裡，醫生的一針能替一個人擋下幾次攻擊。
    .all = 全部擋下
    .one = 只擋一次
option-night_deaths = 夜間出局
    .about = 所有人都照常行動，還是行動者或目標在前面的步驟出局後，行動就無效。
    .together = 同時結算
    .in-order = 依序結算
option-missed_skill = 技能沒送出
    .about = 不能放棄的技能到截止還沒送出時該怎麼處理。
    .lot = 抽籤決定
    .skip = 視為不用

## Public

event-trial-vote = 這一輪只是試探性投票，不會有人出局。
event-short-of-votes = 沒有人達到出局所需的 { $count } 票。
event-detonated = 💥 { $seat } 亮出地雷身分，指著 { $target } 引爆了！

## Private

event-checked =
    { $result_id ->
        [nothing] 🔍 對 { $seat } 的查驗沒有結果。
       *[other] 🔍 查驗結果：{ $seat } 是{ $result }。
    }
event-learned = ✨ 被你取消的那次行動，目標是 { $seat }。
event-armed = 🔪 其他的刀都已出局，輪到你了。你不能再淨化，從現在起每晚暗殺一人。
event-awakened = 🔪 有普殺出局，你啟動了。從現在起，你每晚獨自暗殺一人。
event-joined = 🤝 你和普殺團相認了。從現在起你們共用隊聊和同一把刀。
event-pack-grows = 🤝 { $seat } 是獨殺，已經合併入團。

## The director's notes

event-hug-undone = 對 { $seat } 的擁抱被取消，視同沒有發生。
event-harmless = 這次攻擊沒有傷到 { $seat }，因為{ $why }。
