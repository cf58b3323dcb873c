# Model-written, and not yet reviewed by a native speaker.

yacht = ヨット
yacht-summary = サイコロ5個で得点表を埋めよう
-yacht-turn =
    • サイコロを5個振ります。残したいものをキープして、残りを2回まで振り直せます。
    • その後、12の役から1つ選んで記入します。各役は1回だけ使え、出目が合わなければ0点です。
    • **エース**（1）から**シックス**（6）は、その目の合計が得点です。この6つで63点以上ならボーナス**35**点。
    • **チョイス**はどんな出目でも合計が得点です。**フォーカード**と**フルハウス**（同じ目が3個と2個、または5個）も5個の合計です。
    • **S.ストレート**（4個連続）は**15**点、**B.ストレート**（5個連続）は**30**点、**ヨット**（5個同じ目）は**50**点です。
yacht-rules =
    { -yacht-turn }
    • 12ラウンド終了時に合計点が最も高い人の勝ちです。
yacht-feats = ヨット：{ $count }回
yacht-best = 最高得点：{ $points }点
box-ones = エース
box-twos = デュース
box-threes = トレイ
box-fours = フォー
box-fives = ファイブ
box-sixes = シックス
box-choice = チョイス
box-four-of-a-kind = フォーカード
box-full-house = フルハウス
box-small-straight = S.ストレート
box-large-straight = B.ストレート
box-yacht = ヨット
box-bonus = ボーナス
sheet-player = プレイヤー
yacht-menu = この出目を記入する役を選ぶ
yacht-offer = { $name }：{ $points }
yacht-offer-bonus = { $name }：{ $points }点＋ボーナス{ $bonus }点！
yacht-offer-zero = ❌ { $name }を捨てる（0点）
box-takes-face = { $face }の目の合計。ボーナスの対象
box-takes-choice = どんな出目でも5個の合計
box-takes-four-of-a-kind = 同じ目が4個：5個の合計
box-takes-full-house = 同じ目が3個と2個：5個の合計
box-takes-small-straight = 2 3 4 5 など4個連続：15点
box-takes-large-straight = 2 3 4 5 6 など5個連続：30点
box-takes-yacht = 同じ目が5個：50点
yacht-tip = 各役は1回ずつ。合計点で勝負。
yacht-hold-or-score = タップでキープするか、役を選ぼう。
yacht-pick-a-box = メニューから役を選ぼう。
yacht-in-hand = ⛵ 5個そろってヨット！
yacht-moment = ⛵ { $name }がヨット達成！ +{ $points }
yacht-bonus-moment = 🎉 { $name }がボーナス獲得！ +{ $points }
yacht-bonus-progress = ↳ 小計**{ $points }**点（{ $target }点でボーナス{ $bonus }点）
yacht-bonus-earned = ↳ ボーナス獲得：**{ $bonus }**点 🎉
yacht-bonus-missed = ↳ ボーナスにはもう届きません
yacht-won-on = 勝者が特に差をつけた役：{ $boxes }
yacht-all-open = すべての役が未記入
yacht-open = 未記入：{ $boxes }
yacht-open-except = { $boxes }以外は未記入
yacht-bonus-needs = ボーナスまであと{ $points }点
yacht-score = { $name }に{ $points }点を記入
yacht-zero = { $name }を捨てる
yacht-played-score = { $name }に{ $points }点を記入しました。
yacht-played-zero = { $name }を捨てました。
yacht-better-score = { $name }に{ $points }点を記入する方が有利でした
yacht-better-zero = { $name }を捨てる方が有利でした
yacht-why = 最善手にすると、このターンで{ $now }点、残る役で{ $later }点の差が出ます。
yacht-why-with-bonus = 最善手にすると、このターンで{ $now }点、残る役で{ $later }点、ボーナスで{ $bonus }点の差が出ます。
ask-yacht = 振り直しは残り{ $count }回。どうしますか（'1 3 4' などの位置で振り直す、役のキーで記入、'sheet' で得点表、'q' でゲーム終了）？
ask-yacht-box = どの役にしますか（役のキーで記入、'sheet' で得点表、'q' でゲーム終了）？
told-yacht-scored = { $player }が { $dice } で{ $name }に**{ $points }**点を記入しました。
