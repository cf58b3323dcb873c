button-next-puzzle = 次へ
puzzle-type-a-number = 答えの番号を入力してください。'ルール' でゲームのルールを表示します。
