# What computer players say. `.b`, `.c` and so on are other wordings of a message, up to `.h`.
# $seat and $other are seats' numbers.

talk-line = { $speaker }：{ $words }
talk-switch = 我改票。{ $words }
    .b = 又想了想，{ $words }
    .c = 剛才的不算。{ $words }
talk-with-aside = { $words }{ $aside }

## Reasons for a ballot

talk-proved = { $seat }號都明牌了，直接出。
    .b = 沒什麼好聊的，{ $seat }號是鐵的壞身分。
talk-my-result = { $seat }號是我的查殺，今天全票出他。
    .b = 查殺在{ $seat }號身上，好人別分票。
    .c = { $seat }號查殺，今天先走他，別的明天再聊。
    .d = 不是摸到{ $seat }號，我不會起跳。跟我投。
talk-my-rival = 我才是真{ $role }，{ $seat }號悍跳，今天出他。
    .b = { $seat }號穿我衣服，{ $role }這張牌在我手裡。
    .c = 我的視角很清楚：我是{ $role }，{ $seat }號就是假的。
    .d = { $seat }號跟我對跳{ $role }，好人別站錯邊。
talk-accused-me = { $seat }號給我發查殺，那他這個{ $role }肯定是假的。
    .b = 我自己什麼牌我清楚，{ $seat }號不可能是{ $role }。
    .c = { $seat }號往我頭上亂丟查殺，我這票給他。
talk-wrong-result = { $seat }號跳{ $role }，可他報{ $other }號報錯了。
    .b = { $other }號的身分都出來了，跟{ $seat }號報的對不上，出{ $seat }號。
    .c = 真{ $role }會把{ $other }號報錯？我投{ $seat }號。
talk-role-is-gone = { $seat }號不可能是{ $role }，這張牌對不上。
    .b = 場上哪還有{ $role }給{ $seat }號認？出他。
talk-rival-fell = { $other }號跳{ $role }，夜裡倒了，{ $seat }號倒活得好好的。
    .b = { $other }號吃刀，多半是真{ $role }，那{ $seat }號就是悍跳。
    .c = 兩個{ $role }，夜裡走的是{ $other }號，我出{ $seat }號。
talk-two-claims = { $seat }號和{ $other }號對跳{ $role }，我站邊{ $other }號。
    .b = 兩個{ $role }裡我更信{ $other }號，先出{ $seat }號。
    .c = { $other }號的{ $role }面更大，{ $seat }號像悍跳。
    .d = { $seat }號、{ $other }號必有一假，我覺得假的是{ $seat }號。
talk-rival-cleared-me = { $other }號的金水我接了，站他的邊，出{ $seat }號。
    .b = { $other }號報我好人沒報錯，我先認他是{ $role }，投{ $seat }號。
talk-rival-exiled = { $other }號怕是真{ $role }，被推錯了，今天出{ $seat }號。
    .b = { $other }號是走了，可{ $seat }號這個{ $role }我還是不信。
    .c = 上回出了{ $other }號，現在看，悍跳的是{ $seat }號。
talk-their-last-result = { $other }號走之前留了{ $seat }號的查殺，別浪費。
    .b = { $other }號人不在了，查殺還在，出{ $seat }號。
    .c = 我信{ $other }號留下的信息，投{ $seat }號。
talk-changed-story = { $seat }號之前可不是這麼說的，怎麼又成{ $role }了？
    .b = { $seat }號身分換來換去，我不信他。
talk-doubt-claim = { $seat }號這個{ $role }，我不太信。
    .b = { $role }誰都會認，{ $seat }號沒說服我。
talk-their-result = { $other }號報了{ $seat }號查殺，我信，出{ $seat }號。
    .b = 有查殺先走查殺，投{ $seat }號。
    .c = 先出{ $seat }號，出錯了再找{ $other }號算帳。
    .d = 我認{ $other }號是{ $role }，跟他投{ $seat }號。
talk-voted-for-me = { $seat }號投過我，我是好人，那他就有問題。
    .b = { $seat }號那一票我還記著，今天還給他。
    .c = { $seat }號之前想抗推我，我投他。
