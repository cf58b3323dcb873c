share-right = { $share } bien
explain-days-won = Días ganados, luego el % de aciertos
