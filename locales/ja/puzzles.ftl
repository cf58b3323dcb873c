# Model-written, and not yet reviewed by a native speaker.

puzzle-you = あなた
puzzle-rival = 相手
button-next-puzzle = 次へ
puzzle-you-first = このラウンド、相手の番はあなたの後です。
puzzle-you-last = このラウンド、相手の番は終わっています。
puzzle-points-to-come = この得点表で今後入る点数の平均
puzzle-type-a-number = 答えの番号を入力してください。'ルール' でゲームのルールを表示します。
puzzle-after-game = 先にこのゲームを終えるか、'q' で退出してください。
puzzle-tally = ここまで{ $count }問中{ $solved }問正解
puzzle-run = { $count }問連続正解
puzzle-gone = そのパズルは新しいものに入れ替わりました。
stats-puzzles = 🧩 **パズル** · 正解率{ $share } · 最長{ $count }問連続
command-puzzle = 最善手を探そう
option-puzzle-game = 出題するゲーム（すべて）
