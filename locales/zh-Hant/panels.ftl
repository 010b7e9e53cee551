panel-retired = 這個面板已過時，輸入 /act 查看最新的。
