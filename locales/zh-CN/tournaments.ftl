# Model-written, and not yet reviewed by a native speaker.

run-heat = 第{ $heat }场
run-heat-score = 你在第{ $heat }场的得分：**{ $score }**
run-over = 🏁 你的得分：{ $points }
run-heat-closed = 第{ $heat }场已结束
run-waiting = ⏳ 正在等待其他人
run-still-playing = 尚未完成：{ $names }
run-closes = 截止时间：{ $when }
run-sealed = 所有人都结束后，才能查看复盘和证明。
runs-of = { $name }参加的场次
runs-pick-review = 选择一场查看复盘。
runs-pick-proof = 选择一场验证骰子。
run-pig-terms = 共五回合，存入的分越多越好。
run-pig-rules =
    { -pig-turn }
    • **收手**可将回合分存入总分。你有五个回合，存入的分越多越好。
run-quispe-rules =
    • 共五轮，每轮掷两颗骰子。可重掷一颗，或全部保留。
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • 你要打五手牌，总分越高越好。
run-yacht-rules =
    { -yacht-turn }
    • 你要填满整张计分表，总分越高越好。
run-pig-moment = ✨ 最佳回合：{ $names }（{ $points }分）
run-quispe-moment = ✨ 最佳一掷：{ $names }（{ $points }分）
run-poker-moment = ✨ 最佳牌型：{ $names }（{ $points }分）
run-yacht-moment = ✨ 最佳一格：{ $names }（{ $points }分）
button-play = 挑战
button-play-heat = 挑战第{ $heat }场
button-results = 结果
button-my-place = 我的名次
tournament = 锦标赛
tournament-intro = 所有人用同一组骰子，不用轮流等待。每胜过一人得1积分。
tournament-rules =
    • 每场各自独立进行，所有人使用同一组骰子。每场限时{ $time }，所有人完成后提前结束。
    • 每场每胜过一人得1积分，打平得0.5积分。
    • 积分最高者夺冠。积分相同时先比总得分，再比速度。
    • 错过一场后，大家不再等你，直到你再次点击“挑战”。离开的人排在所有留下的人之后。
tournament-lobby = 玩家：**{ $count }**人 · 共**{ $heats }**场
tournament-starts = { $name }点击“开始”后开赛
tournament-heat = 第{ $heat }/{ $heats }场
tournament-progress = 已完成：**{ $count }**/{ $total }人
tournament-heat-closes = 每场{ $time } · 截止时间：{ $when }
tournament-paused = 计时已暂停，有人点击“挑战”后继续
tournament-standings = 第{ $heat }场后的排名
tournament-points = **{ $points }**积分
tournament-score = 得分{ $score }
tournament-stopped-it = 中止了比赛
tournament-ping = 第{ $heat }/{ $heats }场已开始。请点击“挑战”： { $link }
tournament-heat-winner = 🏁 第{ $heat }场第一名：{ $names }（{ $score }分）
tournament-climb = 📈 { $name }从第{ $from }名升至第{ $to }名
tournament-winner = 🏆 锦标赛冠军：{ $names }
tournament-no-winner = 锦标赛结束，无人夺冠。
tournament-by-score = 积分相同，总得分更高者获胜。
tournament-by-time = 积分和得分都相同，用时更短者获胜。
tournament-cut-short = 比赛提前结束，以当时的排名为准。
tournament-accurate = 🎯 准确率最高：{ $names } · { $accuracy }
tournament-your-place = 你的名次：第**{ $place }**名（共{ $count }人） · **{ $points }**积分
tournament-no-places-yet = 第一场结束后才有排名。
tournament-you-left = 你已离开：大家不再等你，你会排在所有留下的人之后。点击“挑战”即可回来。
tournament-joined-late = 加入成功！你从下一场开始参赛。
tournaments-won = 🏆 锦标赛夺冠：**{ $count }**次
leaderboard-podiums = { $count }次进前三
explain-podiums = 先比夺冠次数，再比进入前三的次数
tournament-left-by = { $name }离开了锦标赛。
tournament-ask-call-off = 要撤销整个锦标赛吗？
tournament-ask-end = 要结束整个锦标赛吗？将以当前排名为准，且**你会排在最后一名**。想让其他人继续，请改为点击“离开”。
tournament-ask-end-or-void = 要中止锦标赛吗？你可以按当前排名结束，也可以作废，不产生冠军。
tournament-ask-leave = 这样就只剩一名玩家，**对方将获得第一名**。仍要离开吗？
button-call-off = 撤销比赛
button-end-now = 立即结束
button-void = 作废
tournament-ended-by = { $name }提前结束了锦标赛。
tournament-voided-by = { $name }撤销了锦标赛，没有冠军。
refusal-may-not-stop-tournament = 只有锦标赛的发起者，或拥有“管理消息”权限的人，才能中止它。
refusal-next-heat = 你将从下一场开始参赛。
refusal-nothing-left-to-play = 你已经没有要比的场次了，可以去忙别的，名次会保留。
refusal-tournament-full = 本次锦标赛已满{ $count }人。
refusal-tournament-running = 本频道已有锦标赛。
refusal-tournament-needs-server = 锦标赛只能在服务器频道中举办。
refusal-tournament-too-few = 锦标赛至少需要两人，请等人加入。
command-tournament = 同一组骰子，最多100人
option-tournament-game = 哪个游戏（贪心猪）
option-heats = 场数（3，快艇为1）
