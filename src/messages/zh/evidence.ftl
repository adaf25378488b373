tradeoff = （权衡：{ $tradeoff }）
read-by-api = 这个仓库太大或无法获取，不能整体搜索，所以我只读取了单个文件。
