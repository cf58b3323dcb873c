# Model-written, and not yet reviewed by a native speaker.

pig = Pig
pig-summary = Zar at ya da 1 gelmeden dur
-pig-turn =
    • Sıran gelince iki zarı cesaretin yettiğince at. Gelen sayılar el toplamına eklenir.
    • **Tek 1** el toplamını yakar. **Hep yek** (iki 1) bütün puanını da yakar. İkisinde de sıran biter.
pig-rules =
    { -pig-turn }
    • El toplamını kasaya koymak için **Dur**. Kasasında hedefe ilk ulaşan kazanır.
    • Tek zarlı Pig'de bir zar atarsın ve 1 yalnızca el toplamını yakar.
pig-terms = { $count ->
    [1] Hedef { $target }, tek zar
   *[other] Hedef { $target }, iki zar
}
pig-subtitle = { $count ->
    [1] tek zar, hedef { $target }
   *[other] hedef { $target }
}
pig-tip = { $count ->
    [1] 1 gelip el yanmadan dur, puanı kasaya koy.
   *[other] Tek 1, eli yakar. İki 1, her şeyi yakar.
}
pig-bust = { $lost ->
    [0] { $dice } Yandı!
   *[other] { $dice } Yandı! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Yandı!
   *[other] { $dice } Hepsi gitti! −{ $lost }
}
pig-banked = 💰 Kasaya { $points }
pig-passed = Pas geçildi
pig-hold-makes = Yine at ya da **{ $points }** puanda dur.
pig-named-hold-makes = **{ $name }**, zar at ya da **{ $points }** puanda dur.
pig-hold-wins = Dur ve kazan!
pig-named-hold-wins = **{ $name }**, dur ve kazan!
pig-recap-banked = { $name } kasaya **{ $points }** koydu
pig-recap-bust = { $name } yandı
pig-recap-wiped = { $name } hepsini kaybetti
pig-best = Tek seferde en çok: { $points }
pig-unsolved = Pig'de en iyi hamleyi yalnızca iki oyuncu için biliyorum, o yüzden bu oyunun analizi yok.
quispe = Quispe
quispe-summary = İki zar; 1 ile 2, 1000 puan
-quispe-scores =
    • 1 ile 2 Quispe olur ve **1000** puan getirir. Çift, zardaki sayının **100** katını getirir.
    • Gerisi, ilk zar başta olmak üzere sayı gibi okunur: 6 1 **61**, 1 6 ise **16** eder.
quispe-rules =
    • Her tur herkese iki zar atılır. Sonra herkes sırayla bir zarı tekrar atar ya da ikisini de tutar.
    { -quispe-scores }
    • En yüksek toplam kazanır. Tur sayısı belirlemediysen Bilgisayara karşı istediğinde bitirirsin.
quispe-open-ended = İstediğinde bitir
quispe-cry = Quispe!
quispe-tip = 1 ile 2: 1000 · çift: 100 × zardaki sayı
quispe-tip-number = Gerisi sayı gibi okunur: önce 6, sonra 1 = 61
quispe-decide = Bir zarı tekrar at ya da ikisini tut.
quispe-named-decide = **{ $name }**, bir zarı tekrar at ya da tut.
quispe-another = Bir tur daha?
quispe-open-round = { $round }. tur için at. En yüksek puan kazanır.
quispe-anyone-opens = { $round }. tur için herkes atabilir.
quispe-feats = Quispe sayısı: { $count }
quispe-best = En iyi tur: { $points }
poker = Zar pokeri
poker-summary = Beş zar, en iyi el kazanır
-poker-turn =
    • Beş zar at. Beğendiklerini tut, kalanları en çok iki kez tekrar at. En iyi elin puanlanır.
    • Beşli **50**, kent **45**, kare **40**, ful **35**, üçlü **30**.
    • Daha düşük ellerde aynı sayıdaki zarların en büyük toplamı sayılır: çift 4, **8** puan eder.
poker-rules =
    { -poker-turn }
    • Son turdan sonra en yüksek toplam kazanır.
poker-tip = İki tekrar hakkıyla bir poker eli yap.
poker-tip-low = Üçlü 30 · ful 35 · kare 40
poker-tip-high = Kent 45 · beşli 50 · çift, toplamı kadar
poker-five = Beşli
poker-straight = Kent
poker-four = Kare
poker-full-house = Ful
poker-three = Üçlü
poker-pair = Çift { $face }
poker-two-pairs = İki çift; çift { $face } sayılır
poker-low-pair = Çift { $face }; tek { $high } daha çok eder
poker-low-pairs = İki çift; tek { $high } daha çok eder
poker-no-pair = Çift yok; { $high } sayılır
poker-hand-points = { $hand }: **{ $points }** puan
rerolls-left = { $count ->
    [0] Tekrar hakkı kalmadı
   *[other] { $count } tekrar hakkı kaldı
}
hold-none = Tutacağın zarlara dokun, sonra tekrar at.
hold-some = Kalan { $count } zar tekrar atılacak.
hold-all = Beş zar da tutuluyor.
poker-best = En iyi el: { $points }
race = Yarış
race-summary = Tek zar, bayrağa ilk varan
race-rules =
    • Bir zar at ve o kadar kare ilerle. 18 adım ötedeki bayrağa ilk varan ya da onu geçen kazanır.
    • Altışar elden sonra kimse varamadıysa oyun berabere biter.
    • Geldiğin kare puan verir ama yarışı puanlar belirlemez.
    • Kareler baştan itibaren şu puanları verir: `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Bayrağa ilk varan
race-subtitle = el { $turn }/{ $turns }
race-tip = At ve ilerle. Bayrağa ilk varan kazanır.
race-points-tip = Puanlar eğlence için, kazandıran bayrak
race-steps = { $dice } { $count } adım
race-progress = { $steps ->
    [0] 🏁 · { $points }
   *[other] · **{ $steps }** adım kaldı · { $points }
}
race-out-of-turns = Altı elde kimse bayrağa varamadı.
race-best = En çok puan: { $points }
race-unsolved = Yarışta yapılacak seçim yok, her şey şans.
guess = Sayı Tahmini
guess-summary = Gizli sayıyı ilk sen bul
guess-rules =
    • 1 ile 200 arasında gizli bir sayı var. Herkes istediği an tahmin edebilir.
    • İpuçları kapalı değilse yanlış tahminden sonra yukarı ya da aşağı denir.
    • Bulan kazanır. Sıralamada sayılması için başka birinin de tahmin etmiş olması gerekir.
guess-form = Tahminin (1 ile 200 arası)
guess-range = 🔢 { $low }–{ $high } arası
guess-tip = Herkes tahmin edebilir. İlk bulan kazanır.
guess-tip-no-hints = Herkes tahmin edebilir, ipucu yok.
guess-too-low = düşük ⬆️
guess-too-high = yüksek ⬇️
guess-miss = tutmadı
guess-out-of-range = aralık dışı
guess-correct = doğru
guess-revealed = Gizli sayı: **{ $number }**.
guess-best = En az deneme: { $count }
guess-unsolved = Sayı Tahmini sırayla oynanmaz, o yüzden analiz edilecek hamle yok.
