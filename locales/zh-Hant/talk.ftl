## The places to write to

write-team = 👥 隊聊
    .prompt = 想對隊友說什麼？直接回覆隊友的訊息也可以。
write-will = 📜 遺言
    .prompt = 想留什麼遺言？公布之前都可以改。
write-diary = 🌳 樹洞
    .prompt = 樹洞是你的日記。現在只有你和導演能看，遊戲結束後向大家開放。
write-ask = ❓ 問導演
    .prompt = 想問什麼？導演可能會公開問答，但不會說是誰問的。
write-dead = 👻 亡者群組
    .prompt = 想對其他出局玩家說什麼？存活的玩家看不到。
prompt-send = 直接傳給我就好。
where-to = 這段話要傳到哪裡？{ $text }
button-waive = 放棄遺言
button-reply = 回覆
team-message = 👥 { $team } · { $seat }：{ $text }
team-sent = 👥 已轉到{ $team }。
dead-message = 👻 { $seat }：{ $text }
dead-sent = 👻 已轉到亡者群組。
diary-kept = 🌳 收進樹洞了。現在只有你和導演能看，遊戲結束後向大家開放。
question-sent = 🙋 問題已轉給導演。問答可能會公開，但不會說是你問的。
refusal-no-team = 你沒有隊聊可用。
refusal-not-out-yet = 亡者群組只對出局玩家開放。
refusal-nobody-to-ask = 這場只有房主，沒有導演可問。看看 /rules 吧。
refusal-talking-too-fast = 這則沒有送出：每位玩家每分鐘最多轉傳 { $most } 則。請稍後再試。
refusal-nothing-written = 這則訊息裡沒有文字。
refusal-text-only = 沒有送出去：那裡只收文字。
refusal-nowhere-to-write = 你沒有進行中的遊戲，這段話沒地方可以送。輸入 /help 看看我能做什麼。
refusal-diary-full = 你的樹洞滿了，最多裝 { $most } 字。
refusal-inbox-full = 導演還有太多問題沒回，請晚點再問。

## Where a plain message goes

write-team-named = 👥 { $team }
chat-holds = 接下來的訊息都會傳到「{ $place }」，直到你另選去處。
chat-left = 之後每則訊息，我都會先問你傳到哪裡。
button-stop-writing = 不再傳到這裡
button-write-more = 接著寫
button-as-move = { $move } → { $seat }
button-as-ballot = 🗳 投票 → { $seat }
doubt-reply = 我看不出這則回覆是給誰的，所以還沒有送出去。
doubt-closed = 這段話原本的去處現在不對你開放，所以還沒有送出去。
doubt-table = 這段話未必是想公開說的，所以還沒有傳到群組裡。
refusal-director-where-to = 我看不出這段話要傳到哪裡，所以沒有送出去。要回答玩家的提問，請直接回覆那則提問；其他內容請從 /desk 裡選。
refusal-out-chat-opens-later = 等天亮、大家都知道你出局之後，亡者群組才會對你開放。

## Last words

waive-confirm = 要刪掉已經寫好的遺言，不留遺言嗎？{ $text }
will-unread = 📜 你沒有遺言機會，之前寫好的遺言不會公布。
refusal-no-slot-left = 沒有儲存：本場的遺言名額已經用完，寫了也不會公布。

## Bans

refusal-barred = 沒有送出去：你現在不能在群組裡說話，我也就不能替你說。請找群組管理員。
refusal-asker-barred = 沒有送出去：提問的人現在不能在群組裡說話，所以不能公開這個問題。請私下回答，或者用 /announce。

## Several chats

team-with = { $team }：{ $seats }
which-chat = 要傳到哪個隊聊？
doubt-teams = 你有不只一個隊聊，所以還沒有送出去。

## Photos, stickers and voice

refusal-kind-not-passed-on = 沒有送出去。我只轉傳文字、圖片、貼圖和語音：檔案、影片、聯絡人和位置可能帶著你的名字。
album-in-part = 這組圖片有一部分沒有送出去。
media-lost = { $what }沒能轉傳。
voice-warning =
    ⚠️ 還沒有送出去：別人可能從聲音聽出化名後面是你。發出這則後，本場不再提醒。
    傳到：{ $place }
button-send-voice = 仍然傳送
refusal-barred-from-media = 沒有送出去：群組裡不允許你傳這類訊息，我也就不能替你傳。

## Commands

command-team = 和隊友說話
command-will = 寫遺言
command-diary = 寫樹洞
command-ask = 向導演提問
command-dead = 出局後在亡者群組說話
command-name-team = 隊聊, 隊友
command-name-will = 遺言
command-name-diary = 樹洞
command-name-ask = 提問, 問導演

## What a message holds besides words

media-photo = [圖片]
media-sticker = [貼圖]
media-voice = [語音]
media-animation = [動圖]
media-video = [影片]
media-video_note = [視訊訊息]
media-audio = [音訊]
media-document = [檔案]
media-other = [附件]
