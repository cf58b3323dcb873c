button-next-puzzle = 下一题
puzzle-type-a-number = 请输入答案的编号，或输入 '规则' 查看游戏规则。