talk-voted-for-good = { $seat }號投過{ $other }號，現在看{ $other }號是好人。
    .b = 看票型，{ $seat }號衝過{ $other }號，我投他。
    .c = { $seat }號為什麼要出{ $other }號？這票不乾淨。
    .d = { $seat }號那票掛在{ $other }號身上，像衝票的。
talk-cleared-by-a-liar = { $seat }號是{ $other }號發的金水，可{ $other }號是假的，像在撈隊友。
    .b = { $other }號保過{ $seat }號，這金水我不認。
talk-bandwagon = 別分票了，歸票{ $seat }號。
    .b = 大家都在投{ $seat }號，我跟一票。
    .c = { $seat }號沒說服我，就他吧。
    .d = 我沒有更好的目標，跟著出{ $seat }號。
talk-elimination = 把好人排一排，坑裡就剩{ $seat }號這幾個了。
    .b = 坑位不多了，我點{ $seat }號。
    .c = 排除法，{ $seat }號還沒人保得住，先出他。
talk-hunch = 資訊不多，我先掛{ $seat }號一票。
    .b = 說不上為什麼，就是覺得{ $seat }號不太對。
    .c = 想聽{ $seat }號多聊兩句，票先放他那裡。
    .d = { $seat }號在我這裡還做不成好人。
    .e = 總得投一個，{ $seat }號，抱歉了。
    .f = { $seat }號的身分我定義不了，先點他。
talk-agree = 同意{ $other }號，我也投{ $seat }號。
    .b = 我想說的{ $other }號都說了，出{ $seat }號。
    .c = 跟{ $other }號想的一樣，{ $seat }號。
    .d = 沒意見，{ $seat }號。
    .e = 我這票也給{ $seat }號。
    .f = 這麼盤說得通，我上{ $seat }號。
    .g = { $other }號說到點上了，{ $seat }號算我一票。
    .h = 我盤下來也是{ $seat }號。

## A trial vote, by temperament

talk-greet-bold = 開工！先拿{ $seat }號練練手。
    .b = 這局我是來贏的。{ $seat }號，我盯上你了。
    .c = 各位好，先點{ $seat }號，看看誰坐不住。
    .d = 不寒暄了，{ $seat }號。
talk-greet-careful = 大家好。這票不算數，{ $seat }號別多想。
    .b = 今天我先多聽少說，隨手掛個{ $seat }號。
    .c = 現在說什麼都太早，先記{ $seat }號一票。
    .d = 我會記筆記的，暫時投{ $seat }號。
talk-greet-friendly = 大家好呀！投{ $seat }號一票，算是打招呼。
    .b = 祝大家好運！{ $seat }號別介意，試投而已。
    .c = 這桌看著都面善，{ $seat }號你好呀。
    .d = 來啦來啦！送{ $seat }號一票當見面禮。
talk-greet-dry = 不算數的票，我最愛投了。{ $seat }號。
    .b = 個個都像好人，尤其是{ $seat }號。
    .c = 到。{ $seat }號，沒有理由。
    .d = 我懷疑{ $seat }號，證據是沒有證據。

## Elections

talk-elect = 警徽我投{ $seat }號。
    .b = 讓{ $seat }號帶隊試試吧。
    .c = 警上這幾位，{ $seat }號看著順眼些。
talk-elect-claimant = 警徽該給{ $role }，我認{ $seat }號。
    .b = 我先信{ $seat }號是{ $role }，警徽票給他。
talk-elect-agree = 我也上票給{ $seat }號。
    .b = 和{ $other }號一樣，警徽給{ $seat }號。

## Answers

talk-deny-result = { $seat }號的查殺我不接。我是好人，他不是{ $role }。
    .b = 查殺我？那{ $seat }號在我眼裡就是假的。
    .c = { $seat }號這查殺發錯人了。我要是走了，你們記得出他。
    .d = 別信{ $seat }號，他這個{ $role }是編的。
talk-deny-with-role = 我都拍{ $role }了，{ $seat }號你還投我？
    .b = 把我推出去，好人就沒{ $role }了，{ $seat }號你想清楚。
    .c = { $seat }號，你的票掛在{ $role }身上，快挪開。
