# Model-written, and not yet reviewed by a native speaker.

run-heat = 제{ $heat }경기
run-heat-score = 제{ $heat }경기 내 점수: **{ $score }**
run-over = 🏁 내 점수: { $points }
run-heat-closed = 제{ $heat }경기가 끝났어요
run-waiting = ⏳ 다른 사람을 기다리는 중
run-still-playing = 아직 하는 중: { $names }
run-closes = 마감: { $when }
run-sealed = 복기와 증명은 모두가 끝난 뒤에 볼 수 있어요.
runs-of = { $name } 님의 경기
runs-pick-review = 복기할 경기를 고르세요.
runs-pick-proof = 주사위를 검증할 경기를 고르세요.
run-pig-terms = 5턴 동안 최대한 많이 모으세요.
run-pig-rules =
    { -pig-turn }
    • **멈추기**를 누르면 턴 점수를 확보해요. 5턴 동안 최대한 많이 모으세요.
run-quispe-rules =
    • 5라운드 동안 매번 주사위 2개를 굴려요. 하나를 리롤하거나 둘 다 유지하세요.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • 족보를 5번 만들어 합계를 최대한 높이세요.
run-yacht-rules =
    { -yacht-turn }
    • 점수표 한 장을 모두 채워 합계를 최대한 높이세요.
run-pig-moment = ✨ 최고의 턴: { $names } ({ $points }점)
run-quispe-moment = ✨ 최고의 주사위: { $names } ({ $points }점)
run-poker-moment = ✨ 최고의 족보: { $names } ({ $points }점)
run-yacht-moment = ✨ 최고의 칸: { $names } ({ $points }점)
button-play = 플레이
button-play-heat = 제{ $heat }경기 플레이
button-results = 결과
button-my-place = 내 순위
tournament = 대회
tournament-intro = 모두 같은 주사위로, 차례를 기다리지 않고 겨뤄요. 한 명을 이길 때마다 승점 1점.
tournament-rules =
    • 경기마다 모두 같은 주사위로 각자 플레이해요. 한 경기는 { $time } 동안, 또는 모두 마칠 때까지 열려요.
    • 경기에서 한 명을 이길 때마다 승점 1점, 비기면 0.5점을 받아요.
    • 승점이 가장 많으면 우승해요. 같으면 총점, 그다음은 속도로 가려요.
    • 한 경기를 놓치면 플레이를 다시 누를 때까지 대회는 나를 기다리지 않고 진행돼요. 나가면 남은 모든 사람보다 순위가 낮아져요.
tournament-lobby = 참가자 **{ $count }**명 · 총 **{ $heats }**경기
tournament-starts = { $name } 님이 시작을 누르면 시작
tournament-heat = 제{ $heat }경기 (총 { $heats }경기)
tournament-progress = 완료: **{ $count }**/{ $total }명
tournament-heat-closes = 경기당 { $time } · 마감: { $when }
tournament-paused = 누군가 플레이를 누를 때까지 타이머가 멈춰요
tournament-standings = 제{ $heat }경기 후 순위
tournament-points = 승점 **{ $points }**
tournament-score = 점수 { $score }
tournament-stopped-it = 중단함
tournament-ping = 제{ $heat }경기가 열렸어요(총 { $heats }경기). 플레이를 누르세요: { $link }
tournament-heat-winner = 🏁 제{ $heat }경기 1위: { $names } ({ $score }점)
tournament-climb = 📈 { $name } 님이 { $from }위에서 { $to }위로 올랐어요
tournament-winner = 🏆 대회 우승: { $names }
tournament-no-winner = 대회가 우승자 없이 끝났어요.
tournament-by-score = 승점이 같아서 총점으로 가렸어요.
tournament-by-time = 승점과 총점이 같아서 속도로 가렸어요.
tournament-cut-short = 일찍 끝나서 그때까지의 순위로 확정됐어요.
tournament-accurate = 🎯 최고 정확도: { $names } · { $accuracy }
tournament-your-place = 내 순위: { $count }명 중 **{ $place }**위 · 승점 **{ $points }**
tournament-no-places-yet = 순위는 첫 경기가 끝나면 나와요.
tournament-you-left = 대회에서 나왔어요. 이제 대회는 나를 기다리지 않고, 내 순위는 남은 모든 사람보다 낮아져요. 플레이를 누르면 돌아올 수 있어요.
tournament-joined-late = 참가했어요! 다음 경기부터 출전해요.
tournaments-won = 🏆 대회 우승: **{ $count }**회
leaderboard-podiums = 입상 { $count }회
explain-podiums = 우승 횟수, 그다음은 3위 안에 든 횟수 순
tournament-left-by = { $name } 님이 대회에서 나갔어요.
tournament-ask-call-off = 대회를 닫을까요? 참가자 모두에게 적용돼요.
tournament-ask-end = 대회 전체를 여기서 끝낼까요? 지금 순위로 확정되고 **본인은 최하위가 돼요**. 다른 사람이 계속하게 하려면 나가기를 누르세요.
tournament-ask-end-or-void = 대회를 중단할까요? 지금 순위로 끝내거나, 우승자 없이 무효로 할 수 있어요.
tournament-ask-leave = 한 명만 남게 되어 **그 사람이 1위가 돼요**. 그래도 나갈까요?
button-call-off = 대회 닫기
button-end-now = 끝내기
button-void = 무효 처리
tournament-ended-by = { $name } 님이 대회를 일찍 끝냈어요.
tournament-voided-by = { $name } 님이 대회를 취소해서 우승자는 없어요.
refusal-may-not-stop-tournament = 대회를 연 사람이나 메시지 관리 권한이 있는 사람만 중단할 수 있어요.
refusal-next-heat = 다음 경기부터 출전해요.
refusal-nothing-left-to-play = 더 플레이할 경기가 없어요. 자리를 떠도 순위는 유지돼요.
refusal-tournament-full = 대회 정원 { $count }명이 다 찼어요.
refusal-tournament-running = 이 채널에는 이미 대회가 열려 있어요.
refusal-tournament-needs-server = 대회는 서버 채널에서만 열 수 있어요.
refusal-tournament-too-few = 대회에는 2명 이상 필요해요. 참가자를 기다려 주세요.
command-tournament = 모두 같은 주사위로, 최대 100명
option-tournament-game = 플레이할 게임 (피그)
option-heats = 경기 수 (3, 요트는 1)
