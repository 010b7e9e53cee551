## Keeping the posts

posts-are-kept = 💬 I keep players' posts, and their edits, so that /posts can show them. They are erased with the game.
posts-unseen = 💬 I can't read this group, so /posts and /record hold only replies to me and what I post for a seat. Make me an admin to fix that.
## /posts

command-posts = One player's posts: /posts 3
command-name-posts = iso
button-posts = 💬 Posts
button-posts-seats = ‹ All seats
button-post-counts = 📊 Counts by day
posts-pick = 💬 Whose posts?
posts-total = { $seat }: { $count ->
        [one] 1 post
       *[other] { $count } posts
    }
posts-title = 💬 { $seat } · { $when }
posts-all-days = All days
posts-stretch = { $first }–{ $last } of { $total } · times are { $zone }
posts-none = No posts.
posts-by-proxy = by the director
posts-answers = ↪ #{ $number }
posts-open = Open
posts-edited = ✏️ Edited { $at } to:
refusal-posts-no-such-day = There's no day { $number } to read. The game has reached day { $most }.

## The director's counts

post-counts-title = 📊 Posts · { $when }
post-counts-seat = { $seat }: { $count ->
        [0] 0 posts
        [one] 1 post, { $average } chars
       *[other] { $count } posts, avg { $average } chars
    }
post-counts-legend = Many short posts may be flooding. (+2) means two more that don't count for the day, such as stickers or talk at night.
