## What a message holds besides words

media-photo = [圖片]
media-sticker = [貼圖]
media-voice = [語音]
media-animation = [動圖]
media-video = [影片]
media-video_note = [視訊訊息]
media-audio = [音訊]
media-document = [檔案]
media-other = [附件]
