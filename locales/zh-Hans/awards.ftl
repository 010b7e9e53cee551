# Awards after the game.

desk-awards = 🏅 评奖
type-award = 这个奖叫什么名字？
awards-title = 🏅 本场奖项
awards-about = 奖项在正式收场时公布。吃了黄牌只能拿荣誉奖，吃了红牌不能获奖。
award-hint = 点名字颁奖，再点一次收回。可以几个人同得。
award-barred = 因得牌不能获此奖：{ $seats }
award-given = { $name }：{ $seats }
award-honorary = （荣誉奖）
award-voting = { $award }（已有 { $count } 票）
award-vote = 🏅 “{ $name }”该给谁？请本场玩家点名字投票，收场时揭晓。
button-new-award = ➕ 奖项
button-new-honorary = ➕ 荣誉奖
button-award-vote = 🗳 大家来选
awards-cards-hint = 要撤回发错的牌，请点持牌的玩家。
button-rename-award = ✏️ 改名
button-delete-award = 🗑 删除
button-end-vote = 结束投票
action-unaward = 删除奖项“{ $name }”
action-endvote = 结束“{ $name }”的投票，并保留结果
refusal-awards-after-the-game = 游戏结束后才能评奖。
refusal-too-many-awards = 一场最多 { $most } 个奖项。
refusal-cards-bar-award = { $seat } 身上有罚牌，拿不了这个奖。
refusal-award-in-vote = 玩家正在为这个奖项投票，请先结束投票。
refusal-award-given = 这个奖项已经颁出，请先收回，再交给大家投票。
