# 導演台對後果的說明。

desk-then = 隨後（除非有人先改了指令）：
desk-outcome-changed = ⚠️ 你查看之後又有玩家行動，結果變了。我還沒有執行。
undo-news = 保留下來的行動，結果會變成：
