# The base for a host's own games. A set-up on any other base reads this file too, after all others.

ruleset = 自由規則
    .aliases = 自定義
    .summary =
        夜晚與白天交替。夜裡私訊送出行動，白天投票放逐一人。
        當晚的行動全部結算後才有人出局，所以被殺的玩家當晚仍能行動。

## House rules

option-first = 開局
    .about = 遊戲從夜晚開始，還是從白天開始。
    .night = 夜晚
    .day = 白天
option-vote = 放逐方式
    .about = 截止時得票最多者出局；或得票超過存活人數的一半，立即結束白天；或兩者皆可。
    .plurality = 最多票
    .majority = 必須過半
    .either = 過半或最多票
option-tie = 平票
    .about = 多人並列最多票時怎麼處理。
    .none = 無人出局
    .runoff = 加賽投票
    .lot = 抽籤
    .all = 全部出局
option-self_vote = 可投自己
    .about = 玩家可以把票投給自己。
option-sheriff = 警長
    .about = 競選警長，警長的票算 1.5 票。

## The sheriff and run-offs

word-election = 警長競選
    .about = 可以上警參選，或給候選人投票。上過警的人不能投票。
word-election-runoff = 警長 PK
word-runoff = 加賽投票
    .aliases = PK, 加賽
    .about = 出現平票，由其餘玩家在平票者中再投一次；再次平票則不產生結果。
move-run = 上警
    .hint = 參選警長，同時放棄競選中的投票權。
move-withdraw = 退水
    .hint = 退出警長競選，退出後仍不能投票。
move-heir = 移交警徽
    .aliases = 警徽, 傳警徽
    .hint = 指定你出局後由誰接任警長。不指定則警徽流失。
mark-badge = 警長
    .sign = ⭐
mark-candidate = 候選人
    .sign = 🙋
mark-tied = 平票待決
    .sign = ⚖️
mark-silenced = 被禁言
    .sign = 🤐
team-lovers = 情侶
event-runs = 🙋 { $seat } 參選警長。
event-withdraws = { $seat } 退出競選。
event-sheriff = ⭐ 警徽交給 { $seat }。
event-no-sheriff = 無人當選，本場沒有警長。
event-badge-lost = { $seat } 沒有可接任的人，警徽流失。
event-runoff = ⚖️ 平票，{ $seats } 進入加賽投票。

## How a camp wins

goal-outlast = 成為唯一還有玩家存活的陣營（旁觀陣營不算）。
goal-parity = 存活人數達到全場的一半，且同樣以此為目標的其他陣營已全部出局。
goal-manual = 由導演裁定本陣營何時獲勝。
goal-bystanders = 旁觀陣營不會獲勝，也不妨礙別人獲勝。

## What each ability does

does-swap = 夜裡選兩名玩家，之後指向其中一人的行動改為作用於另一人。
does-block = 夜裡選一名玩家，其當晚的行動無效（交換和封鎖除外）。
does-jail = 夜裡選一名玩家，其當晚不會被夜殺，行動也無效（交換、封鎖和監禁除外）。
does-redirect = 夜裡選兩名玩家，前者當晚的行動改為指向後者（交換、封鎖、監禁和轉移除外）。
does-protect = 夜裡選一名玩家，當晚對其的夜殺全部無效。
does-shield = 夜裡選一名玩家，當晚本會落在其身上的第一次夜殺改由你承受。
does-kill = 夜裡選一名玩家，將其擊殺。
does-kill-by-day = 白天首輪投票期間可擊殺一名玩家，每天一次。立即生效並公開，無法阻擋。
does-convert = 夜裡選一名玩家。若其活過當晚且屬於其他陣營，便加入你的陣營和團隊。
does-link = 夜裡讓兩名玩家成為情侶。兩人互知並可密聊，一人出局，另一人隨之出局。
does-inspect = 夜裡選一名玩家，得知其顯示的陣營。
does-inspect-role = 夜裡選一名玩家，得知其顯示的身分。
does-track = 夜裡選一名玩家，得知其當晚去找過誰。
does-watch = 夜裡選一名玩家，得知當晚有誰找過這名玩家。
does-greet = 夜裡選一名玩家，對方會得知你的真實陣營。
does-silence = 夜裡選一名玩家，其隔天不能發言，但仍可投票。
does-autopsy = 有人被放逐的當晚，你會得知被放逐者顯示的陣營。
does-manual = 夜裡送出，由導演裁定效果。
does-manual-by-day = 白天首輪投票期間送出，每天一次，由導演裁定效果。
does-shoot = 預先指定一名玩家。你出局時公開開槍帶走對方；因紅牌或跟隨他人出局則不能開槍。
does-confirm = 全場一次，在白天首輪投票期間公開你的真實陣營。

