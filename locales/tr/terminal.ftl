# Model-written, and not yet reviewed by a native speaker.

ask-name = Adın ne?
ask-pig = Ne yapmak istersin ('q' oyundan çık, 'r' zar at, 'h' dur)?
ask-roll = Ne yapmak istersin ('r' zar at, 'q' oyundan çık)?
ask-quispe = Ne yapmak istersin ('1' ilkini tekrar at, '2' ikinciyi tekrar at, '3' tut, 'q' oyundan çık)?
ask-another-round = Bir tur daha mı ('1' devam, '2' bitir)?
ask-poker = { $count } tekrar hakkı kaldı (tekrar atmak için '1 3 4' gibi zar sıraları, 'k' yeter, 'q' oyundan çık)?
ask-guess = Tahminin ne (1 ile 200 arası, 'q' oyundan çık)?
ask-joiners = Başka kim oynuyor (bir ad, 'computer', başlamak için boş bırak, 'q' oyundan çık)?
ask-next = Sırada ne var (/pig ya da /help gibi bir komut, 'q' çık)?
ask-next-or = Sırada ne var ({ $keys }, /pig ya da /help gibi bir komut, 'q' çık)?
ask-next-or-die = Sırada ne var (tekrar atılacak zarın sırası, /pig ya da /help gibi bir komut, 'q' çık)?
ask-answer = Hangi hamle (1 ile { $count } arası, /pig ya da /help gibi bir komut, 'q' çık)?
greeting = Selam, { $name }.
goodbye = Görüşmek üzere.
leftover = Son oyun yarım kalmıştı, o yüzden şimdi bitiyor.
bad-handicap = { $option } geçersiz. Pozitif tam sayı olmalı. Varsayılan { $option } değeri kullanılıyor.
file-saved = Kaydedildi: { $file }
file-not-saved = { $file } buraya kaydedilemedi: { $error }
told-game = Oyun { $id }
told-turn = Şimdi { $name } oynuyor...
told-round = Tur { $round }
told-scores = Skor: { $scores }
told-you-rolled = Attığın zar: { $dice }
told-rolled = { $name } attı: { $dice }
told-wins = { $name } kazandı!
told-draw = Berabere: { $names }.
told-pig-total = El toplamı: { $total }
told-pig-bust = { $lost ->
    [0] 1 geldi, el bitti.
   *[other] 1 geldi! Eldeki { $lost } puan yandı.
}
told-pig-two-ones = { $lost ->
    [0] İki 1 geldi, el bitti.
   *[other] İki 1 geldi! { $lost } puanın hepsi yandı.
}
told-pig-you-held = Durdun ve kasaya **{ $points }** koydun.
told-pig-held = { $name } durdu ve kasaya **{ $points }** koydu.
told-quispe-you-rolled = Attığın zar: { $dice }, **{ $points }** puan.
told-quispe-rolled = { $name } attı: { $dice }, **{ $points }** puan.
told-quispe-you-rerolled = Bir zarı tekrar attın: { $dice }, **{ $points }** puan.
told-quispe-rerolled = { $name } bir zarı tekrar attı: { $dice }, **{ $points }** puan.
told-quispe-you-kept = Tuttun: { $dice }, **{ $points }** puan.
told-quispe-kept = { $name } tuttu: { $dice }, **{ $points }** puan.
told-you-rerolled = { $count } zarı tekrar attın: { $dice }
told-rerolled = { $name }, { $count } zarı tekrar attı: { $dice }
told-poker-you-scored = **{ $points }** puan aldın.
told-poker-scored = { $name }, **{ $points }** puan aldı.
told-race-box = Bu kare **{ $points }** puan veriyor.
told-race-end = Bayrağa varıldı.
told-guessed = { $name } tahmin etti: **{ $guess }**.
told-guess-out-of-range = Tahminin aralık dışında. 1 ile 200 arasında bir sayı seç.
told-guess-miss = Sayı bu değil.
told-guess-higher = Sayı bu değil. Yukarı çık.
told-guess-lower = Sayı bu değil. Aşağı in.
told-guess-correct = Tebrikler! Doğru bildin!
told-guess-range = Sayı **{ $low }** ile **{ $high }** arasında.
told-guess-tries = { $count } denemede bildin.
did-you-mean = Böyle bir komut yok. Şunu mu demek istedin: { $command }?
help-at-prompt = Her soruda /board ya da /stats gibi bir komut veya 'help' de yazabilirsin.
hint-keys = En iyi hamle için '{ $keys }' yaz.
hint-at-prompt = Seçim yapman gerektiğinde 'hint' en iyi hamleyi gösterir.
