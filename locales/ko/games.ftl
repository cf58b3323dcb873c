# Model-written, and not yet reviewed by a native speaker.

pig = 피그
pig-summary = 1이 나오기 전에 멈추세요
-pig-turn =
    • 내 차례에 주사위 2개를 원하는 만큼 굴려요. 눈의 합이 턴 점수에 더해져요.
    • **1이 하나** 나오면 턴 점수를, **1이 둘** 나오면 총점까지 잃어요. 어느 쪽이든 턴이 끝나요.
pig-rules =
    { -pig-turn }
    • **멈추기**를 누르면 턴 점수를 확보해요. 목표 점수를 먼저 확보하면 승리해요.
    • 주사위 1개로 하는 피그에서는 1이 나와도 턴 점수만 잃어요.
pig-terms = { $count ->
    [1] { $target }점 내기, 주사위 1개
   *[other] { $target }점 내기, 주사위 2개
}
pig-subtitle = { $count ->
    [1] 주사위 1개, { $target }점 내기
   *[other] { $target }점 내기
}
pig-tip = { $count ->
    [1] 1이 나오기 전에 멈춰 점수를 챙기세요.
   *[other] 1이 하나면 턴 점수, 둘이면 전부 잃어요.
}
pig-bust = { $lost ->
    [0] { $dice } 꽝!
   *[other] { $dice } 꽝! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } 꽝!
   *[other] { $dice } 파산! −{ $lost }
}
pig-banked = 💰 { $points }점 확보
pig-passed = 턴 넘김
pig-hold-makes = 더 굴릴까요? 멈추면 총 **{ $points }**점.
pig-named-hold-makes = **{ $name }** 차례 · 멈추면 총 **{ $points }**점
pig-hold-wins = 멈추면 승리!
pig-named-hold-wins = **{ $name }** 차례 · 멈추면 승리!
pig-recap-banked = { $name } **{ $points }**점 확보
pig-recap-bust = { $name } 꽝
pig-recap-wiped = { $name } 파산
pig-best = 최고 턴 점수: { $points }점
pig-unsolved = 피그의 최선의 선택은 2인전에서만 알 수 있어서, 이 게임은 복기할 수 없어요.
quispe = 키스페
quispe-summary = 두 개 굴려 1과 2면 1000점
-quispe-scores =
    • 1과 2가 나오면 키스페로 **1000**점이에요. 더블은 눈의 **100**배예요.
    • 나머지는 첫 주사위부터 두 자리 수로 읽어요. 6 1은 **61**점, 1 6은 **16**점이에요.
quispe-rules =
    • 라운드마다 모두 주사위 2개를 굴려요. 그다음 차례대로 하나를 리롤(다시 굴리기)하거나 둘 다 유지해요.
    { -quispe-scores }
    • 총점이 가장 높으면 승리해요. 컴퓨터전은 라운드 수를 정하지 않았다면 언제든 끝낼 수 있어요.
quispe-open-ended = 원할 때 종료
quispe-cry = 키스페!
quispe-tip = 1과 2는 1000점 · 더블은 눈 × 100
quispe-tip-number = 나머지는 두 자리 수: 6 다음 1이면 61
quispe-decide = 하나를 리롤하거나 둘 다 유지하세요.
quispe-named-decide = **{ $name }** 차례 · 하나 리롤 또는 유지
quispe-another = 한 라운드 더?
quispe-open-round = 굴리면 { $round }라운드 시작. 최고점이 승리!
quispe-anyone-opens = 누구든 굴리면 { $round }라운드 시작.
quispe-feats = 키스페: { $count }회
quispe-best = 최고 라운드 점수: { $points }점
poker = 포커 다이스
poker-summary = 주사위 5개로 족보 대결
-poker-turn =
    • 주사위 5개를 굴려요. 마음에 드는 것은 고정하고 나머지는 두 번까지 리롤(다시 굴리기)해요. 가장 높은 족보가 점수가 돼요.
    • 파이브 카드 **50**, 스트레이트 **45**, 포카드 **40**, 풀하우스 **35**, 트리플 **30**.
    • 그 외에는 같은 눈의 합 중 가장 큰 값이 점수예요. 4 원페어는 **8**점이에요.
poker-rules =
    { -poker-turn }
    • 마지막 라운드가 끝났을 때 총점이 가장 높으면 승리해요.
poker-tip = 리롤 2번으로 포커 족보를 만드세요.
poker-tip-low = 트리플 30 · 풀하우스 35 · 포카드 40
poker-tip-high = 스트레이트 45 · 파이브 카드 50 · 페어는 합산
poker-five = 파이브 카드
poker-straight = 스트레이트
poker-four = 포카드
poker-full-house = 풀하우스
poker-three = 트리플
poker-pair = { $face } 원페어
poker-two-pairs = 투페어 ({ $face } 페어로 득점)
poker-low-pair = { $face } 원페어 ({ $high } 하나가 더 높음)
poker-low-pairs = 투페어 ({ $high } 하나가 더 높음)
poker-no-pair = 노페어 ({ $high } 하나로 득점)
poker-hand-points = { $hand }: **{ $points }**점
rerolls-left = { $count ->
    [0] 남은 리롤 없음
   *[other] 리롤 { $count }번 남음
}
hold-none = 주사위를 눌러 고정하고 리롤하세요.
hold-some = 리롤하면 나머지 { $count }개를 굴려요.
hold-all = 5개 모두 고정했어요.
poker-best = 최고 족보: { $points }점
race = 레이스
race-summary = 주사위 하나로 깃발까지 경주
race-rules =
    • 주사위 하나를 굴려 나온 만큼 이동해요. 18칸 앞의 깃발에 먼저 닿거나 지나가면 승리해요.
    • 각자 6턴이 지나도 아무도 도착하지 못하면 무승부예요.
    • 멈춘 칸에서 점수를 얻지만, 승패와는 상관없어요.
    • 칸별 점수는 출발점부터 차례로 `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`점이에요.
race-terms = 깃발까지 선착순
race-subtitle = { $turn }/{ $turns }턴
race-tip = 굴려서 이동! 깃발에 먼저 닿으면 승리.
race-points-tip = 점수는 재미일 뿐, 승부는 깃발로 결정
race-steps = { $dice } { $count }칸
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · **{ $steps }**칸 남음 · { $points }
}
race-out-of-turns = 6턴 안에 아무도 도착하지 못했어요.
race-best = 최고 점수: { $points }점
race-unsolved = 레이스에는 선택이 없어서 전부 운이에요.
guess = 숫자 맞히기
guess-summary = 비밀 숫자를 먼저 맞히세요
guess-rules =
    • 1부터 200 사이에 비밀 숫자가 하나 있어요. 누구나 언제든 추측할 수 있어요.
    • 힌트를 끄지 않았다면, 틀릴 때마다 업인지 다운인지 알려 줘요.
    • 맞힌 사람이 승리해요. 다른 사람도 추측했을 때만 순위표에 반영돼요.
guess-form = 추측할 숫자 (1~200)
guess-range = 🔢 { $low }~{ $high }
guess-tip = 누구나 도전! 먼저 맞히면 승리.
guess-tip-no-hints = 누구나 도전! 힌트는 없어요.
guess-too-low = 업 ⬆️
guess-too-high = 다운 ⬇️
guess-miss = 땡
guess-out-of-range = 범위 밖
guess-correct = 정답
guess-revealed = 정답은 **{ $number }**!
guess-best = 최소 시도: { $count }회
guess-unsolved = 숫자 맞히기는 턴이 없어서 복기할 선택도 없어요.
