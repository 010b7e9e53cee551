## The chronicle

chronicle-summary-title = 📖 本場回顧
chronicle-summary-outs = { $phase }：💀 { $seats }
chronicle-aborted = 本場已中止，沒有勝方。
chronicle-button-script = 📄 匯出對局腳本
chronicle-caption = 本場覆盤紀錄：每一步和它的理由都在裡面，用瀏覽器開啟即可。
chronicle-caption-whole = 最終版覆盤紀錄，補上了本場的樹洞和獎項。
chronicle-caption-script = 本場的腳本。重新判一遍：bansha judge { $file }
chronicle-script-sent = 腳本已私訊給你。
refusal-script-after-the-game = 腳本裡有全部祕密，要等本場結束才能給。
chronicle-title = { $title } · 覆盤紀錄
chronicle-table = 座位與身分
chronicle-grid = 行動一覽
chronicle-grid-about = 左右滑動查看之後幾天。劃掉的行動沒有生效，🎲 表示抽籤決定。
chronicle-course = 逐步經過
chronicle-course-about = 方括號裡是這一步依據的規則條款。
chronicle-cards = 判罰
chronicle-overrides = 導演操作
chronicle-wills = 遺言
chronicle-teams = 隊內頻道
chronicle-posts = 發言
chronicle-holes = 樹洞
chronicle-awards = 獎項
chronicle-rules = 本場規則
chronicle-ballots = 票型（依投票先後）
chronicle-proxy = （導演代發）
chronicle-survived = 存活到最後。
chronicle-fell = { $when }出局。
chronicle-why = 我是怎麼死的？
chronicle-cause = 出局原因：{ $blow }。
chronicle-cause-by = 出局原因：{ $blow }，來自 { $seat }（{ $role }）。
chronicle-see-all = 查看完整經過

## /stats

stats-own = 📊 你的戰績
stats-group = 📊 本群戰績
stats-none = 還沒有戰績。對局結束並正式收場後才會計入。
stats-total = 共 { $games } 場，勝 { $wins } 場。
stats-games = 共 { $games } 場。
stats-ruleset = { $ruleset }（{ $games } 場）
stats-by-camp = 依陣營：
stats-by-role = 依身分：
stats-score = • { $name }：{ $games } 場 { $wins } 勝
stats-members = 勝場榜
stats-member =
    { $awards ->
        [0] { $score }
       *[other] { $score } · 🏅 { $awards }
    }
stats-awards = 獎項
stats-award = 🏅 { $name } × { $count }
stats-erase = 清除我的戰績
stats-erase-sure = 要清除你的場次、勝場和獎項嗎？各個群組榜單裡的紀錄也會一併清除，無法復原。
stats-erase-yes = 確定清除
stats-erase-no = 保留
stats-erased = 你的戰績已清除。之後結束的對局會重新計入。
