# Model-written, and not yet reviewed by a native speaker.

run-heat = Etap { $heat }
run-heat-score = { $heat }. etaptaki skorun: **{ $score }**
run-over = 🏁 Skorun: { $points }
run-heat-closed = { $heat }. etap kapandı
run-waiting = ⏳ Diğerleri bekleniyor
run-still-playing = Henüz bitirmeyenler: { $names }
run-closes = kapanış: { $when }
run-sealed = Analiz ve kanıt, oyun herkes için bitince açılır.
runs-of = Oynanan etaplar: { $name }
runs-pick-review = Analizini görmek için bir etap seç.
runs-pick-proof = Zarlarını doğrulamak için bir etap seç.
run-pig-terms = Beş el. Kasanı olabildiğince doldur.
run-pig-rules =
    { -pig-turn }
    • El toplamını kasaya koymak için **Dur**. Kasanı olabildiğince doldurmak için beş elin var.
run-quispe-rules =
    • Beş turun her birinde iki zar atılır. Birini tekrar at ya da ikisini de tut.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Olabildiğince yüksek bir toplam için beş el oynarsın.
run-yacht-rules =
    { -yacht-turn }
    • Olabildiğince yüksek bir toplam için bütün tabloyu doldurursun.
run-pig-moment = ✨ Tek seferde en çok ({ $points }): { $names }
run-quispe-moment = ✨ En iyi atış ({ $points }): { $names }
run-poker-moment = ✨ En iyi el ({ $points }): { $names }
run-yacht-moment = ✨ En iyi hane ({ $points }): { $names }
button-play = Oyna
button-play-heat = { $heat }. etabı oyna
button-results = Sonuçlar
button-my-place = Derecem
tournament = Turnuva
tournament-intro = Herkese aynı zarlar, sıra beklemek yok. Geçtiğin her oyuncu için bir puan alırsın.
tournament-rules =
    • Herkes her etabı aynı zarlarla, tek başına oynar. Bir etap { $time } ya da herkes bitirene kadar sürer.
    • Bir etapta geçtiğin her oyuncu için bir puan, her beraberlik için yarım puan alırsın.
    • En çok puanı olan kazanır. Eşitlikte önce toplam skora, sonra hıza bakılır.
    • Bir etabı kaçırırsan, yeniden Oyna'ya basana kadar kimse seni beklemez. Ayrılırsan kalan herkesin altında yer alırsın.
tournament-lobby = Oyuncu: **{ $count }** · etap: **{ $heats }**
tournament-starts = { $name } Başlat'a basınca başlar
tournament-heat = Etap { $heat }/{ $heats }
tournament-progress = Bitiren: **{ $count }**/{ $total }
tournament-heat-closes = Etap başı { $time } · kapanış: { $when }
tournament-paused = Biri Oyna'ya basana kadar süre duraklatıldı
tournament-standings = { $heat }. etap sonunda sıralama
tournament-points = **{ $points }** puan
tournament-score = skor { $score }
tournament-stopped-it = durdurdu
tournament-ping = Etap { $heat }/{ $heats } açıldı. Oyna'ya bas: { $link }
tournament-heat-winner = 🏁 { $heat }. etabın galibi ({ $score }): { $names }
tournament-climb = 📈 { $name }, { $from }. sıradan { $to }. sıraya yükseldi
tournament-winner = 🏆 Turnuva şampiyonu: { $names }
tournament-no-winner = Turnuvayı kazanan olmadı.
tournament-by-score = Puanlar eşitti, toplam skoru yüksek olan kazandı.
tournament-by-time = Puanlar ve skorlar eşitti, hızlı olan kazandı.
tournament-cut-short = Turnuva o anki sıralamayla erken bitti.
tournament-accurate = 🎯 En isabetli: { $names } · { $accuracy }
tournament-your-place = Derecen: **{ $place }**/{ $count } · puan: **{ $points }**
tournament-no-places-yet = Sıralama ilk etap kapanınca belli olur.
tournament-you-left = Ayrıldın: kimse seni beklemiyor ve kalan herkesin altındasın. Dönmek için Oyna'ya bas.
tournament-joined-late = Oyundasın, sonraki etapta başlıyorsun.
tournaments-won = 🏆 Kazanılan turnuva: **{ $count }**
leaderboard-podiums = { $count } podyum
explain-podiums = Önce kazanılan turnuvalar, sonra ilk üçe girişler
tournament-left-by = { $name } turnuvadan ayrıldı.
tournament-ask-call-off = Bu turnuva herkes için kapatılsın mı?
tournament-ask-end = Turnuva herkes için bitirilsin mi? Şu anki sıralama geçerli olur ve **sen sonuncu olursun**. Diğerleri devam etsin istiyorsan Ayrıl'a bas.
tournament-ask-end-or-void = Turnuva durdurulsun mu? Şu anki sıralamayla bitirebilir ya da kimse kazanmasın diye geçersiz sayabilirsin.
tournament-ask-leave = Geriye tek oyuncu kalır ve **birinci o olur**. Yine de ayrılmak istiyor musun?
button-call-off = Turnuvayı kapat
button-end-now = Bitir
button-void = Geçersiz say
tournament-ended-by = { $name } turnuvayı erken bitirdi.
tournament-voided-by = { $name } turnuvayı iptal etti, kazanan yok.
refusal-may-not-stop-tournament = Bu turnuvayı yalnızca açan kişi ya da Mesajları Yönet izni olan biri durdurabilir.
refusal-next-heat = Sonraki etapta başlıyorsun.
refusal-nothing-left-to-play = Oynayacak etabın kalmadı; gidebilirsin, derecen korunur.
refusal-tournament-full = Bu turnuva { $count } oyuncuyla doldu.
refusal-tournament-running = Bu kanalda zaten bir turnuva var.
refusal-tournament-needs-server = Turnuva için bir sunucu kanalı gerekir.
refusal-tournament-too-few = Turnuva için iki oyuncu gerekir. Birinin katılmasını bekle.
command-tournament = Aynı zarlar, en çok 100 oyuncu
option-tournament-game = Hangi oyun (Pig)
option-heats = Kaç etap (3, Yacht'ta 1)
