# 逐步的結算說明，以及 `bansha judge`。腳本本身的鍵名在各語言中都維持英文。

## 結算步驟，導演的預覽也用這些

judge-step-clause = { $step } [{ $clause }]
judge-step-result = { "  " }└ { $step }
judge-step-public = 公告：{ $message }
judge-step-private = 私下告知 { $seats }：{ $message }
judge-step-standing = { $seat } 預設：{ $order }。
judge-step-last-words = { $seat } 有遺言。
judge-step-won =
    { $winner_id ->
        [draw] 遊戲結束，平手。
       *[other] 遊戲結束，{ $winner }獲勝。
    }

## 報告

judge-heading = == { $title }（{ $ruleset }）==
judge-seat = { $seat }（{ $role }）
judge-seats = 座位：{ $seats }
judge-options = 細則：{ $options }
judge-night = 第 { $number } 夜
judge-day = 第 { $number } 天
judge-refused = 不受理：「{ $line }」。{ $reason }
judge-no-skill = { $seat } 此時沒有「{ $move }」這個行動。
judge-out = 出局：{ $seats }。
judge-nobody-out = 出局：無。
judge-goes-on = 勝負未分。存活：{ $seats }。
judge-mismatch = expect 的 { $key } 不符：預期 { $expected }，實際 { $happened }。
judge-summary = 通過 { $sound } 個，與預期不符 { $failed } 個，出錯 { $errors } 個。

## 指令

judge-unknown-language = 沒有「{ $typed }」這種語言。可選：{ $known }。
judge-no-chinese = 目前的輸出無法編碼中文，已改用英文。可設定 PYTHONIOENCODING=utf-8。
judge-broken-plugin = 外掛「{ $plugin }」未能載入：{ $cause }

## 檔案的錯誤

judge-error-no-file = 找不到這個檔案。
judge-error-unreadable = 無法讀取檔案：{ $problem }。
judge-error-file-too-big = 檔案超過 { $most } MB 的上限，請拆成幾個。
judge-error-encoding = 無法讀取這個檔案的編碼，或者它不是文字檔。請另存為 UTF-8。
judge-error-no-script = 檔案裡沒有腳本。
judge-error-script-too-big = 這個腳本超過 { $most } 個字元的上限。多個腳本之間要用一行 --- 隔開。
judge-error-too-deep = 清單和映射的巢狀結構超過 { $most } 層的上限。
judge-error-too-many-aliases = 這份文件的 YAML 別名超過 { $most } 個的上限。
judge-error-aliases-too-big = 展開 YAML 別名後，這份文件超過 { $most } 個字元的上限。
judge-error-unknown-alias = YAML 別名 { $typed } 在前文中沒有完整的定義。如果它只是文字，請加上英文引號。
judge-error-control = 這一行有控制字元（{ $code }），請刪除。

## YAML 的錯誤

judge-error-yaml = YAML 格式有誤（{ $problem }）。請檢查這一行和上一行的縮排、逗號和冒號。
judge-error-yaml-unfinished = YAML 格式有誤（{ $problem }）：從這一行開始的內容到第 { $last } 行仍未結束。請檢查是否漏了冒號、逗號、括號或引號。
judge-error-tab = 這裡有定位字元（Tab），YAML 要求用空格。
judge-error-wide-space = 這裡有全形空格，YAML 要求用半形空格。
judge-error-hard-space = 這裡有不換行空格，YAML 要求用一般空格。
judge-error-wide-mark = YAML 不認得全形標點「{ $mark }」。請改用半形的「{ $meant }」，逗號和冒號後面要加一個空格。
judge-error-not-text = 「{ $key }」在這裡應該是文字，不能是清單或映射。
judge-error-not-a-list = 「{ $key }」應該是清單，例如 [甲, 乙]。
judge-error-not-a-mapping = 「{ $key }」應該是映射，例如 { "{" }名稱: 值, 名稱: 值{ "}" }。
judge-error-item-not-text = 「{ $key }」的每一項都應該是一行文字。含有半形冒號或括號的行，請整行加上英文引號。
judge-error-unknown-key = 沒有「{ $typed }」這個鍵。這裡可用：{ $known }。
judge-error-repeated-key = 「{ $typed }」這個鍵重複了。
judge-error-missing-key = 腳本缺少「{ $key }」。

