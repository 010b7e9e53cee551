# A player's leave.

command-away = 请假到某一天
command-name-away = 请假
away-button = 🏖 请假
away-ask = 请假到什么时候？大家都看得到，请假期间不会因为没发言、没投票吃牌。点一个日期，或者直接发 /请假 周五、/请假 1月8日 21:00、/请假 3天（按 { $zone } 时间）。
away-date =
    { $ahead ->
        [0] 今天
        [1] 明天
       *[other] { $weekday ->
            [1] 周一
            [2] 周二
            [3] 周三
            [4] 周四
            [5] 周五
            [6] 周六
           *[7] 周日
        }
    } { $month }月{ $day }日
away-taken = 🏖 已请假到 { $at }。期间照样可以投票和行动。
away-come-back = 销假
away-back = 已销假，欢迎回来。
away-waits = 你上次请假被驳回了，这次我先去问导演。批准之前不算请假。
away-refused = 导演驳回了你的请假，请照常发言和投票。可以用 /ask 向导演说明，或用 /leave 申请替补。
away-asks-again = 🏖 { $seat } 再次请假，到 { $at }。你批准才算数。
away-reason = 理由：{ $text }
away-refuse = 🚫 驳回请假
away-grant = ✅ 批准
away-on-desk = 🏖 请假中：{ $seats }
action-refuseleave = 驳回 { $seat } 的请假
action-grant-leave = 批准 { $seat } 的请假
refusal-away-when = 我没看懂“{ $typed }”是哪一天。可以发 /请假 周五、/请假 1月8日、/请假 3天，或只发 /请假 用按钮选。
refusal-leave-too-often = 24 小时内最多请假 { $most } 次，请明天再试。
