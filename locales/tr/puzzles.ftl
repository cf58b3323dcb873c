button-next-puzzle = Sonraki
puzzle-type-a-number = Bir cevabın numarasını ya da oyunun kuralları için 'kurallar' yaz.
