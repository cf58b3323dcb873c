# Model-written, and not yet reviewed by a native speaker.

ask-name = 이름이 뭐예요?
ask-pig = 어떻게 할까요 ('q' 게임 종료, 'r' 굴리기, 'h' 멈추기)?
ask-roll = 어떻게 할까요 ('r' 굴리기, 'q' 게임 종료)?
ask-quispe = 어떻게 할까요 ('1' 첫 번째 리롤, '2' 두 번째 리롤, '3' 유지, 'q' 게임 종료)?
ask-another-round = 한 라운드 더 할까요 ('1' 계속, '2' 그만)?
ask-poker = 리롤 { $count }번 남음. 어떻게 할까요 ('1 3 4'처럼 위치를 입력해 리롤, 'k' 점수 확정, 'q' 게임 종료)?
ask-guess = 몇일까요 (1~200, 'q' 게임 종료)?
ask-joiners = 또 누가 하나요 (이름 또는 'computer', 비워 두면 시작, 'q' 게임 종료)?
ask-next = 다음은요 (/pig, /help 같은 명령어, 'q' 나가기)?
ask-next-or = 다음은요 ({ $keys }, /pig, /help 같은 명령어, 'q' 나가기)?
ask-next-or-die = 다음은요 (리롤할 주사위 위치, /pig, /help 같은 명령어, 'q' 나가기)?
ask-answer = 어느 것을 고를까요 (1~{ $count }, /pig, /help 같은 명령어, 'q' 나가기)?
greeting = 안녕하세요, { $name } 님.
goodbye = 또 만나요.
leftover = 지난 게임이 끝나지 않은 채 남아 있어 지금 종료해요.
bad-handicap = { $option } 값이 잘못됐어요. 양의 정수여야 해요. 기본 { $option } 값을 적용해요.
file-saved = 저장됨: { $file }
file-not-saved = { $file } 파일을 여기에 저장하지 못했어요: { $error }
told-game = 게임 { $id }
told-turn = 이제 { $name } 차례예요...
told-round = { $round }라운드
told-scores = 점수: { $scores }
told-you-rolled = 내 주사위: { $dice }
told-rolled = { $name }의 주사위: { $dice }
told-wins = { $name } 승리!
told-draw = 무승부예요: { $names }.
told-pig-total = 턴 점수: { $total }
told-pig-bust = { $lost ->
    [0] 1이 나와 턴이 끝났어요.
   *[other] 1이 나왔어요! 턴 점수 { $lost }점을 잃었어요.
}
told-pig-two-ones = { $lost ->
    [0] 1이 둘 나와 턴이 끝났어요.
   *[other] 1이 둘 나왔어요! { $lost }점을 모두 잃었어요.
}
told-pig-you-held = 멈추고 **{ $points }**점을 확보했어요.
told-pig-held = { $name }: 멈추고 **{ $points }**점을 확보했어요.
told-quispe-you-rolled = 내 주사위: { $dice }, **{ $points }**점.
told-quispe-rolled = { $name }의 주사위: { $dice }, **{ $points }**점.
told-quispe-you-rerolled = 하나를 리롤했어요: { $dice }, **{ $points }**점.
told-quispe-rerolled = { $name }, 하나 리롤: { $dice }, **{ $points }**점.
told-quispe-you-kept = 유지했어요: { $dice }, **{ $points }**점.
told-quispe-kept = { $name }, 둘 다 유지: { $dice }, **{ $points }**점.
told-you-rerolled = { $count }개를 리롤했어요: { $dice }
told-rerolled = { $name }, { $count }개 리롤: { $dice }
told-poker-you-scored = **{ $points }**점을 얻었어요.
told-poker-scored = { $name }: **{ $points }**점을 얻었어요.
told-race-box = 이 칸은 **{ $points }**점이에요.
told-race-end = 깃발에 도착했어요.
told-guessed = { $name }의 추측: **{ $guess }**
told-guess-out-of-range = 범위를 벗어났어요. 1부터 200 사이의 숫자를 고르세요.
told-guess-miss = 정답이 아니에요.
told-guess-higher = 정답이 아니에요. 더 큰 수예요.
told-guess-lower = 정답이 아니에요. 더 작은 수예요.
told-guess-correct = 축하해요! 정답이에요!
told-guess-range = 정답은 **{ $low }**부터 **{ $high }** 사이에 있어요.
told-guess-tries = { $count }번 만에 맞혔어요.
did-you-mean = 없는 명령어예요. 혹시 { $command } 명령어를 찾으세요?
help-at-prompt = 입력할 때는 언제든 /board, /stats 같은 명령어나 'help'도 쓸 수 있어요.
hint-keys = 최선의 선택을 하려면 '{ $keys }' 키를 입력하세요.
hint-at-prompt = 선택할 때 'hint'를 입력하면 최선의 선택을 알려 줘요.
