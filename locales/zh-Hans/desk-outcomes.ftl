# 导演台对后果的说明。

desk-then = 随后（除非有人先改了指令）：
desk-outcome-changed = ⚠️ 你查看之后又有玩家行动，结果变了。我还没有执行。
undo-news = 保留下来的行动，结果会变成：
