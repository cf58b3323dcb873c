# Model-written, and not yet reviewed by a native speaker.

pig = 贪心猪
pig-summary = 接着掷，还是在出1前收手
-pig-turn =
    • 轮到你时，掷两颗骰子，次数不限。点数之和计入回合分。
    • 掷出**一个1**，回合分清零；掷出**两个1**，总分也清零。两种情况都会结束回合。
pig-rules =
    { -pig-turn }
    • **收手**可将回合分存入总分。先存到目标分者获胜。
    • 单骰玩法只掷一颗骰子，掷出1只会失去回合分。
pig-terms = { $count ->
    [1] 先到{ $target }分，一颗骰子
   *[other] 先到{ $target }分，两颗骰子
}
pig-subtitle = { $count ->
    [1] 单骰，先到{ $target }分
   *[other] 先到{ $target }分
}
pig-tip = { $count ->
    [1] 及时收手存入分数，掷出1则回合分清零。
   *[other] 一个1，回合分清零；两个1，总分也清零。
}
pig-bust = { $lost ->
    [0] { $dice } 爆了！
   *[other] { $dice } 爆了！−{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } 爆了！
   *[other] { $dice } 全没了！−{ $lost }
}
pig-banked = 💰 存入{ $points }分
pig-passed = 跳过回合
pig-hold-makes = 继续掷，或收手（总分**{ $points }**）。
pig-named-hold-makes = **{ $name }**，继续掷或收手（总分**{ $points }**）。
pig-hold-wins = 收手就赢了！
pig-named-hold-wins = **{ $name }**，收手就赢了！
pig-recap-banked = { $name } 存入**{ $points }**分
pig-recap-bust = { $name } 爆了
pig-recap-wiped = { $name } 全部清零
pig-best = 单回合最高：{ $points }分
pig-unsolved = 贪心猪我只知道双人局的最优打法，所以本局无法复盘。
quispe = 基斯佩
quispe-summary = 两颗骰子，1和2得1000分
-quispe-scores =
    • 1和2组成基斯佩，得**1000**分。对子得点数的**100**倍。
    • 其他组合按顺序读作两位数：6 1是**61**，1 6是**16**。
quispe-rules =
    • 每轮为每人掷两颗骰子，然后各自依次选择重掷一颗或全部保留。
    { -quispe-scores }
    • 总分最高者获胜。与电脑对战时，若未设定轮数，可随时结束。
quispe-open-ended = 可随时结束
quispe-cry = 基斯佩！
quispe-tip = 1和2得1000 · 对子得点数×100
quispe-tip-number = 其他组合读作两位数：先6后1就是61
quispe-decide = 重掷一颗，或全部保留。
quispe-named-decide = **{ $name }**，重掷一颗或保留。
quispe-another = 再来一轮？
quispe-open-round = 掷骰开始第{ $round }轮，分高者胜。
quispe-anyone-opens = 任何一人掷骰即开始第{ $round }轮。
quispe-feats = 基斯佩：{ $count }次
quispe-best = 单轮最高：{ $points }分
poker = 扑克骰子
poker-summary = 五颗骰子，牌型大者胜
-poker-turn =
    • 掷五颗骰子。保留想要的，重掷其余的，最多两次。按最大的牌型计分。
    • 五条**50**，顺子**45**，四条**40**，葫芦**35**，三条**30**。
    • 其余取相同点数之和的最大值：一对4得**8**分。
poker-rules =
    { -poker-turn }
    • 最后一轮结束后，总分最高者获胜。
poker-tip = 用两次重掷凑出扑克牌型。
poker-tip-low = 三条30 · 葫芦35 · 四条40
poker-tip-high = 顺子45 · 五条50 · 对子算点数之和
poker-five = 五条
poker-straight = 顺子
poker-four = 四条
poker-full-house = 葫芦
poker-three = 三条
poker-pair = 一对{ $face }
poker-two-pairs = 两对，按一对{ $face }计分
poker-low-pair = 一对{ $face }，但单个{ $high }分更高
poker-low-pairs = 两对，但单个{ $high }分更高
poker-no-pair = 没有对子，按单个{ $high }计分
poker-hand-points = { $hand }：**{ $points }**分
rerolls-left = { $count ->
    [0] 重掷次数已用完
   *[other] 还可重掷{ $count }次
}
hold-none = 点击要保留的骰子，再重掷。
hold-some = 点“重掷”会掷其余{ $count }颗。
hold-all = 五颗都已保留。
poker-best = 最佳牌型：{ $points }分
race = 骰子竞速
race-summary = 一颗骰子，先到终点者胜
race-rules =
    • 掷一颗骰子，按点数前进。先到达或越过18格外的终点旗者获胜。
    • 每人六回合后仍无人到达，则为平局。
    • 停下的格子会给分，但得分不决定胜负。
    • 从起点开始，各格分数依次为 `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`。
race-terms = 先到终点者胜
race-subtitle = 第{ $turn }/{ $turns }回合
race-tip = 掷骰前进，先到终点者胜。
race-points-tip = 分数只是图个乐，先到终点才算赢
race-steps = { $dice } 前进{ $count }格
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · 还差**{ $steps }**格 · { $points }
}
race-out-of-turns = 六回合内无人到达终点。
race-best = 最高得分：{ $points }分
race-unsolved = 骰子竞速不用做选择，全凭运气。
guess = 猜数字
guess-summary = 抢先猜出神秘数字
guess-rules =
    • 有一个1到200之间的神秘数字，任何人随时都能猜。
    • 猜错会提示大了还是小了，除非关闭了提示。
    • 猜中者获胜。只有其他人也猜过，才计入排行榜。
guess-form = 你猜的数字（1到200）
guess-range = 🔢 { $low }到{ $high }
guess-tip = 人人都能猜，先猜中者胜。
guess-tip-no-hints = 人人都能猜，没有提示。
guess-too-low = 小了 ⬆️
guess-too-high = 大了 ⬇️
guess-miss = 不对
guess-out-of-range = 超出范围
guess-correct = 猜中
guess-revealed = 答案是**{ $number }**。
guess-best = 最少次数：{ $count }
guess-unsolved = 猜数字没有回合，也就没有可复盘的走法。
