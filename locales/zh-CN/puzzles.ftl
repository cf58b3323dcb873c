# Model-written, and not yet reviewed by a native speaker.

puzzle-you = 你
puzzle-rival = 对手
button-next-puzzle = 下一题
puzzle-you-first = 本轮对手在你之后行动。
puzzle-you-last = 本轮对手已经行动过了。
puzzle-points-to-come = 这张计分表平均还能再得的分数
puzzle-type-a-number = 请输入答案的编号，或输入 '规则' 查看游戏规则。
puzzle-after-game = 请先完成本局，或输入 'q' 退出对局。
puzzle-tally = 已答对：{ $solved }/{ $count }题
puzzle-run = 连对{ $count }题
puzzle-gone = 那道谜题已被新题替换。
stats-puzzles = 🧩 **谜题** · 答对率{ $share } · 最多连对{ $count }题
command-puzzle = 找出最优走法
option-puzzle-game = 哪个游戏（任意）
