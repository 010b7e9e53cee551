# A player's leave.

command-away = Say that I'll be away until a date
command-name-away = away
away-button = 🏖 Take leave
away-ask = Until when will you be away? Everyone will see it, and you'll get no cards for not posting or voting. Tap a day, or send for example /away friday, /away 1-8 21:00 or /away 3 days. Times are in { $zone }.
away-date =
    { $ahead ->
        [0] Today
        [1] Tomorrow
       *[other] { $weekday ->
            [1] Mon
            [2] Tue
            [3] Wed
            [4] Thu
            [5] Fri
            [6] Sat
           *[7] Sun
        }
    } { $month }-{ $day }
away-taken = 🏖 You're on leave until { $at }. You can still vote and move.
away-come-back = I'm back
away-back = Welcome back. Your leave is over.
away-waits = I've asked the director, who turned down your last leave. You aren't on leave until they agree.
away-refused = The director has turned down your leave, so you need to post and vote as usual. You can explain with /ask, or find a substitute with /leave.
away-asks-again = 🏖 { $seat } asks for leave again, until { $at }. It counts only if you grant it.
away-reason = Their reason:{ $text }
away-refuse = 🚫 Refuse leave
away-grant = ✅ Grant it
away-on-desk = 🏖 On leave: { $seats }
action-refuseleave = Refuse the leave of { $seat }
action-grant-leave = Grant the leave of { $seat }
refusal-away-when = I can't read “{ $typed }” as a date. Try /away friday, /away 1-8 or /away 3 days, or send /away alone for buttons.
refusal-leave-too-often = You can ask for leave { $most } times in 24 hours. Please try again tomorrow.
