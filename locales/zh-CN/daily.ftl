share-right = 答对{ $share }
explain-days-won = 先比获胜天数，再比答对率
