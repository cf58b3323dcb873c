# Model-written, and not yet reviewed by a native speaker.

pig = ピッグ
pig-summary = 1が出る前にホールド！
-pig-turn =
    • 自分の番にサイコロ2個を好きなだけ振れます。出目の合計がターン得点に加算されます。
    • **1が1個**出るとターン得点を失い、**1のゾロ目**なら総得点も失います。どちらもターン終了です。
pig-rules =
    { -pig-turn }
    • **ホールド**でターン得点を確定します。先に目標点を確定した人の勝ちです。
    • サイコロ1個のピッグでは、1が出ても失うのはターン得点だけです。
pig-terms = { $count ->
    [1] { $target }点先取、サイコロ1個
   *[other] { $target }点先取、サイコロ2個
}
pig-subtitle = { $count ->
    [1] サイコロ1個、{ $target }点先取
   *[other] { $target }点先取
}
pig-tip = { $count ->
    [1] 1が出る前にホールドして得点を確定しよう。
   *[other] 1でターン得点が、1のゾロ目で総得点が0に。
}
pig-bust = { $lost ->
    [0] { $dice } バースト！
   *[other] { $dice } バースト！ −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } バースト！
   *[other] { $dice } 全没収！ −{ $lost }
}
pig-banked = 💰 { $points }点確定
pig-passed = ターンをスキップ
pig-hold-makes = もう一度振るか、ホールドで計**{ $points }**点。
pig-named-hold-makes = **{ $name }**：振るか、ホールドで計**{ $points }**点。
pig-hold-wins = ホールドで勝利！
pig-named-hold-wins = **{ $name }**：ホールドで勝利！
pig-recap-banked = { $name } **{ $points }**点確定
pig-recap-bust = { $name } バースト
pig-recap-wiped = { $name } 全没収
pig-best = 最高ターン得点：{ $points }点
pig-unsolved = ピッグの最善手がわかるのは2人戦だけなので、このゲームは分析できません。
quispe = キスペ
quispe-summary = 2個振って1と2なら1000点
-quispe-scores =
    • 1と2の組はキスペで**1000**点。ゾロ目は出目の**100**倍です。
    • それ以外は1個目から順に2桁の数として読みます。6 1なら**61**点、1 6なら**16**点です。
quispe-rules =
    • 毎ラウンド、全員がサイコロを2個振ります。その後、順番に1個を振り直すか、両方キープします。
    { -quispe-scores }
    • 合計点が最も高い人の勝ちです。CPU戦は、ラウンド数を指定しなければ好きなときに終了できます。
quispe-open-ended = 好きなときに終了
quispe-cry = キスペ！
quispe-tip = 1と2で1000点 · ゾロ目は出目×100
quispe-tip-number = それ以外は2桁の数に：6、1の順なら61
quispe-decide = 1個振り直すか、両方キープ。
quispe-named-decide = **{ $name }**：1個振り直すかキープ。
quispe-another = もう1ラウンド？
quispe-open-round = 振ってラウンド{ $round }開始。最高点で勝ち。
quispe-anyone-opens = 誰かが振るとラウンド{ $round }開始。
quispe-feats = キスペ：{ $count }回
quispe-best = 最高ラウンド得点：{ $points }点
poker = ポーカーダイス
poker-summary = サイコロ5個の役で勝負
-poker-turn =
    • サイコロを5個振ります。残したいものをキープして、残りを2回まで振り直せます。最も高い役で得点します。
    • ファイブカード**50**点、ストレート**45**点、フォーカード**40**点、フルハウス**35**点、スリーカード**30**点。
    • それ以外は、同じ目の合計の最大値が得点です。4のペアなら**8**点です。
poker-rules =
    { -poker-turn }
    • 最終ラウンド終了時に合計点が最も高い人の勝ちです。
poker-tip = 振り直し2回でポーカーの役を作ろう。
poker-tip-low = スリーカード30 · フルハウス35 · フォーカード40
poker-tip-high = ストレート45 · ファイブカード50 · ペアは合計
poker-five = ファイブカード
poker-straight = ストレート
poker-four = フォーカード
poker-full-house = フルハウス
poker-three = スリーカード
poker-pair = { $face }のペア
poker-two-pairs = ツーペア（{ $face }のペアで得点）
poker-low-pair = { $face }のペア（{ $high }の方が高得点）
poker-low-pairs = ツーペア（{ $high }の方が高得点）
poker-no-pair = 役なし（{ $high }で得点）
poker-hand-points = { $hand }：**{ $points }**点
rerolls-left = 振り直し残り{ $count }回
hold-none = タップでキープして、振り直そう。
hold-some = 振り直すのは残り{ $count }個。
hold-all = 5個すべてキープ中。
poker-best = 最高の役：{ $points }点
race = レース
race-summary = サイコロ1個でゴールまで競争
race-rules =
    • サイコロを1個振り、出た数だけ進みます。18マス先のゴールに先に到達するか通過した人の勝ちです。
    • 全員が6ターン終えても誰もゴールしなければ引き分けです。
    • 止まったマスで得点が入りますが、勝敗には影響しません。
    • マスの得点はスタートから順に `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13` です。
race-terms = 先にゴールで勝利
race-subtitle = ターン{ $turn }/{ $turns }
race-tip = 振って進もう。先にゴールすれば勝ち。
race-points-tip = 得点はおまけ。勝敗はゴールで決定
race-steps = { $dice } { $count }マス
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · あと**{ $steps }**マス · { $points }
}
race-out-of-turns = 6ターンで誰もゴールできませんでした。
race-best = 最高得点：{ $points }点
race-unsolved = レースには選択の余地がなく、すべて運で決まります。
guess = 数当てゲーム
guess-summary = 秘密の数を先に当てよう
guess-rules =
    • 1から200までの秘密の数が1つあります。誰でもいつでも回答できます。
    • ヒントがオフでなければ、外れたときに正解がもっと大きいか小さいかがわかります。
    • 当てた人の勝ちです。ランキングには、他の人も回答した場合のみ記録されます。
guess-form = 予想する数（1〜200）
guess-range = 🔢 { $low }〜{ $high }
guess-tip = 誰でも回答OK。先に当てた人の勝ち。
guess-tip-no-hints = 誰でも回答OK。ヒントはなし。
guess-too-low = もっと大きい ⬆️
guess-too-high = もっと小さい ⬇️
guess-miss = はずれ
guess-out-of-range = 範囲外
guess-correct = 正解
guess-revealed = 正解は**{ $number }**でした。
guess-best = 最少回答数：{ $count }回
guess-unsolved = 数当てゲームには手番がないので、分析する手もありません。
