# What computer players say. `.b`, `.c` and so on are other wordings of a message, up to `.h`.
# $seat and $other are seats' numbers.

talk-line = { $speaker }：{ $words }
talk-switch = 我改票。{ $words }
    .b = 又想了想，{ $words }
    .c = 刚才的不算。{ $words }
talk-with-aside = { $words }{ $aside }

## Reasons for a ballot

talk-proved = { $seat }号都明牌了，直接出。
    .b = 没什么好聊的，{ $seat }号是铁的坏身份。
talk-my-result = { $seat }号是我的查杀，今天全票出他。
    .b = 查杀在{ $seat }号身上，好人别分票。
    .c = { $seat }号查杀，今天先走他，别的明天再聊。
    .d = 不是摸到{ $seat }号，我不会起跳。跟我投。
talk-my-rival = 我才是真{ $role }，{ $seat }号悍跳，今天出他。
    .b = { $seat }号穿我衣服，{ $role }这张牌在我手里。
    .c = 我的视角很清楚：我是{ $role }，{ $seat }号就是假的。
    .d = { $seat }号跟我对跳{ $role }，好人别站错边。
talk-accused-me = { $seat }号给我发查杀，那他这个{ $role }肯定是假的。
    .b = 我自己什么牌我清楚，{ $seat }号不可能是{ $role }。
    .c = { $seat }号往我头上乱丢查杀，我这票给他。
talk-wrong-result = { $seat }号跳{ $role }，可他报{ $other }号报错了。
    .b = { $other }号的身份都出来了，跟{ $seat }号报的对不上，出{ $seat }号。
    .c = 真{ $role }会把{ $other }号报错？我投{ $seat }号。
talk-role-is-gone = { $seat }号不可能是{ $role }，这张牌对不上。
    .b = 场上哪还有{ $role }给{ $seat }号认？出他。
talk-rival-fell = { $other }号跳{ $role }，夜里倒了，{ $seat }号倒活得好好的。
    .b = { $other }号吃刀，多半是真{ $role }，那{ $seat }号就是悍跳。
    .c = 两个{ $role }，夜里走的是{ $other }号，我出{ $seat }号。
talk-two-claims = { $seat }号和{ $other }号对跳{ $role }，我站边{ $other }号。
    .b = 两个{ $role }里我更信{ $other }号，先出{ $seat }号。
    .c = { $other }号的{ $role }面更大，{ $seat }号像悍跳。
    .d = { $seat }号、{ $other }号必有一假，我觉得假的是{ $seat }号。
talk-rival-cleared-me = { $other }号的金水我接了，站他的边，出{ $seat }号。
    .b = { $other }号报我好人没报错，我先认他是{ $role }，投{ $seat }号。
talk-rival-exiled = { $other }号怕是真{ $role }，被推错了，今天出{ $seat }号。
    .b = { $other }号是走了，可{ $seat }号这个{ $role }我还是不信。
    .c = 上回出了{ $other }号，现在看，悍跳的是{ $seat }号。
talk-their-last-result = { $other }号走之前留了{ $seat }号的查杀，别浪费。
    .b = { $other }号人不在了，查杀还在，出{ $seat }号。
    .c = 我信{ $other }号留下的信息，投{ $seat }号。
talk-changed-story = { $seat }号之前可不是这么说的，怎么又成{ $role }了？
    .b = { $seat }号身份换来换去，我不信他。
talk-doubt-claim = { $seat }号这个{ $role }，我不太信。
    .b = { $role }谁都会认，{ $seat }号没说服我。
talk-their-result = { $other }号报了{ $seat }号查杀，我信，出{ $seat }号。
    .b = 有查杀先走查杀，投{ $seat }号。
    .c = 先出{ $seat }号，出错了再找{ $other }号算账。
    .d = 我认{ $other }号是{ $role }，跟他投{ $seat }号。
talk-voted-for-me = { $seat }号投过我，我是好人，那他就有问题。
    .b = { $seat }号那一票我还记着，今天还给他。
    .c = { $seat }号之前想抗推我，我投他。
