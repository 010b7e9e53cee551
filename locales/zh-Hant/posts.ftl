## Keeping the posts

posts-are-kept = 📝 玩家的發言（含修改前的原文）會保存，可用 /posts 查看，隨本場一起刪除。
posts-unseen = 📝 我看不到群裡的普通訊息，/posts 和 /record 裡只有回覆我的話和代發的發言。把我設為管理員即可。
