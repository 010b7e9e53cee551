# The director's rulings that take effect with a night's results.

event-told = 🎬 導演告訴你：{ $text }
event-announced = 📣 導演公告：{ $text }
event-labelled = 🏷 導演給 { $seat } 加上了標籤：{ $text }
event-ruling-lapsed = 對 { $seat } 的改動沒有生效：今晚過後，規則已不允許這樣改。

refusal-ruling-needs-night = 這項裁定隨夜間結果一起生效，請在夜裡、黎明之前作出。
refusal-ruling-needs-words = 請寫下要說的話。
refusal-too-many-rulings = 一晚最多作出 { $most } 項裁定。

## Their lines in a script

directive-strike = 擊殺
directive-tell = 告知
directive-announce = 公告
directive-label = 加標籤
directive-clear-label = 去標籤
directive-night-spare = 夜間赦免
directive-night-camp = 夜間改陣營
directive-night-role = 夜間改身分
directive-drop-ruling = 撤回裁定
directive-drop-announcement = 撤回公告

## As the director reads them

ruling-tell = 告訴 { $seat }：「{ $text }」
    .kind = 私下通知
ruling-strike = { $seat } 出局
    .kind = 出局
ruling-spare = 保 { $seat } 不出局
    .kind = 免死
ruling-camp = { $seat } 改屬{ $text }
    .kind = 改陣營
ruling-role = { $seat } 變成{ $text }
    .kind = 改身分
ruling-label = 給 { $seat } 掛上標籤「{ $text }」
    .kind = 標籤
ruling-announce = 公告：「{ $text }」
    .kind = 公告
ruling-no-label = 摘掉 { $seat } 的標籤
action-addruling = 隨今夜的結果生效：{ $ruling }
action-dropruling = 收回今夜的裁定（{ $kind }）：{ $seat }
overrides-rulings = 每一夜的裁定都寫在覆盤裡。
