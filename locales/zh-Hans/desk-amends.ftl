# 在导演台纠正失误，以及换过人的座位。

still-hosting = 你仍是房主，没有座位，也仍看不到秘密：此时换房主，会暴露哪个马甲是你的。游戏会自行进行，群管理员也可以用 /takeover 接管。
chronicle-predecessor = 🪑 { $at } 之前是 { $name }
awards-cards-hint = 要撤回发错的牌，请点持牌的玩家。
button-rename-award = ✏️ 改名
button-delete-award = 🗑 删除
button-end-vote = 结束投票
deed-unaward = 删除奖项“{ $name }”
deed-endvote = 结束“{ $name }”的投票，并保留结果
undo-clears-awards = 已颁发的奖项和评奖投票都会清空。
refusal-award-in-vote = 玩家正在为这个奖项投票，请先结束投票。
refusal-award-given = 这个奖项已经颁出，请先收回，再交给大家投票。
refusal-answered-already = 另一位导演 { $typed } 已经回答过了，所以我没有发送。回答是：{ $text }
