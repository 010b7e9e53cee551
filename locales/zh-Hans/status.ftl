# The status board.

command-status = 查看场上状态
command-name-status = 状态, 状态帖

status-title = 📋 状态帖 · { $ruleset } · { $phase }
status-closes = { $window }持续到 { $at }
status-daybreak = 大约 { $at }天亮
status-paused = ⏸ 暂停中，本阶段还剩 { $left }
status-held = ⏳ 导演正在核对结果，最晚 { $at }公布
status-over = 游戏已结束。
status-living = 存活 { $living }/{ $seats } 人
status-seat-role = { $seat }：{ $role }
status-went-out = { $when }出局
status-away = 🏖 请假到 { $until }
status-directors = 本场主持：{ $names }
button-my-seat = 🔒 我的身份
button-rules = 📖 规则
