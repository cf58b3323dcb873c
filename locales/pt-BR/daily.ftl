share-right = { $share } certas
explain-days-won = Dias vencidos, depois a taxa de acertos
