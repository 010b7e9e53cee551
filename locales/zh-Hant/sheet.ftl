# The ruling sheet, on which the director settles a night's manual moves.

command-sheet = 開啟結算表，裁定今夜的行動
command-name-sheet = 結算表, 結算
sheet-button = ⚖️ 結算表
sheet-title = ⚖️ 結算表 · { $phase }
sheet-held = ⏳ 今夜的結果等你到 { $at }，到時沒裁定的行動不生效。時間不夠，可以在「時間」裡暫停。
sheet-early = 現在就可以開始裁定，不過玩家還能改行動。
sheet-progress = 已處理 { $done }/{ $count } 個行動
sheet-no-moves = 沒有需要你裁定的行動。
sheet-line = { $seat }（{ $role }）：{ $order }
sheet-void = 🚫 被攔下了：{ $why }
sheet-turned = ↪️ 被轉到了 { $seats } 身上
sheet-has-no-effect = 不生效
sheet-worked-out = 我已經結算的部分
sheet-others = 你的其他裁定
sheet-orphans = ⚠️ 有玩家改了你已經裁定過的行動。原來的裁定還在「其他裁定」裡，照樣會生效。
sheet-outcome = 照現在這樣，群組裡會看到
sheet-waiting = ⚖️ 等著隨今夜結果生效的裁定：{ $count } 條
sheet-open-moves = ⚠️ 還有 { $count } 個行動沒裁定，現在截止的話它們不會生效。輸入 /sheet 去裁定。
sheet-next = ▶️ 裁定下一個行動
sheet-add = ➕ 其他裁定
sheet-taken-back = ↩️ 已收回：{ $ruling }

## One move

sheet-move-title = 第 { $place }/{ $count } 個行動
sheet-nearby = 今夜對他們的其他行動
sheet-ruled = 你的裁定
sheet-out-so-far = 目前會出局：{ $seats }
sheet-legend = 💬 是回覆發動者，其中陣營和身分是查驗會看到的結果。💀 是判出局，只有你給的 🛡 擋得住。都隨今夜的結果一起生效。
sheet-answer-yes = 是
sheet-answer-no = 不是
sheet-answer-worked = 成功了
sheet-answer-failed = 沒成功
sheet-write = ✍️ 自己寫回覆
sheet-more = ➕ 更多
sheet-no-effect = ➖ 不生效
sheet-clear = ↩️ 重新裁定
sheet-previous = ‹ 上一個
sheet-skip = 下一個 ›
sheet-day-move = 🔔 有個白天的行動要你裁定
    .about = 它本身不會生效。你可以回覆、發公告，或點一名玩家判出局、做改動，這些都會立刻生效。

## One seat

sheet-which-seat = 要對哪名玩家做裁定？
sheet-seat-hint = 這些都隨今夜的結果一起生效。標籤是公開的，會一直掛在名字旁邊。
sheet-strike = 💀 判出局
sheet-tell = ✉️ 私下通知
sheet-label = 🏷 掛標籤
sheet-unlabel = 🏷 摘標籤
sheet-camp = 改陣營
sheet-role = 改身分
sheet-ask-answer = 你想怎麼回覆 { $seat }？會隨今夜的結果一起發出。
sheet-ask-tell = 要隨今夜的結果告訴 { $seat } 什麼？
sheet-ask-label = 給 { $seat } 掛什麼標籤？所有人都看得到，最多 20 個字。
sheet-ask-announce = 天亮時要公告什麼？
sheet-out-at-dawn = 🌙 天亮出局
    .about = 天亮前沒人知道，公布時和夜裡其他出局的人一樣。任何技能都擋不住。
sheet-not-at-dawn = 🌙 取消天亮出局

## Refusals

refusal-sheet-closed = 那一夜已經結算完了。要改的話，請用導演台的「撤銷」。
refusal-sheet-move-gone = 那個行動已經被改掉或撤回了。輸入 /sheet 看看最新的情況。
