# Model-written, and not yet reviewed by a native speaker.

run-heat = 第{ $heat }戦
run-heat-score = 第{ $heat }戦のスコア：**{ $score }**
run-over = 🏁 スコア：{ $points }
run-heat-closed = 第{ $heat }戦は終了しました
run-waiting = ⏳ 他の人を待っています
run-still-playing = 未完了：{ $names }
run-closes = 締切：{ $when }
run-sealed = 分析と証明は、全員が終わってから見られます。
runs-of = { $name }の対戦記録
runs-pick-review = 分析を見る対戦を選んでください。
runs-pick-proof = 出目を検証する対戦を選んでください。
run-pig-terms = 5ターンでできるだけ稼ごう。
run-pig-rules =
    { -pig-turn }
    • **ホールド**でターン得点を確定します。5ターンでできるだけ多く稼ぎましょう。
run-quispe-rules =
    • 全5ラウンドで、毎回サイコロを2個振ります。1個を振り直すか、両方キープします。
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • 役を5回作り、できるだけ高い合計を目指します。
run-yacht-rules =
    { -yacht-turn }
    • 得点表を1枚すべて埋め、できるだけ高い合計を目指します。
run-pig-moment = ✨ 最高ターン：{ $names }（{ $points }点）
run-quispe-moment = ✨ 最高の出目：{ $names }（{ $points }点）
run-poker-moment = ✨ 最高の役：{ $names }（{ $points }点）
run-yacht-moment = ✨ 最高の役：{ $names }（{ $points }点）
button-play = プレイ
button-play-heat = 第{ $heat }戦をプレイ
button-results = 結果
button-my-place = 自分の順位
tournament = 大会
tournament-intro = 全員同じ出目で、順番待ちなし。上回った相手1人につき1ポイント。
tournament-rules =
    • 各戦は全員同じ出目で、各自がソロでプレイします。1戦は{ $time }、または全員が終わるまでです。
    • 各戦で上回った相手1人につき1ポイント、同点なら0.5ポイントです。
    • ポイントが最も多い人の優勝です。並んだ場合は合計スコア、次に速さで決まります。
    • 1戦休むと、もう一度「プレイ」を押すまで、大会はあなたを待たずに進みます。退出すると、残った全員より下の順位になります。
tournament-lobby = 参加者：**{ $count }**人 · 全**{ $heats }**戦
tournament-starts = { $name }が「開始」を押すと開始
tournament-heat = 第{ $heat }戦/全{ $heats }戦
tournament-progress = プレイ完了：**{ $count }**/{ $total }人
tournament-heat-closes = 1戦{ $time } · 締切：{ $when }
tournament-paused = 誰かが「プレイ」を押すまでタイマーは停止中です
tournament-standings = 第{ $heat }戦終了時の順位
tournament-points = **{ $points }**pt
tournament-score = スコア{ $score }
tournament-stopped-it = 大会を打ち切り
tournament-ping = 第{ $heat }戦（全{ $heats }戦）が始まりました。「プレイ」を押してください： { $link }
tournament-heat-winner = 🏁 第{ $heat }戦の1位：{ $names }（{ $score }点）
tournament-climb = 📈 { $name }が{ $from }位から{ $to }位に上昇
tournament-winner = 🏆 大会優勝：{ $names }
tournament-no-winner = 大会は優勝者なしで終了しました。
tournament-by-score = 同ポイントのため、合計スコアで決まりました。
tournament-by-time = ポイントもスコアも同じため、速さで決まりました。
tournament-cut-short = その時点の順位で途中終了しました。
tournament-accurate = 🎯 最高精度：{ $names } · { $accuracy }
tournament-your-place = 順位：{ $count }人中**{ $place }**位 · **{ $points }**ポイント
tournament-no-places-yet = 順位は第1戦が終わると決まります。
tournament-you-left = 退出しました。大会はあなたを待たずに進み、順位は残った全員より下になります。「プレイ」を押すと戻れます。
tournament-joined-late = 参加しました！次戦から出場します。
tournaments-won = 🏆 大会優勝：**{ $count }**回
leaderboard-podiums = 表彰台{ $count }回
explain-podiums = 優勝回数、次に3位以内の回数の順
tournament-left-by = { $name }が大会から退出しました。
tournament-ask-call-off = 大会全体を取りやめますか？
tournament-ask-end = 大会全体を終了しますか？現在の順位で確定し、**あなたは最下位になります**。他の人に続けてもらうなら「退出」を押してください。
tournament-ask-end-or-void = 大会を止めますか？現在の順位で終了するか、優勝者なしで無効にできます。
tournament-ask-leave = 残りが1人になるため、**その人が1位になります**。それでも退出しますか？
button-call-off = 取りやめる
button-end-now = 終了する
button-void = 無効にする
tournament-ended-by = { $name }が大会を途中で終了しました。
tournament-voided-by = { $name }が大会を取りやめました。優勝者はいません。
refusal-may-not-stop-tournament = この大会を止められるのは、開いた人か「メッセージの管理」権限を持つ人だけです。
refusal-next-heat = 出場は次戦からです。
refusal-nothing-left-to-play = プレイはすべて終わりました。このまま離れても順位は残ります。
refusal-tournament-full = この大会は定員の{ $count }人に達しています。
refusal-tournament-running = このチャンネルではすでに大会が開かれています。
refusal-tournament-needs-server = 大会はサーバーのチャンネルでのみ開けます。
refusal-tournament-too-few = 大会には2人以上必要です。誰かの参加を待ってください。
command-tournament = 全員同じ出目で、最大100人
option-tournament-game = 遊ぶゲーム（ピッグ）
option-heats = 全何戦にするか（3、ヨットは1）