talk-deny-cleared = 我是{ $other }號的金水，{ $seat }號你投我幹什麼？
    .b = { $seat }號沒聽見嗎？{ $other }號報過我是好人。
talk-deny-ballots = 出錯人了。看看是誰在帶節奏，{ $seat }號頭一個。
    .b = 我是好人，票來得這麼齊不奇怪嗎？{ $seat }號給個理由。
    .c = 推我就是白丟一輪，多留意{ $seat }號。
    .d = 我今天要是被抗推，明天好好盤盤{ $seat }號。
talk-why-me = { $seat }號，投我幹什麼？我是好人。
    .b = { $seat }號這票浪費了，再看看別人吧。
    .c = { $seat }號，你要是有資訊就報出來，別光點我。

## To a team

talk-propose = { $move }我先選了{ $seat }號，有更好的你們改。
    .b = 今晚{ $move }選{ $seat }號？沒什麼特別的理由，想換就換。
    .c = { $seat }號怎麼樣？{ $move }我先交了。
talk-propose-unknown = { $seat }號還沒摸清，{ $move }我先選他了。
    .b = 今晚{ $move }選{ $seat }號吧，資訊量最大，想換就換。
talk-propose-claimant = { $seat }號跳了{ $role }，留不得。{ $move }我先選他了。
    .b = 先解決{ $role }，今晚{ $move }選{ $seat }號，不同意就改。
talk-propose-trusted = { $seat }號白天推不動，只能夜裡來，{ $move }我選他。
    .b = 大家都信{ $seat }號，今晚{ $move }就選他吧。
talk-reply-sent = 現在{ $move }選的是{ $seat }號。想換人你直接交，以你的為準。
    .b = { $move }目前定的{ $seat }號，你要改就改，我不會改回去。
talk-reply-next = 下次{ $move }我想選{ $seat }號，最後聽你的。
    .b = { $move }我傾向{ $seat }號，到夜裡再定。
talk-reply = 我在，不會投你的。
    .b = 咱們是一邊的，先看看票型。

## Last words

talk-parting-suspect = 我是好人走的，別放過{ $seat }號。
    .b = 遺言就一句：下一個出{ $seat }號。
    .c = 好人少了一個。接下來重點看{ $seat }號。
    .d = 我走了，{ $seat }號你們一定要盤。
talk-parting = 好人走的，沒什麼資訊，大家多看票型。
    .b = 我先下桌了，好人加油。
    .c = 沒什麼可交代的，替我贏下來。
talk-parting-caught = 行，被你們抓到了。剩下的慢慢找吧。
    .b = 隊友是誰我可不說，今晚都睡個好覺。
    .c = 打得不錯，可惜還不夠。

## Asides, by temperament

talk-aside-bold = 就這麼定了。
    .b = 都別猶豫。
    .c = 錯了算我的。
    .d = 我看八九不離十。
talk-aside-careful = 不一定對，僅供參考。
    .b = 我再聽聽。
    .c = 有新資訊我會改票。
    .d = 大家別急著下結論。
talk-aside-friendly = 別放在心上喔。
    .b = 大家覺得呢？
    .c = 對事不對人啊。
    .d = 冤枉了的話我先道個歉。
talk-aside-dry = 過。
    .b = 信不信隨你們。
    .c = 歡迎打臉。
    .d = 發言完畢。

## Names

computer-name =
    { $number ->
        [1] 阿福
        [2] 小夏
        [3] 老白
        [4] 豆豆
        [5] 大熊
        [6] 糰子
        [7] 阿紫
        [8] 石頭
        [9] 小鹿
        [10] 老周
        [11] 可樂
        [12] 湯圓
        [13] 阿飛
        [14] 米粒
        [15] 大橙
        [16] 小舟
        [17] 阿北
        [18] 栗子
        [19] 老唐
        [20] 果果
        [21] 小七
        [22] 阿木
        [23] 元寶
        [24] 花捲
        [25] 大川
        [26] 小葵
        [27] 阿南
        [28] 年糕
        [29] 老莫
        [30] 桃子
       *[other] 電腦 { $number }
    }
