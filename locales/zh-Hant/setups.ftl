# `/setups`: a host's own set-ups, and the editor.

refusal-setup-gone = 這份板子已經不在了。傳 /setups 查看你的板子。
refusal-setup-unfinished = 這份板子還沒做完。私訊傳 /setups 可以看到還缺什麼。
