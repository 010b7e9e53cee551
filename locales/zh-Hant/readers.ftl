# Reading a game back

reader-unreachable = 這個我會私訊回答，請先打開和我的私訊。
refusal-no-game-to-read = 你沒有進行中的對局。想看哪一局，就在它的群組裡發這個指令。
refusal-reader-outside = 只有這局所在群組的成員才能查看。
