# Model-written, and not yet reviewed by a native speaker.

puzzle-you = Sen
puzzle-rival = Rakip
button-next-puzzle = Sonraki
puzzle-you-first = Rakibin bu tur senden sonra oynuyor.
puzzle-you-last = Rakibin bu tur hamlesini yaptı.
puzzle-points-to-come = Bu tabloda daha alınacak ortalama puan
puzzle-type-a-number = Bir cevabın numarasını ya da oyunun kuralları için 'kurallar' yaz.
puzzle-after-game = Önce bu oyunu bitir ya da çıkmak için 'q' yaz.
puzzle-tally = Şimdiye dek doğru: { $solved }/{ $count }
puzzle-run = üst üste { $count }
puzzle-gone = O bulmaca yerini yenilerine bıraktı.
stats-puzzles = 🧩 **Bulmaca** · { $share } doğru · rekor seri { $count }
command-puzzle = En iyi hamleyi bul
option-puzzle-game = Hangi oyun (herhangi biri)
