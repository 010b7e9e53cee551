## Posts under a mask

speech-goes-on = { $title }（續）
speech-by-proxy = （導演代發）
refusal-large-posts-too-fast = 沒有發出去：圖片、貼圖、語音和長發言，每人每分鐘最多 { $most } 則。請稍後再發。
