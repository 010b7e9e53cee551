# Answers to what people type: seats, edits, and commands that are nearly right.

command-unvote = 撤票
command-name-unvote = 撤票, 撤回投票, 取消投票, 退票
button-my-ballot = 👁 我的票
own-ballot-none = 你還沒有投票。

did-you-mean-command = 我不認識這個指令，所以沒有執行。你是想傳 /{ $command } 嗎？
not-a-ballot = 如果你剛才在群組裡那則是傳給我的，它沒有生效。指令要寫在開頭，例如 /vote 3 或 /unvote。

edit-ignored = 這次編輯不會生效，一切照舊。請重新傳一則。
edit-keeps-ballot = 你編輯了投票的那則訊息，但票仍然有效。要撤票請傳 /unvote。
refusal-edit-of-another-day = 那是之前階段的訊息，編輯它不會生效。請重新傳一則。
refusal-edit-overruled = 那則訊息之後你又改過票，編輯它不會生效。請重新傳一則。

refusal-account-has-no-seat = 「{ $typed }」不在本場遊戲裡。
refusal-masked-accounts = 這場是化名場，不能用提及帳號來指人。請寫座位號或化名名。
refusal-other-request = 你申請的是「{ $motion }」，這項申請仍然有效。