## An ability's limits

limit-targets = 需要指定 { $count } 名玩家。
limit-words = 需要附上一句話。
limit-uses = 全場限 { $count } 次。
limit-nights =
    { $which ->
        [odd] 僅限奇數夜。
        [even] 僅限偶數夜。
        [first] 僅限第一夜。
       *[later] 第二夜起可用。
    }
limit-days =
    { $which ->
        [odd] 僅限奇數天。
        [even] 僅限偶數天。
        [first] 僅限第一天。
       *[later] 第二天起可用。
    }
limit-self = 可以選自己。
limit-no-repeat = 不能連續兩次選同一人。
limit-unseen = 不會被追蹤或監視發現。
limit-compulsory = 未送出則抽籤代選。

## A role's card

setup-sentences = { $first }{ $second }
setup-move = • { $move }：{ $does }
setup-like = 你的規則與{ $role }相同：
setup-no-ability = 你沒有特殊技能，靠發言和投票取勝。
setup-team = 你屬於團隊「{ $team }」：成員互知，並可密聊。
setup-team-moves = 以下行動由全隊共用一份，以最後送出的為準：
setup-immune = 夜殺對你無效。
setup-immune-count = 前 { $count } 次本會讓你出局的夜殺對你無效。
setup-shows-camp = 被查驗時，你的陣營顯示為{ $camp }。
setup-shows-role = 被查驗時，你的身分顯示為{ $role }。
setup-weight = 你的一票計為 { $count } 票。
setup-wins-survives = 無論哪個陣營獲勝，你只有活到最後才算獲勝。
setup-wins-exiled = 無論哪個陣營獲勝，你只有被投票放逐才算獲勝。遊戲仍會繼續。
setup-wins-with = 你計入本陣營的人數，但只隨{ $camp }獲勝。
setup-confirm-kill = 對方立即出局，所有人都會知道是你動的手。此操作無法撤銷。
setup-confirm-confirm = 所有人會立即得知你的真實陣營。此操作無法撤銷。

## A set-up's rules

setup-on-base = 本板子沿用以下規則：{ $ruleset }。
setup-is-secret = 本板子的其餘內容在遊戲結束前保密。
setup-stalemate = 連續五夜（含其間的白天）無人出局，則為平手。
setup-heading-settings = 細則
setup-heading-camps = 陣營
setup-heading-table = 配置
setup-heading-roles = 角色
setup-entry = • { $name }：{ $value }
setup-on = 開
setup-off = 關
setup-unlimited = 不限
setup-count = { $role } ×{ $count }
setup-seats = { $count } 人
setup-table-drawn = 開局時按人數從下列配置中祕密抽取一套。
setup-role = { $role }（{ $camp }）

## In place of the base's own words, which would say too much

setup-no-such-move = 你現在沒有這個行動。
setup-converted = 🌀 你被轉化了。

## Results and announcements

word-nobody = 沒有人
event-checked = 🔍 對 { $seat } 的查驗結果：{ $result }。
event-buried = 🪦 被放逐的 { $seat } 顯示為{ $result }。
event-loves = 💞 你和 { $seat } 成了情侶，一人出局，另一人也會出局。
event-silenced = 🤐 { $seat } 今天不能發言，但仍可投票。
event-shot = 💥 { $seat } 向 { $target } 開槍！
event-tracked = 👣 { $seat } 今晚去找過：{ $found }。
event-watched = 👁 今晚找過 { $seat } 的有：{ $found }。
event-greeted = 👋 { $seat } 向你表明了真實陣營：{ $result }。
event-converted = { setup-converted }
event-new-side = 你現在的陣營是{ $camp }，身分不變。
event-confirmed = ✅ { $seat } 公開了真實陣營：{ $result }。
event-tie-by-lot = 🎲 { $seats } 平票，由抽籤決定。
event-manual-taken = ✅ { $order }。由 { $seat } 送出，等待導演裁定。
event-manual-to-rule-on = { $seat } 送出了需要導演裁定的行動：{ $order }。

## For the director

event-no-shot = { $seat } 是跟隨他人出局的，不能開槍。
blow-shot = 出局時的一槍
blow-night-kill = 夜殺
blow-day-kill = 白天的擊殺
word-ability-blocked = 被封鎖
word-ability-protected = 受到保護
word-ability-shielded = 有人擋刀