talk-voted-for-good = { $seat }号投过{ $other }号，现在看{ $other }号是好人。
    .b = 看票型，{ $seat }号冲过{ $other }号，我投他。
    .c = { $seat }号为什么要出{ $other }号？这票不干净。
    .d = { $seat }号那票挂在{ $other }号身上，像冲票的。
talk-cleared-by-a-liar = { $seat }号是{ $other }号发的金水，可{ $other }号是假的，像在捞队友。
    .b = { $other }号保过{ $seat }号，这金水我不认。
talk-bandwagon = 别分票了，归票{ $seat }号。
    .b = 大家都在投{ $seat }号，我跟一票。
    .c = { $seat }号没说服我，就他吧。
    .d = 我没有更好的目标，跟着出{ $seat }号。
talk-elimination = 把好人排一排，坑里就剩{ $seat }号这几个了。
    .b = 坑位不多了，我点{ $seat }号。
    .c = 排除法，{ $seat }号还没人保得住，先出他。
talk-hunch = 信息不多，我先挂{ $seat }号一票。
    .b = 说不上为什么，就是觉得{ $seat }号不太对。
    .c = 想听{ $seat }号多聊两句，票先放他那儿。
    .d = { $seat }号在我这儿还做不成好人。
    .e = 总得投一个，{ $seat }号，对不住了。
    .f = { $seat }号的身份我定义不了，先点他。
talk-agree = 同意{ $other }号，我也投{ $seat }号。
    .b = 我想说的{ $other }号都说了，出{ $seat }号。
    .c = 跟{ $other }号想的一样，{ $seat }号。
    .d = 没意见，{ $seat }号。
    .e = 我这票也给{ $seat }号。
    .f = 这么盘说得通，我上{ $seat }号。
    .g = { $other }号说到点上了，{ $seat }号算我一票。
    .h = 我盘下来也是{ $seat }号。

## A trial vote, by temperament

talk-greet-bold = 开整！先拿{ $seat }号练练手。
    .b = 这局我是来赢的。{ $seat }号，我盯上你了。
    .c = 各位好，先点{ $seat }号，看看谁坐不住。
    .d = 不寒暄了，{ $seat }号。
talk-greet-careful = 大家好。这票不算数，{ $seat }号别多想。
    .b = 今天我先多听少说，随手挂个{ $seat }号。
    .c = 现在说什么都太早，先记{ $seat }号一票。
    .d = 我会记笔记的，暂时投{ $seat }号。
talk-greet-friendly = 大家好呀！投{ $seat }号一票，算是打招呼。
    .b = 祝大家好运！{ $seat }号别介意，试投而已。
    .c = 这桌看着都面善，{ $seat }号你好呀。
    .d = 来啦来啦！送{ $seat }号一票当见面礼。
talk-greet-dry = 不算数的票，我最爱投了。{ $seat }号。
    .b = 个个都像好人，尤其是{ $seat }号。
    .c = 到。{ $seat }号，没有理由。
    .d = 我怀疑{ $seat }号，证据是没有证据。

## Elections

talk-elect = 警徽我投{ $seat }号。
    .b = 让{ $seat }号带队试试吧。
    .c = 警上这几位，{ $seat }号看着顺眼些。
talk-elect-claimant = 警徽该给{ $role }，我认{ $seat }号。
    .b = 我先信{ $seat }号是{ $role }，警徽票给他。
talk-elect-agree = 我也上票给{ $seat }号。
    .b = 和{ $other }号一样，警徽给{ $seat }号。

## Answers

talk-deny-result = { $seat }号的查杀我不接。我是好人，他不是{ $role }。
    .b = 查杀我？那{ $seat }号在我眼里就是假的。
    .c = { $seat }号这查杀发错人了。我要是走了，你们记得出他。
    .d = 别信{ $seat }号，他这个{ $role }是编的。
talk-deny-with-role = 我都拍{ $role }了，{ $seat }号你还投我？
    .b = 把我推出去，好人就没{ $role }了，{ $seat }号你想清楚。
    .c = { $seat }号，你的票挂在{ $role }身上，快挪开。
