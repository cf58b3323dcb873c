# Model-written, and not yet reviewed by a native speaker.

ask-name = 你叫什么名字？
ask-pig = 你要怎么做（'q' 退出对局，'r' 掷骰，'h' 收手）？
ask-roll = 你要怎么做（'r' 掷骰，'q' 退出对局）？
ask-quispe = 你要怎么做（'1' 重掷第一颗，'2' 重掷第二颗，'3' 保留，'q' 退出对局）？
ask-another-round = 再来一轮吗（'1' 继续，'2' 结束）？
ask-poker = 还可重掷{ $count }次，你要怎么做（输入 '1 3 4' 这样的位置重掷，'k' 直接计分，'q' 退出对局）？
ask-guess = 你猜是多少（1到200，'q' 退出对局）？
ask-joiners = 还有谁要玩（名字或 'computer'，留空开始，'q' 退出对局）？
ask-next = 接下来呢（/pig、/help 等命令，'q' 离开）？
ask-next-or = 接下来呢（{ $keys }，/pig、/help 等命令，'q' 离开）？
ask-next-or-die = 接下来呢（要重掷的骰子位置，/pig、/help 等命令，'q' 离开）？
ask-answer = 选哪种走法（1到{ $count }，/pig、/help 等命令，'q' 离开）？
greeting = 你好，{ $name }。
goodbye = 下次再见。
leftover = 上一局没有玩完，现在将其结束。
bad-handicap = { $option } 无效，必须是正整数。将使用默认的 { $option }。
file-saved = 已保存为 { $file }
file-not-saved = 无法在此保存 { $file }：{ $error }
told-game = 对局 { $id }
told-turn = 现在轮到{ $name }……
told-round = 第{ $round }轮
told-scores = 比分：{ $scores }
told-you-rolled = 你掷出了：{ $dice }
told-rolled = { $name }掷出了：{ $dice }
told-wins = { $name }获胜！
told-draw = 平局：{ $names }。
told-pig-total = 回合分：{ $total }
told-pig-bust = { $lost ->
    [0] 掷出1，回合结束。
   *[other] 掷出1！本回合的{ $lost }分没了。
}
told-pig-two-ones = { $lost ->
    [0] 掷出两个1，回合结束。
   *[other] 掷出两个1！{ $lost }分全没了。
}
told-pig-you-held = 你收手并存入**{ $points }**分。
told-pig-held = { $name }收手并存入**{ $points }**分。
told-quispe-you-rolled = 你掷出了：{ $dice }，得**{ $points }**分。
told-quispe-rolled = { $name }掷出了：{ $dice }，得**{ $points }**分。
told-quispe-you-rerolled = 你重掷了一颗：{ $dice }，得**{ $points }**分。
told-quispe-rerolled = { $name }重掷了一颗：{ $dice }，得**{ $points }**分。
told-quispe-you-kept = 你保留了：{ $dice }，得**{ $points }**分。
told-quispe-kept = { $name }保留了：{ $dice }，得**{ $points }**分。
told-you-rerolled = 你重掷了{ $count }颗：{ $dice }
told-rerolled = { $name }重掷了{ $count }颗：{ $dice }
told-poker-you-scored = 你得了**{ $points }**分。
told-poker-scored = { $name }得了**{ $points }**分。
told-race-box = 这一格得**{ $points }**分。
told-race-end = 到达终点。
told-guessed = { $name }猜了 **{ $guess }**。
told-guess-out-of-range = 超出范围了。请选1到200之间的数字。
told-guess-miss = 没猜中。
told-guess-higher = 没猜中，再大一点。
told-guess-lower = 没猜中，再小一点。
told-guess-correct = 恭喜！你猜对了！
told-guess-range = 答案在**{ $low }**到**{ $high }**之间。
told-guess-tries = 你第{ $count }次猜中了。
did-you-mean = 没有这个命令。你是想输入 { $command } 吗？
help-at-prompt = 在任何提示符下，都可以输入 /board、/stats 等命令，或输入 'help'。
hint-keys = 要选最优走法，请输入 '{ $keys }'。
hint-at-prompt = 需要选择时，输入 'hint' 可查看最优走法。
