# Model-written, and not yet reviewed by a native speaker.

yacht = 요트
yacht-summary = 주사위 5개로 점수표 채우기
-yacht-turn =
    • 주사위 5개를 굴려요. 마음에 드는 것은 고정하고 나머지는 두 번까지 리롤(다시 굴리기)해요.
    • 그다음 12칸 중 하나에 점수를 기록해요. 각 칸은 한 번만 쓸 수 있고, 조건에 맞지 않으면 0점이에요.
    • **에이스**(1)부터 **식스**(6)까지는 그 눈의 합이 점수예요. 이 여섯 칸에서 63점을 채우면 보너스 **35**점을 받아요.
    • **초이스**는 어떤 눈이든 모두 더해요. **포카드**와 **풀하우스**(같은 눈 3개와 2개, 또는 5개)도 5개를 모두 더해요.
    • **S. 스트레이트**(4개 연속)는 **15**점, **L. 스트레이트**(5개 연속)는 **30**점, **요트**(같은 눈 5개)는 **50**점이에요.
yacht-rules =
    { -yacht-turn }
    • 12라운드가 끝났을 때 총점이 가장 높으면 승리해요.
yacht-feats = 요트: { $count }회
yacht-best = 최고 점수: { $points }점
box-ones = 에이스
box-twos = 듀스
box-threes = 트레이
box-fours = 포
box-fives = 파이브
box-sixes = 식스
box-choice = 초이스
box-four-of-a-kind = 포카드
box-full-house = 풀하우스
box-small-straight = S. 스트레이트
box-large-straight = L. 스트레이트
box-yacht = 요트
box-bonus = 보너스
sheet-player = 플레이어
yacht-menu = 점수를 기록할 칸 고르기
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $name }: { $points }점에 보너스 { $bonus }점까지!
yacht-offer-zero = ❌ { $name } 칸 버리기 (0점)
box-takes-face = 눈이 { $face }인 주사위의 합, 보너스에 반영
box-takes-choice = 어떤 눈이든 5개의 합
box-takes-four-of-a-kind = 같은 눈 4개: 주사위 5개의 합
box-takes-full-house = 같은 눈 3개와 2개: 주사위 5개의 합
box-takes-small-straight = 2 3 4 5처럼 4개 연속: 15점
box-takes-large-straight = 2 3 4 5 6처럼 5개 연속: 30점
box-takes-yacht = 같은 눈 5개: 50점
yacht-tip = 칸마다 한 번씩 기록! 최고 총점이 승리.
yacht-hold-or-score = 주사위를 눌러 고정하거나 칸을 고르세요.
yacht-pick-a-box = 메뉴에서 칸을 고르세요.
yacht-in-hand = ⛵ 같은 눈 5개, 요트예요!
yacht-moment = ⛵ { $name } 요트 달성! +{ $points }
yacht-bonus-moment = 🎉 { $name } 보너스 획득! +{ $points }
yacht-bonus-progress = ↳ **{ $points }**/{ $target }점 · 채우면 보너스 { $bonus }점
yacht-bonus-earned = ↳ 보너스 획득: **{ $bonus }**점 🎉
yacht-bonus-missed = ↳ 보너스는 이제 받을 수 없어요
yacht-won-on = 승자가 가장 크게 앞선 칸: { $boxes }
yacht-all-open = 모든 칸이 비어 있음
yacht-open = 빈칸: { $boxes }
yacht-open-except = { $boxes } 빼고 모두 빈칸
yacht-bonus-needs = 보너스까지 { $points }점 남음
yacht-score = { $name } 칸에 { $points }점 기록
yacht-zero = { $name } 칸 버리기
yacht-played-score = { $name } 칸에 { $points }점을 기록했어요.
yacht-played-zero = { $name } 칸을 버렸어요.
yacht-better-score = { $name } 칸에 { $points }점을 기록하는 게 더 나았어요
yacht-better-zero = { $name } 칸을 버리는 게 더 나았어요
yacht-why = 최선의 선택이면 이번 턴에서 { $now }점, 남는 칸에서 { $later }점 차이가 나요.
yacht-why-with-bonus = 최선의 선택이면 이번 턴에서 { $now }점, 남는 칸에서 { $later }점, 보너스에서 { $bonus }점 차이가 나요.
ask-yacht = 리롤 { $count }번 남음. 어떻게 할까요 ('1 3 4'처럼 위치를 입력해 리롤, 칸의 키를 입력해 기록, 'sheet' 점수표, 'q' 게임 종료)?
ask-yacht-box = 어느 칸에 기록할까요 (칸의 키를 입력해 기록, 'sheet' 점수표, 'q' 게임 종료)?
told-yacht-scored = { $player }: { $dice }, { $name } 칸에 **{ $points }**점을 기록했어요.
