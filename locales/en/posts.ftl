## Keeping the posts

posts-are-kept = 📝 Players' posts are kept for /posts, edits too, until the game is erased.
posts-unseen = 📝 I can't read this group, so /posts and /record hold only replies to me and what I post for a seat. Making me an admin mends that.
