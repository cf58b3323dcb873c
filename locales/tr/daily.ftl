share-right = { $share } doğru
explain-days-won = Önce kazanılan gün, sonra doğru oranı
