share-right = { $share } justes
explain-days-won = Jours gagnés, puis taux de réussite
