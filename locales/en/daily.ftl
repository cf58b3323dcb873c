# $share (Text)
share-right = { $share } right
explain-days-won = Days won, then the share of right answers
