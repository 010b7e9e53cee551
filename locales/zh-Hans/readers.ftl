# Reading a game back

reader-unreachable = 这个我会私聊回答，请先打开和我的私聊。
refusal-no-game-to-read = 你没有进行中的对局。想看哪一局，就在它的群里发这个命令。
refusal-reader-outside = 只有这局所在群的成员才能查看。
