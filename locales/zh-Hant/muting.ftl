# Those who may not talk.

hushed = 你現在不能在遊戲群組裡說話。如果已經出局，可以用 /dead 和其他出局玩家聊。
talked = { $seat } 在禁言期間說了話，但我沒有刪除訊息的權限。
talked-deleted = { $seat } 在禁言期間說了話。我沒辦法禁言，只好看到一則刪一則。
cannot-mute = 我沒辦法禁言 { $seat }，對方可能是管理員。有權限的話，我會刪掉對方的訊息。
freed = 正在解除我在這個群組的全部禁言（{ $count } 人），本場不會再禁言任何人。
cannot-unmute = 我暫時沒辦法解除 { $name } 的禁言。請確認我是管理員，而且有限制成員的權限。我會繼續重試。
refusal-changing-too-fast = 這次沒有送出：團隊行動每分鐘最多改 { $most } 次。上一次的選擇仍然有效。
hushed-today = 你今天被禁言，不能在群組裡發言。投票照常：按按鈕，或者在這裡輸入 /vote。
refusal-silenced-today = 沒有送出去：你今天被禁言，只能投票，不能發言。
hushed-bystander = 你的訊息已刪除：遊戲結束前，群組裡只有玩家可以發言。
bystanders-keep-quiet = 🤫 場外請勿發言。
bystanders-need-delete = ⚠️ 要禁止場外發言，我需要刪除訊息的權限。
option-bystanders = 場外發言
    .about = 沒有座位的人可以在遊戲中發言。關閉後我會刪掉他們的訊息，管理員和導演除外。

## Commands

command-free = 管理員：解除我的全部禁言
