## Posts under a mask

speech-goes-on = { $title }（续）
speech-by-proxy = （导演代发）
refusal-large-posts-too-fast = 没有发出去：图片、贴纸、语音和长发言，每人每分钟最多 { $most } 条。请稍后再发。
