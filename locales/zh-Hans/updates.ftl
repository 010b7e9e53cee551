refusal-overtaken = 你后来的操作比这一条先到，以后来的为准。
refusal-still-working = 你之前的请求还在处理，等我答完再发吧。
