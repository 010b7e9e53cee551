restored = ♻️ 我的维护者已把本局恢复到 { $at } 时的状态，此后的操作都不再算数。请私聊我发送 /me 核对自己的行动，大家准备好后由导演继续。
restored-lobby = ♻️ 我的维护者已把报名恢复到 { $at } 时的状态。在那之后报名的，请重新报名。
restored-for-director = ♻️ 本局已从 { $at } 的备份恢复，现已暂停。大家准备好后，请发送 /resume。
topic-closed = ⏸ 本局所在的话题已关闭，所以先暂停游戏。请重新开启话题，再发送 /resume。
topic-deleted = ⏸ 本局所在的话题已被删除，而 General 话题里另有一局，所以先暂停游戏。等那里空出来，请私聊我发送 /resume，我们到那里继续。
topic-moved = 📦 本局所在的话题已被删除，我们在这里继续。
not-posted = 这条消息没能发到群里，请代为转告：
