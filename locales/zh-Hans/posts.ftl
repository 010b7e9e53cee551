## Keeping the posts

posts-are-kept = 📝 玩家的发言（含修改前的原文）会保存，可用 /posts 查看，随本场一起删除。
posts-unseen = 📝 我看不到群里的普通消息，/posts 和 /record 里只有回复我的话和代发的发言。把我设为管理员即可。
