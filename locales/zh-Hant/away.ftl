# A player's leave.

command-away = 請假到某一天
command-name-away = 請假
away-button = 🏖 請假
away-ask = 請假到什麼時候？大家都看得到，請假期間不會因為沒發言、沒投票吃牌。點一個日期，或者直接輸入 /請假 週五、/請假 1月8日 21:00、/請假 3天（按 { $zone } 時間）。
away-date =
    { $ahead ->
        [0] 今天
        [1] 明天
       *[other] { $weekday ->
            [1] 週一
            [2] 週二
            [3] 週三
            [4] 週四
            [5] 週五
            [6] 週六
           *[7] 週日
        }
    } { $month }月{ $day }日
away-taken = 🏖 已請假到 { $at }。期間照樣可以投票和行動。
away-come-back = 銷假
away-back = 已銷假，歡迎回來。
away-waits = 你上次請假被駁回了，這次我先去問導演。批准之前不算請假。
away-refused = 導演駁回了你的請假，請照常發言和投票。可以用 /ask 向導演說明，或用 /leave 申請替補。
away-asks-again = 🏖 { $seat } 再次請假，到 { $at }。你批准才算數。
away-reason = 理由：{ $text }
away-refuse = 🚫 駁回請假
away-grant = ✅ 批准
away-on-desk = 🏖 請假中：{ $seats }
action-refuseleave = 駁回 { $seat } 的請假
action-grant-leave = 批准 { $seat } 的請假
refusal-away-when = 我沒看懂「{ $typed }」是哪一天。可以輸入 /請假 週五、/請假 1月8日、/請假 3天，或只輸入 /請假 用按鈕選。
refusal-leave-too-often = 24 小時內最多請假 { $most } 次，請明天再試。
