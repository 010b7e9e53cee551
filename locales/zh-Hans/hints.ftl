# Short pointers on panels and in the lobby.

panel-pick-below = 👇 请在下方选择：{ $move }
panel-nothing = 现在没有可用的技能。
panel-unsent = 选完之后才会提交。
button-start-countdown = ⏱ 倒计时
line-up-changed = 这条消息之后配置改过了，现在显示的是最新的。
language-of-games = 各局游戏仍使用所在群选定的语言。
