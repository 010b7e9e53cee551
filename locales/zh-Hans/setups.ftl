# `/setups`: a host's own set-ups, and the editor.

refusal-setup-gone = 这份板子已经不在了。发 /setups 查看你的板子。
refusal-setup-unfinished = 这份板子还没做完。私聊发 /setups 可以看到还缺什么。
