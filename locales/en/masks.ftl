## Posts under a mask

speech-goes-on = { $title } (continued)
speech-by-proxy = {" "}(by the director)
refusal-large-posts-too-fast = That wasn't sent: the group has room for { $most } photos, stickers, voices or long posts of yours a minute. Try again in a moment.
