share-right = { $share } richtig
explain-days-won = Tagessiege, dann die Trefferquote
