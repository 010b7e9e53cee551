## Where a plain message goes

write-team-named = 👥 { $team }
chat-holds = 接下來的訊息都會傳到「{ $place }」，直到你另選去處。
chat-left = 之後每則訊息，我都會先問你發到哪裡。
button-stop-writing = 不再傳到這裡
button-write-more = 接著寫
button-as-move = { $move } → { $seat }
button-as-ballot = 🗳 投票 → { $seat }
doubt-reply = 我看不出這則回覆是給誰的，所以還沒有傳出去。
doubt-closed = 這段話原本的去處現在不對你開放，所以還沒有傳出去。
doubt-table = 這段話未必是想公開說的，所以還沒有發到群組裡。
refusal-director-where-to = 我看不出這段話要發到哪裡，所以沒有傳出去。要回答玩家的提問，請直接回覆那則提問；其他內容請從 /desk 裡選。
refusal-out-chat-opens-later = 等天亮、大家都知道你出局之後，亡者群組才會對你開放。

## Last words

waive-confirm = 要刪掉已經寫好的遺言，不留遺言嗎？{ $text }
will-unread = 📜 你沒有遺言機會，之前寫好的遺言不會公布。
refusal-no-slot-left = 沒有儲存：本場的遺言名額已經用完，寫了也不會公布。

## Bans

refusal-barred = 沒有傳出去：你現在不能在群組裡說話，我也就不能替你說。請找群組管理員。
refusal-asker-barred = 沒有傳出去：提問的人現在不能在群組裡說話，所以不能公開這個問題。請私下回答，或者用 /announce。

## Several chats

team-with = { $team }：{ $seats }
which-chat = 要發到哪個頻道？
doubt-teams = 你不只一個頻道，所以還沒有發出去。

## Photos, stickers and voice

refusal-kind-not-passed-on = 沒有發出去。我只轉發文字、圖片、貼圖和語音：檔案、影片、名片和位置可能帶著你的名字。
album-in-part = 這組圖片有一部分沒有發出去。
media-lost = { $what }沒能轉發。
voice-warning = ⚠️ 小心：別人可能從聲音聽出馬甲後面是你。
refusal-barred-from-media = 沒有發出去：群裡不允許你發這類訊息，我也就不能替你發。
