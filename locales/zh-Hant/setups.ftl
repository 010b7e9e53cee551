# `/setups`: a host's own set-ups, and the editor.

command-setups = 製作、試玩和分享自己的板子

## The list, and starting one

setups-yours = 你的板子
setups-none = 還沒有板子。板子就是你自己的一套遊戲：角色、配置和細則。
setups-how-to-add = 可以用按鈕做一份，也可以傳來 YAML 檔案或直接貼上文字。
setups-new = ➕ 新增板子
setups-start-from = 從哪裡開始？選「自由規則」，陣營和角色都由你來定；其他規則內建角色，可以改名，也可以加入新角色。
    .copy = 選一份，你會得到一份可以隨意修改的副本。
setups-from-shipped = 📦 內建板子
setups-from-own = 📋 我的板子
setups-starter = 我的板子
    .good = 好人
    .evil = 壞人
    .team = 殺手團
    .plain = 平民
    .attacker = 殺手

## The front page

setups-base = 規則：{ $ruleset }
setups-more-tables = ……另有 { $count } 套配置
setups-ready = ✅ 可以開局了。在群組裡傳：/newgame { $title }
    .name-taken = ✅ 可以開局了。但 /newgame { $title } 會開出同名的內建遊戲，請換一個標題。
setups-unfinished = 🚧 已儲存，但配置還不能開局：
setups-table-fault = 配置 { $number }：{ $reason }
setups-unused = 還沒放進配置的角色：{ $roles }。
setups-needs-director = 需要一位不下場的導演來手動裁定。
setups-is-secret = 🔒 保密：看過板子的人不能下場。除你以外看過的有 { $count } 人。
setups-part-role = 🎭 角色
setups-part-table = 🪑 配置
setups-part-camp = 🚩 陣營
setups-part-team = 👥 團隊
setups-part-rule = ⚙️ 細則
setups-ask-title = ✏️ 標題
setups-ask-about = ✏️ 簡介
setups-ask-settings = 其他設定
setups-do-cards = 🃏 角色卡
setups-do-rules = 📖 規則預覽
setups-do-whatif = 🌙 模擬一晚
setups-do-trial = 🤖 電腦試玩
setups-do-file = 📄 匯出
setups-do-share = 🔗 分享
setups-do-copy = 📋 複製
setups-delete = 🗑 刪除
setups-keep = 保持不變
setups-sure = 刪除「{ $name }」？刪除後無法復原。
    .setup = 刪除整份板子「{ $name }」？刪除後無法復原。正在用它的遊戲各有副本，不受影響。
setups-deleted = 已刪除。

## Roles, teams and camps

setups-roles = 點一個角色，查看它的角色卡並修改。
    .on-base = 規則內建的其他角色，請到「配置」裡新增。
setups-new-role = ➕ 新角色
setups-adopt-role = ✏️ 改名，再新增描述或技能
setups-rename = ✏️ 改名
setups-describe = ✏️ 寫描述
setups-new-ability = ➕ 技能
setups-teams = 同一團隊的成員互相認識，可以密聊，還可以共用技能，例如每晚一刀。讓角色加入團隊，請到該角色的頁面。
setups-new-team = ➕ 新團隊
setups-new-camp = ➕ 新陣營
setups-members = 角色：{ $roles }
setups-no-members = 還沒有角色加入。請到角色頁面的「團隊」裡選擇。

## The table and the house rules

setups-tables = 開局時，從符合報名人數的配置裡祕密抽取一套。點編號修改那一套。
setups-table-number = 配置 { $number }
setups-table-sound = ✅ 這套配置可以開局。
setups-base-role = ➕ 規則內建的角色
    .which = 把哪個角色加進配置？
setups-do-add-table = 再加一套
    .done = 已複製一套，可以修改。
setups-house-rules = 每局以這些細則開始，報名階段仍可修改。
setups-other-settings = 其他設定：{ $settings }

## What is picked with buttons

setups-value = { $name }：{ $value }
setups-key-secret = 保密
setups-key-camp = 陣營
    .about = 這個角色屬於哪個陣營？
