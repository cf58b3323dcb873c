# Model-written, and not yet reviewed by a native speaker.

ask-name = お名前は？
ask-pig = どうしますか（'q' でゲーム終了、'r' で振る、'h' でホールド）？
ask-roll = どうしますか（'r' で振る、'q' でゲーム終了）？
ask-quispe = どうしますか（'1' で1個目を振り直す、'2' で2個目を振り直す、'3' でキープ、'q' でゲーム終了）？
ask-another-round = もう1ラウンド遊びますか（'1' で続ける、'2' で終了）？
ask-poker = 振り直しは残り{ $count }回。どうしますか（'1 3 4' などの位置で振り直す、'k' で役を確定、'q' でゲーム終了）？
ask-guess = 予想する数は（1〜200、'q' でゲーム終了）？
ask-joiners = 他の参加者は（名前か 'computer'、空欄で開始、'q' でゲーム終了）？
ask-next = 次は（/pig や /help などのコマンド、'q' で終了）？
ask-next-or = 次は（{ $keys }、/pig や /help などのコマンド、'q' で終了）？
ask-next-or-die = 次は（振り直すサイコロの位置、/pig や /help などのコマンド、'q' で終了）？
ask-answer = どの手にしますか（1〜{ $count }、/pig や /help などのコマンド、'q' で終了）？
greeting = ようこそ、{ $name }！
goodbye = また遊びましょう。
leftover = 前回のゲームが途中のままだったため、ここで終了します。
bad-handicap = { $option } が無効です。正の整数が必要です。通常の { $option } を使います。
file-saved = { $file } に保存しました
file-not-saved = { $file } をここに保存できませんでした：{ $error }
told-game = ゲーム { $id }
told-turn = { $name }の番です…
told-round = ラウンド{ $round }
told-scores = 得点：{ $scores }
told-you-rolled = あなたの出目：{ $dice }
told-rolled = { $name }の出目：{ $dice }
told-wins = { $name }の勝ち！
told-draw = 引き分けです：{ $names }。
told-pig-total = ターン得点：{ $total }
told-pig-bust = { $lost ->
    [0] 1が出てターン終了です。
   *[other] 1が出た！ターン得点の{ $lost }点を失いました。
}
told-pig-two-ones = { $lost ->
    [0] 1のゾロ目でターン終了です。
   *[other] 1のゾロ目！{ $lost }点をすべて失いました。
}
told-pig-you-held = ホールドして**{ $points }**点を確定しました。
told-pig-held = { $name }がホールドして**{ $points }**点を確定しました。
told-quispe-you-rolled = あなたの出目：{ $dice }で**{ $points }**点。
told-quispe-rolled = { $name }の出目：{ $dice }で**{ $points }**点。
told-quispe-you-rerolled = 1個振り直しました：{ $dice }で**{ $points }**点。
told-quispe-rerolled = { $name }が1個振り直しました：{ $dice }で**{ $points }**点。
told-quispe-you-kept = キープしました：{ $dice }で**{ $points }**点。
told-quispe-kept = { $name }がキープしました：{ $dice }で**{ $points }**点。
told-you-rerolled = { $count }個振り直しました：{ $dice }
told-rerolled = { $name }が{ $count }個振り直しました：{ $dice }
told-poker-you-scored = **{ $points }**点を獲得しました。
told-poker-scored = { $name }が**{ $points }**点を獲得しました。
told-race-box = このマスは**{ $points }**点です。
told-race-end = ゴールしました。
told-guessed = { $name }の予想：**{ $guess }**
told-guess-out-of-range = 範囲外です。1から200までの数を選んでください。
told-guess-miss = はずれです。
told-guess-higher = はずれです。もっと大きい数です。
told-guess-lower = はずれです。もっと小さい数です。
told-guess-correct = おめでとう！正解です！
told-guess-range = 正解は**{ $low }**から**{ $high }**の範囲です。
told-guess-tries = { $count }回で当てました。
did-you-mean = そのコマンドはありません。もしかして { $command } ですか？
help-at-prompt = どの入力待ちでも、/board や /stats などのコマンドや 'help' を入力できます。
hint-keys = 最善手を選ぶには '{ $keys }' と入力します。
hint-at-prompt = 迷ったときは 'hint' で最善手がわかります。
