button-next-puzzle = 다음
puzzle-type-a-number = 답의 번호를 입력하세요. '규칙'을 입력하면 게임 규칙이 나와요.
