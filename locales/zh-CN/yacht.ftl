# Model-written, and not yet reviewed by a native speaker.

yacht = 快艇
yacht-summary = 五颗骰子，一张计分表
-yacht-turn =
    • 掷五颗骰子。保留想要的，重掷其余的，最多两次。
    • 然后从12格中选一格计分。每格只能用一次，骰子不符合条件则记0分。
    • **一点**到**六点**计对应点数之和。这六格合计满63分，奖励**35**分。
    • **全选**不限牌型，计点数之和。**四条**和**葫芦**（三颗相同加两颗相同，或五颗相同）也计五颗之和。
    • **小顺**（四颗连号）**15**分，**大顺**（五颗连号）**30**分，**快艇**（五颗相同）**50**分。
yacht-rules =
    { -yacht-turn }
    • 12轮结束后，总分最高者获胜。
yacht-feats = 快艇：{ $count }次
yacht-best = 最高得分：{ $points }分
box-ones = 一点
box-twos = 二点
box-threes = 三点
box-fours = 四点
box-fives = 五点
box-sixes = 六点
box-choice = 全选
box-four-of-a-kind = 四条
box-full-house = 葫芦
box-small-straight = 小顺
box-large-straight = 大顺
box-yacht = 快艇
box-bonus = 奖励分
sheet-player = 玩家
yacht-menu = 选一格为这些骰子计分
yacht-offer = { $name }：{ $points }
yacht-offer-bonus = { $name }：{ $points }分，另加{ $bonus }分奖励！
yacht-offer-zero = ❌ 划掉“{ $name }”（不得分）
box-takes-face = 所有{ $face }点之和，计入奖励分进度
box-takes-choice = 任意五颗骰子的点数之和
box-takes-four-of-a-kind = 四颗相同：计五颗之和
box-takes-full-house = 三颗相同加两颗相同：计五颗之和
box-takes-small-straight = 四颗连号，如2 3 4 5：15分
box-takes-large-straight = 五颗连号，如2 3 4 5 6：30分
box-takes-yacht = 五颗相同：50分
yacht-tip = 每格填一次，总分最高者胜。
yacht-hold-or-score = 点击骰子保留，或选一格计分。
yacht-pick-a-box = 从菜单中选一格计分。
yacht-in-hand = ⛵ 五颗相同，是快艇！
yacht-moment = ⛵ { $name }掷出快艇！+{ $points }
yacht-bonus-moment = 🎉 { $name }拿到奖励分！+{ $points }
yacht-bonus-progress = ↳ 小计**{ $points }**分，满{ $target }分奖励{ $bonus }分
yacht-bonus-earned = ↳ 已获奖励：**{ $bonus }**分 🎉
yacht-bonus-missed = ↳ 已拿不到奖励分
yacht-won-on = 胜者主要赢在：{ $boxes }
yacht-all-open = 所有格子都未填
yacht-open = 未填：{ $boxes }
yacht-open-except = 除{ $boxes }外都未填
yacht-bonus-needs = 离奖励还差{ $points }分
yacht-score = 在“{ $name }”记{ $points }分
yacht-zero = 划掉“{ $name }”
yacht-played-score = 你在“{ $name }”记了{ $points }分。
yacht-played-zero = 你划掉了“{ $name }”。
yacht-better-score = 在“{ $name }”记{ $points }分更好
yacht-better-zero = 划掉“{ $name }”更好
yacht-why = 改用最优走法的得分变化：本回合{ $now }分，留下的格子{ $later }分。
yacht-why-with-bonus = 改用最优走法的得分变化：本回合{ $now }分，留下的格子{ $later }分，奖励{ $bonus }分。
ask-yacht = 还可重掷{ $count }次，你要怎么做（输入 '1 3 4' 这样的位置重掷，输入格子的代号计分，'sheet' 查看计分表，'q' 退出对局）？
ask-yacht-box = 填哪一格（输入格子的代号计分，'sheet' 查看计分表，'q' 退出对局）？
told-yacht-scored = { $player }用 { $dice } 在“{ $name }”记了**{ $points }**分。
