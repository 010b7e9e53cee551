# The status board.

command-status = 查看場上狀態
command-name-status = 狀態, 狀態帖

status-title = 📋 狀態帖 · { $ruleset } · { $phase }
status-closes = { $window }持續到 { $at }
status-daybreak = 大約 { $at }天亮
status-paused = ⏸ 暫停中，本階段還剩 { $left }
status-held = ⏳ 導演正在確認結果，最晚 { $at }公布
status-over = 遊戲已結束。
status-living = 存活 { $living }/{ $seats } 人
status-seat-role = { $seat }：{ $role }
status-went-out = { $when }出局
status-away = 🏖 請假到 { $until }
status-directors = 本場主持：{ $names }
button-my-seat = 🔒 我的身分
button-rules = 📖 規則
