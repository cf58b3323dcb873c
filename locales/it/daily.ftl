share-right = { $share } giuste
explain-days-won = Giorni vinti, poi % di risposte giuste
