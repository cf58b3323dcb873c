share-right = { $share } dobrze
explain-days-won = Wygrane dni, potem % dobrych odpowiedzi
