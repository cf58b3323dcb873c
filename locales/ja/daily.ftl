share-right = 正解率{ $share }
explain-days-won = 勝った日数、同数なら正解率の順
