# Model-written, and not yet reviewed by a native speaker.

puzzle-you = 나
puzzle-rival = 상대
button-next-puzzle = 다음
puzzle-you-first = 이번 라운드에서 상대는 내 다음 차례예요.
puzzle-you-last = 이번 라운드에서 상대는 차례를 마쳤어요.
puzzle-points-to-come = 이 점수표에서 앞으로 얻을 평균 점수
puzzle-type-a-number = 답의 번호를 입력하세요. '규칙'을 입력하면 게임 규칙이 나와요.
puzzle-after-game = 이 게임을 먼저 끝내거나 'q'를 입력해 나가세요.
puzzle-tally = 지금까지 { $count }문제 중 { $solved }문제 정답
puzzle-run = { $count }연속 정답
puzzle-gone = 그 퍼즐은 새 퍼즐로 바뀌었어요.
stats-puzzles = 🧩 **퍼즐** · 정답률 { $share } · 최장 { $count }연속
command-puzzle = 최선의 선택 찾기
option-puzzle-game = 퍼즐을 풀 게임 (전체)
