## What a message holds besides words

media-photo = [图片]
media-sticker = [贴纸]
media-voice = [语音]
media-animation = [动图]
media-video = [视频]
media-video_note = [视频消息]
media-audio = [音频]
media-document = [文件]
media-other = [附件]
