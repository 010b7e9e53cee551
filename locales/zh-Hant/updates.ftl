refusal-overtaken = 你後來的操作比這一則先到，以後來的為準。
refusal-still-working = 你之前的請求還在處理，等我答完再傳吧。