setups-key-teams = 團隊
    .about = 點一下加入或退出。新團隊請在板子首頁的「團隊」裡建。
setups-key-immune = 免死
    .about = 這個角色全場能擋下幾次夜殺？
setups-immune-count = { $count } 次
setups-immune-always = 總是
setups-key-weight = 票權
    .about = 它的一票算幾票？
setups-key-wins = 勝利
    .about = 這個角色怎樣才算獲勝？計算人數時，它仍屬於自己的陣營。
    .survives = 活到最後
    .exiled = 被放逐
setups-wins-usual = 隨本陣營
setups-wins-with = 隨{ $camp }
setups-key-shows-camp = 被查陣營
    .about = 被查驗時顯示為哪個陣營？
setups-key-shows-role = 被查身分
    .about = 被查驗時顯示為哪個角色？
setups-shows-truth = 如實
setups-key-hidden = 不告知本人
setups-key-goal = 勝利方式
    .outlast = 存活到最後
    .parity = 人數達半
    .manual = 導演裁定
    .bystanders = 旁觀
setups-key-ability = 新增技能
setups-key-uses = 次數
    .about = 全場可以用幾次？
setups-key-nights = 哪幾晚
    .about = 哪幾晚可以用？白天的行動則按天數算。
    .all = 每晚
    .odd = 奇數
    .even = 偶數
    .first = 僅第一晚
    .later = 第二晚起
setups-key-at = 時機
    .night = 夜晚
    .day = 白天
setups-key-tells = 查出
    .camp = 陣營
    .role = 身分
setups-key-targets = 目標人數
setups-key-words = 附帶文字
setups-key-self = 可選自己
setups-key-repeat = 可連續選同一人
setups-key-unseen = 不留痕跡
setups-key-compulsory = 漏交則抽籤

## The abilities in a few words

setups-does-swap = 對兩名玩家的行動互換
setups-does-block = 讓一人當晚行動無效
setups-does-jail = 封鎖並保護一人
setups-does-redirect = 把一人的行動轉到別人身上
setups-does-protect = 讓一人當晚不被殺
setups-does-shield = 替一人挨刀
setups-does-kill = 夜裡殺人，或白天公開開槍
setups-does-convert = 把一人拉進自己的陣營
setups-does-link = 讓兩人成為情侶
setups-does-inspect = 查一人的陣營或身分
setups-does-track = 得知一人去找過誰
setups-does-watch = 得知誰來找過一人
setups-does-greet = 向一人亮明自己的陣營
setups-does-silence = 讓一人隔天不能發言
setups-does-autopsy = 得知被放逐者的陣營
setups-does-manual = 其他任何技能，由導演裁定
setups-does-shoot = 出局時帶走一人
setups-does-confirm = 向全場公開自己的陣營

## What is typed

setups-question-title = 請傳來板子的標題。現在是：
setups-question-about = 請傳來簡介。玩家會在 /rules 裡看到，暗板也一樣。
setups-question-settings = 請按 /set 的寫法傳來設定，例如：pace=live masked=on。原有的其他設定會被替換。
setups-question-name =
    .role = 請傳來角色的名字。
    .team = 請傳來團隊的名字。
    .camp = 請傳來陣營的名字。
    .ability = 請傳來這個行動的名字，它會顯示在按鈕上。
setups-question-text =
    .role = 請傳來角色卡上的描述。技能說明我會自動寫在它下面。
    .ability = 請傳來這個行動的描述。效果說明我會自動寫在它後面。
setups-clear = 清除

## Files and pasted text

setups-added = 已加入你的板子。
    .again = 已加入。同名的舊板子仍然保留，/newgame 會用最近改動的那份。
    .already = 你已經有一份完全相同的板子了。
setups-mistakes = 沒有新增。請改好下面的問題再傳一次：
    .line = • 第 { $line } 行：{ $cause }
    .cut = 太長的訊息會被 Telegram 拆開。如果是這樣，請改傳檔案。
setups-offer = 這段文字像是一份板子，所以我沒有把它轉傳到遊戲裡。
    .add = 加入我的板子