talk-deny-cleared = 我是{ $other }号的金水，{ $seat }号你投我干什么？
    .b = { $seat }号没听见吗？{ $other }号报过我是好人。
talk-deny-ballots = 出错人了。看看是谁在带节奏，{ $seat }号头一个。
    .b = 我是好人，票来得这么齐不奇怪吗？{ $seat }号给个理由。
    .c = 推我就是白丢一轮，多留意{ $seat }号。
    .d = 我今天要是被抗推，明天好好盘盘{ $seat }号。
talk-why-me = { $seat }号，投我干什么？我是好人。
    .b = { $seat }号这票浪费了，再看看别人吧。
    .c = { $seat }号，你要是有信息就报出来，别光点我。

## To a team

talk-propose = { $move }我先选了{ $seat }号，有更好的你们改。
    .b = 今晚{ $move }选{ $seat }号？没什么特别的理由，想换就换。
    .c = { $seat }号怎么样？{ $move }我先交了。
talk-propose-unknown = { $seat }号还没摸清，{ $move }我先选他了。
    .b = 今晚{ $move }选{ $seat }号吧，信息量最大，想换就换。
talk-propose-claimant = { $seat }号跳了{ $role }，留不得。{ $move }我先选他了。
    .b = 先解决{ $role }，今晚{ $move }选{ $seat }号，不同意就改。
talk-propose-trusted = { $seat }号白天推不动，只能夜里来，{ $move }我选他。
    .b = 大家都信{ $seat }号，今晚{ $move }就选他吧。
talk-reply-sent = 现在{ $move }选的是{ $seat }号。想换人你直接交，以你的为准。
    .b = { $move }目前定的{ $seat }号，你要改就改，我不会改回去。
talk-reply-next = 下次{ $move }我想选{ $seat }号，最后听你的。
    .b = { $move }我倾向{ $seat }号，到夜里再定。
talk-reply = 我在，不会投你的。
    .b = 咱们是一边的，先看看票型。

## Last words

talk-parting-suspect = 我是好人走的，别放过{ $seat }号。
    .b = 遗言就一句：下一个出{ $seat }号。
    .c = 好人少了一个。接下来重点看{ $seat }号。
    .d = 我走了，{ $seat }号你们一定要盘。
talk-parting = 好人走的，没什么信息，大家多看票型。
    .b = 我先下桌了，好人加油。
    .c = 没什么可交代的，替我赢下来。
talk-parting-caught = 行，被你们抓到了。剩下的慢慢找吧。
    .b = 队友是谁我可不说，今晚都睡个好觉。
    .c = 打得不错，可惜还不够。

## Asides, by temperament

talk-aside-bold = 就这么定了。
    .b = 都别犹豫。
    .c = 错了算我的。
    .d = 我看八九不离十。
talk-aside-careful = 不一定对，仅供参考。
    .b = 我再听听。
    .c = 有新信息我会改票。
    .d = 大家别急着下结论。
talk-aside-friendly = 别往心里去哈。
    .b = 大家觉得呢？
    .c = 对事不对人啊。
    .d = 冤枉了的话我先道个歉。
talk-aside-dry = 过。
    .b = 信不信随你们。
    .c = 欢迎打脸。
    .d = 发言完毕。

## Names

computer-name =
    { $number ->
        [1] 阿福
        [2] 小夏
        [3] 老白
        [4] 豆豆
        [5] 大熊
        [6] 团子
        [7] 阿紫
        [8] 石头
        [9] 小鹿
        [10] 老周
        [11] 可乐
        [12] 汤圆
        [13] 阿飞
        [14] 米粒
        [15] 大橙
        [16] 小舟
        [17] 阿北
        [18] 栗子
        [19] 老唐
        [20] 果果
        [21] 小七
        [22] 阿木
        [23] 元宝
        [24] 花卷
        [25] 大川
        [26] 小葵
        [27] 阿南
        [28] 年糕
        [29] 老莫
        [30] 桃子
       *[other] 电脑 { $number }
    }