## 腳本的錯誤

judge-suggestion = { $message }是不是想寫「{ $name }」？
judge-error-not-a-script = 這不是腳本。腳本是含有 ruleset、seats 和 phases 的映射。
judge-error-unknown-ruleset = 沒有「{ $typed }」這套規則。可選：{ $known }。
judge-error-unknown-role = 這套規則裡沒有「{ $typed }」這個身分。
judge-error-unknown-move = 這套規則裡沒有「{ $typed }」這個行動。
judge-error-unknown-seat = 沒有「{ $typed }」這個座位。
judge-error-unknown-option = 沒有「{ $typed }」這條細則。可選：{ $known }。
judge-error-unknown-word = 無法辨識「{ $typed }」。這裡可用：{ $known }。
judge-error-option-value = 細則 { $option } 不能設為「{ $typed }」。可選：{ $known }。
judge-error-seed = seed 應該是不超過 40 位的整數，不能是「{ $typed }」。
judge-error-seat-name = 座位不能叫「{ $typed }」：名字不能含空白，也不能是 all 或 director。
judge-error-repeated-seat = 座位名稱「{ $typed }」重複了。
judge-error-no-role = 座位「{ $typed }」沒有身分。請寫成「名字: 身分」，冒號後面要加一個空格。
judge-error-table = 這套規則不允許這樣的配置。{ $reason }
judge-error-not-a-phase = 這裡應該是一個階段，寫成「- { $due }: [行動, 行動]」；expect 寫在它的下一行，前面不加短橫線。
judge-error-two-phases = 階段「{ $typed }」前面少了短橫線。
judge-error-phase-order = 階段「{ $typed }」的順序不對，這裡應該是「{ $due }」。
judge-error-after-the-end = 遊戲已經結束，後面不能再有階段「{ $typed }」。
judge-error-not-a-line = 「{ $typed }」不是一條行動：請寫成「座位 行動 參數」，中間用空格隔開。含有半形逗號的行，請整行加上英文引號。
judge-error-not-a-notice = 「{ $typed }」不是一則通知：請依序寫座位（或 all）、通知類型和內容。
judge-error-unknown-notice = 這套規則不會發出「{ $typed }」這類通知。
judge-error-argument-count = 「{ $typed }」的參數個數不對。格式是：{ $form }。
judge-error-director-only = 只有導演能發牌：{ $form }。
judge-error-unknown-directive = 導演沒有「{ $typed }」這種寫法。可用的有：{ $known }。
judge-error-unknown-mark = 沒有「{ $typed }」這種狀態。導演能設定的有：{ $known }。
judge-error-not-a-count = 「{ $typed }」不是次數。
judge-error-needs-timed = 「{ $typed }」只能寫在夜裡，而且腳本要有「timed: true」。
judge-error-rules-failed = 規則本身的程式碼在這裡出錯了：{ $problem }

## The verbs of the director's lines, as they may be typed

directive-take-card = 撤牌
directive-lurking = 潛水
directive-give-red = 確認紅牌
directive-waive-red = 免除紅牌
directive-clear-ballot = 清票
directive-spare = 赦免
directive-put-out = 判出局
directive-put-out-quietly = 靜默出局
directive-bring-back = 召回
directive-set-role = 改身分
directive-set-camp = 改陣營
directive-set-uses = 改次數
directive-set-mark = 加狀態
directive-clear-mark = 去狀態
directive-pause = 暫停
directive-resume = 繼續
directive-abort = 中止
directive-declare = 判勝
directive-open = 進入
