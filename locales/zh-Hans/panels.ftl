panel-retired = 这个面板已过时，发送 /act 查看最新的。
