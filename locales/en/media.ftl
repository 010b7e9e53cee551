## What a message holds besides words

media-photo = [photo]
media-sticker = [sticker]
media-voice = [voice]
media-animation = [GIF]
media-video = [video]
media-video_note = [video message]
media-audio = [audio]
media-document = [file]
media-other = [attachment]
