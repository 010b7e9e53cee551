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
chronicle-teams = 隊聊
chronicle-posts = 發言
chronicle-holes = 樹洞
chronicle-awards = 獎項
chronicle-rules = 本場細則
chronicle-proxy = （導演代發）
chronicle-survived = 存活到最後。
chronicle-fell = { $when }出局。
chronicle-why = 我是怎麼死的？
chronicle-cause = 出局原因：{ $blow }。
chronicle-cause-by = 出局原因：{ $blow }，來自 { $seat }（{ $role }）。
chronicle-see-all = 查看完整經過
chronicle-title-so-far = { $title } · 對局紀錄
chronicle-for-seat = 🔒 這是 { $seat } 的視角，裡面有你的祕密，請勿外傳。
chronicle-for-all-seeing = 🔒 上帝視角：對局還在進行，這裡有全部祕密。
chronicle-for-anyone = 這裡只有全場公開的資訊。
chronicle-still-in = 仍在場上。
chronicle-out = 出局
chronicle-dealt = 開局身分：{ $role }
chronicle-team = { $team }：和 { $seats }
chronicle-votes = 票型
chronicle-votes-about = 每一條是一票，從投出時畫起，上面是投票人的號碼。顏色淡的已經不算數。
chronicle-open = 投票中
chronicle-grid-swipe = 左右滑動查看之後幾天。
chronicle-log = 逐日經過
chronicle-log-about = 帶底色的是私下告訴你的。
chronicle-posts-about = 各人的發言則數。點表格下面的名字，可以只看他的發言。
chronicle-in-all = 合計
chronicle-a-day-at-a-time = 發言很多，所以一次只顯示一天。尋找時只搜得到正在顯示的內容。
chronicle-all-days = 所有天（較慢）
chronicle-everyone = 全部
chronicle-edited = { $at } 改為：
chronicle-posts-left-out = 檔案裝不下最早的 { $count } 則發言，可以用 /posts 查看。
chronicle-notes-left-out = 檔案裝不下最早的 { $count } 則隊內訊息和樹洞。
chronicle-searching = 想搜尋，請用瀏覽器的「在頁面中尋找」。

## A vote's history, and a reader's own moves

ballot-moved =
    { $before ->
        [0] { $ballot }（原棄票）
       *[other] { $ballot }（原投 { $before }）
    }
ballot-withdrawn = { $voter } ↩️ 撤票
ballot-cleared = { $voter } ✖️ 被導演清票
ballot-lapsed = { $voter } ✖️ 票已作廢
story-receipt =
    { $kind ->
        [draft-taken] 草稿：{ $order }
        [standing-taken] 預設：{ $order }
        [order-withdrawn] 已撤回：{ $order }
       *[other] { $order }
    }
story-receipt-by = { $receipt }（{ $seat } 送出）

## /stats
