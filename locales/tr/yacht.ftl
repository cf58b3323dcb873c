# Model-written, and not yet reviewed by a native speaker.

yacht = Yacht
yacht-summary = Beş zar ve bir puan tablosu
-yacht-turn =
    • Beş zar at. Beğendiklerini tut, kalanları en çok iki kez tekrar at.
    • Sonra zarları 12 hanenden birine yaz. Her hane bir kez kullanılır; haneye uymayan zarlar 0 puan getirir.
    • **Birler** ile **Altılar** arasındaki hanelerde o sayıyı gösteren zarlar toplanır. Bu altı hanede 63 puana ulaşırsan **35** bonus alırsın.
    • **Şans** hanesinde ne gelirse toplanır. **Kare** ve **Ful** (üçlü ile çift ya da beşi aynı) beş zarın toplamını getirir.
    • **Küçük kent** (dört ardışık) **15**, **Büyük kent** (beş ardışık) **30**, **Yacht** (beşi aynı) **50** puandır.
yacht-rules =
    { -yacht-turn }
    • 12 turdan sonra en yüksek toplam kazanır.
yacht-feats = Yacht sayısı: { $count }
yacht-best = En yüksek puan: { $points }
box-ones = Birler
box-twos = İkiler
box-threes = Üçler
box-fours = Dörtler
box-fives = Beşler
box-sixes = Altılar
box-choice = Şans
box-four-of-a-kind = Kare
box-full-house = Ful
box-small-straight = Küçük kent
box-large-straight = Büyük kent
box-yacht = Yacht
box-bonus = Bonus
sheet-player = Oyuncu
yacht-menu = Bu zarları bir haneye yaz
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $name }: { $points } puan, üstüne { $bonus } bonus!
yacht-offer-zero = ❌ { $name } hanesini çiz (puan yok)
box-takes-face = { $face } gelen zarları toplar, bonusa sayılır
box-takes-choice = Ne gelirse gelsin beş zarın toplamı
box-takes-four-of-a-kind = Dördü aynı: beş zarın toplamı
box-takes-full-house = Bir üçlü ve bir çift: beş zarın toplamı
box-takes-small-straight = Dört ardışık, örneğin 2 3 4 5: 15 puan
box-takes-large-straight = Beş ardışık, örneğin 2 3 4 5 6: 30 puan
box-takes-yacht = Beşi aynı: 50 puan
yacht-tip = Her hane bir kez. En yüksek toplam kazanır.
yacht-hold-or-score = Tutacağın zarlara dokun ya da hane seç.
yacht-pick-a-box = Menüden bir hane seç.
yacht-in-hand = ⛵ Beşi de aynı: işte Yacht!
yacht-moment = ⛵ { $name }, Yacht yaptı! +{ $points }
yacht-bonus-moment = 🎉 { $name } bonusu aldı! +{ $points }
yacht-bonus-progress = ↳ { $bonus } puanlık bonus için **{ $points }**/{ $target }
yacht-bonus-earned = ↳ Bonus alındı: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ Bonusa artık ulaşılamaz
yacht-won-on = Kazananın en çok fark attığı yerler: { $boxes }
yacht-all-open = Bütün haneler boş
yacht-open = Boş: { $boxes }
yacht-open-except = { $boxes } dışında hepsi boş
yacht-bonus-needs = Bonusa { $points } puan kaldı
yacht-score = { $name } hanesine { $points } yaz
yacht-zero = { $name } hanesini çiz
yacht-played-score = { $name } hanesine { $points } yazdın.
yacht-played-zero = { $name } hanesini çizdin.
yacht-better-score = { $name } hanesine { $points } yazmak daha iyiydi
yacht-better-zero = { $name } hanesini çizmek daha iyiydi
yacht-why = En iyi hamlenin farkı: bu turda { $now }, boş bıraktığı hanelerden { $later } puan.
yacht-why-with-bonus = En iyi hamlenin farkı: bu turda { $now }, boş bıraktığı hanelerden { $later }, bonustan { $bonus } puan.
ask-yacht = { $count } tekrar hakkı kaldı (tekrar atmak için '1 3 4' gibi zar sıraları, yazmak için hanenin kodu, 'sheet' tablo, 'q' oyundan çık)?
ask-yacht-box = Hangi hane (yazmak için hanenin kodu, 'sheet' tablo, 'q' oyundan çık)?
told-yacht-scored = { $player }, { $dice } ile { $name } hanesine **{ $points }** yazdı.