setups-file = 可以用任何文字編輯器修改，再傳回給我。
    .secret = 這份板子是保密的，而我無法知道誰看過檔案。請用連結分享，這樣看過的人就不能下場。

## Sharing

setups-share = 拿到這個連結的人可以查看「{ $title }」的最新內容並另存一份。你的這份只有你能改。
    .secret = 🔒 看過的人不能在這份板子的遊戲裡下場。目前有 { $count } 人看過。如果它已經被你改成了另一套遊戲，可以清空這份名單。
setups-do-unshare = 停用連結
    .done = 連結已失效。
setups-do-forget = 清空看過的名單
    .done = 連結已失效，看過的人可以在新的遊戲裡下場了。
setups-shared =
    .secret = 🔒「{ $title }」是暗板。看過之後，你就不能在它的遊戲裡下場了。
    .read = 我不下場，查看板子
    .save = 📋 另存到我的板子

## Computers play it

setups-trial-size = 用幾人的配置試玩？
setups-trial-begun = 電腦正在試玩，請稍等……
setups-trial = 電腦試玩了 { $games } 局，每局 { $seats } 人。
    .how-to-read = 括號裡是真實勝率很可能所在的範圍（95%）。真人比電腦會玩，結果僅供參考。
    .lopsided = ⚠️ { $side }幾乎總是獲勝。
    .drawn = ⚠️ 幾乎總是平手。
    .idle = ⚠️ 始終沒有機會行動：{ $roles }。
    .endless = ⚠️ 有 { $count } 局始終分不出勝負。
    .manual = 試玩沒有導演，所以需要手動裁定的內容都沒有生效。
setups-trial-share = • { $side }：{ $share }（{ $low }–{ $high }）

## Refusals

refusal-setup-gone = 這份板子已經不在了。傳 /setups 查看你的板子。
refusal-setup-unfinished = 這份板子還沒做完。私訊傳 /setups 可以看到還缺什麼。
refusal-setup-needs-table = 請先完成配置。{ $literal }
refusal-setup-base-gone = 它所用的規則「{ $typed }」已不在這個機器人裡。
refusal-setup-changed = 那個頁面顯示之後，板子裡有內容被刪除了。請從 /setups 重新開啟。
refusal-setup-mistake = 沒有改動。{ $literal }
refusal-setup-too-big = 一份板子最多 { $most } 個字元。沒有改動。
refusal-setup-full = 已經有 { $most } 個，不能再加了。
refusal-setup-too-long = 這段有 { $count } 個字元，最多只能 { $most } 個。請改短一些再傳。
refusal-setup-no-words = 裡面沒有文字，請重新傳送。
refusal-setup-name-in-use = 已經有「{ $typed }」了，請換一個名字。
refusal-setup-settings-form = 每項請寫成「名稱=值」，例如：pace=live masked=on。
refusal-setup-text-only = 這裡只能傳文字，或板子的 YAML 檔案。
refusal-setup-unasked = 現在沒有在等你輸入。請先按想填寫的那一項的按鈕，或者傳來一整份板子。
refusal-setup-was-cut = 這則訊息太長，被 Telegram 拆開了，我只能讀到前一段。請把板子存成 .txt 或 .yaml 檔案傳來。如果前一段已被加入，它並不完整，請刪掉。
refusal-setup-not-yaml = 「{ $typed }」不是 YAML 檔案。請傳 .yaml 或 .txt 檔案，或直接貼上文字。
refusal-setup-file-too-big = 板子的檔案最大 { $most } kB。
refusal-setup-download = 沒能從 Telegram 取到這個檔案，請再傳一次。
refusal-too-many-setups = 你已有 { $most } 份板子，達到上限。請先匯出並刪除一份。
refusal-camp-in-use = 這些角色還用到該陣營：{ $literal }。請先修改它們。
refusal-last-camp = 板子至少要有一個陣營。
refusal-setup-link-gone = 這個連結已失效，請向分享的人再要一個。
refusal-setup-link-worn = 已有 { $most } 人看過這份板子，達到上限。請讓作者複製一份再分享。
refusal-setup-seated = 你正在這份暗板的遊戲裡，等那局結束後才能查看。
