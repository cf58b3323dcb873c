share-right = 정답률 { $share }
explain-days-won = 우승한 날 수, 같으면 정답률 순
