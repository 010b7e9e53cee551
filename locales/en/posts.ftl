## Keeping the posts

posts-are-kept = 📝 Players' posts are kept for /posts, edits too, until the game is erased.
posts-unseen = 📝 I can't read this group, so /posts and /record hold only replies to me and what I post for a seat. Making me an admin mends that.
## /posts

command-posts = All that one seat has said: /posts 3, or /posts 3 2 for day 2
command-name-posts = iso
button-posts = 📝 Posts
button-posts-seats = ‹ All seats
button-post-counts = 📊 Counts by day
posts-pick = 📝 Whose posts?
posts-total = { $seat }: { $count ->
        [one] 1 post
       *[other] { $count } posts
    }
posts-title = 📝 { $seat } · { $when }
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
