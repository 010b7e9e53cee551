# Short pointers on panels and in the lobby.

panel-pick-below = 👇 請在下方選擇：{ $move }
panel-nothing = 現在沒有可用的技能。
panel-unsent = 選完之後才會送出。
button-start-countdown = ⏱ 倒數計時
line-up-changed = 這則訊息之後配置改過了，現在顯示的是最新的。
language-of-games = 各局遊戲仍使用所在群組選定的語言。
