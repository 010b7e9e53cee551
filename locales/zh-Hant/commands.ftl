# What any command or press may be answered with.
# A command's line in the menus is `command-X`, in its feature's file. `command-name-X` holds other
# ways to type /X, separated by commas.

private-only = 不管你是什麼身分，這個指令都請私訊我。
button-private = 去私訊
anonymous = 你正在匿名發言，我認不出你是誰，請改用按鈕。
refusal-forwarded = 這則指令是轉傳來的，所以我沒有執行。如果確實要用，請自己輸入。
refusal-anonymous = 你正在匿名發言，我認不出你是誰。請用置頂訊息上的按鈕，或者私訊傳給我。

refusal-group-only = 這個指令要在群組裡用。
refusal-unknown-command = 我不認識這個指令，輸入 /help 看看有哪些吧。
refusal-usage = 請這樣輸入：{ $literal }
refusal-slow-down = 太快啦，請等一分鐘再試。
refusal-telegram-unsure = 我向 Telegram 查管理員權限，沒得到回應，請再試一次。
refusal-fault = 抱歉，我這邊出了點問題，剛才的操作沒有生效。已經通知維護者了。
refusal-unreadable = 這場遊戲的存檔我讀不出來。存檔還在，已經通知維護者了。

## Typing that is nearly right

did-you-mean-command = 我不認識這個指令，所以沒有執行。你是想傳 /{ $command } 嗎？
edit-ignored = 這次編輯不會生效，一切照舊。請重新傳一則。
refusal-edit-of-another-day = 那是之前階段的訊息，編輯它不會生效。請重新傳一則。
refusal-account-has-no-seat = 「{ $typed }」不在本場遊戲裡。
refusal-masked-accounts = 這場是化名場，不能用提及帳號來指人。請寫座位號或化名名。

## Updates that come late or too fast

refusal-overtaken = 你後來的操作比這一則先到，以後來的為準。
refusal-still-working = 你之前的請求還在處理，等我答完再傳吧。

## Answers and buttons that every feature uses

noted = 好了。
cancelled = 好，那就算了。
picked = 收到。
button-back = ‹ 返回
button-cancel = 取消
button-confirm = 確定
which-game = 這個 /{ $command } 是給哪一場的？
refusal-stale = 這個按鈕已經過期了。
refusal-not-playing = 你不是本場的玩家。
refusal-no-game-of-yours = 你現在沒有進行中的遊戲。
refusal-no-seat-named = 場上沒有叫「{ $typed }」的，試試座位號吧。
refusal-which-seat = 你指的是哪一位：{ $seats }？這次先不算，請再傳一次。
