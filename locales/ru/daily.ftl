share-right = { $share } верно
explain-days-won = Победы, затем доля верных ответов
