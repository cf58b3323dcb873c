# Model-written, and not yet reviewed by a native speaker.

help-intro = Wähl ein Spiel gegen den Computer oder fordere per Befehl jemanden heraus.
help-embeds = Kein Spielbrett zu sehen? Aktiviere „Einbettungen anzeigen“ in den Discord-Einstellungen unter Chat.
help-menu = Regeln und Befehle
help-commands = Alle Befehle
help-seats = Für 2 bis { $count } Leute. Wer nach dem ersten Wurf geht, landet auf dem letzten Platz.
help-options = Optionen von { $command }: { $options }
roll-rolled = { $name } würfelt
roll-total = Summe: **{ $total }**
roll-rerolled = ↻ Neu geworfen, nach Position: { $positions }
roll-tip = Dein Wurf? Tipp einen Würfel zum Neuwerfen an
leaderboard = Ranglisten
menu-game = Spiel
menu-order = Sortierung und Zeitraum
all-games = Alle Spiele
order-usual = Standard
order-wins = Siege
order-points = Punkte
order-rating = Wertung
order-skill = Genauigkeit
period-all = gesamt
period-month = dieser Monat
period-week = diese Woche
order-and-period = { $order }, { $period }
leaderboard-empty = Hier steht noch niemand. Spiel eine Partie { $command } zu Ende, um auf die Liste zu kommen; Training zählt nicht.
leaderboard-unrated = noch keine Wertung
leaderboard-no-accuracy = noch keine Entscheidungen
explain-wins = Siege gegen Menschen · 🤖 gegen den Computer
explain-finds = Treffer in Spielen, in denen andere mitrieten
explain-points = { $count ->
    [one] Punkte pro Runde, samt { $count } Durchschnittsrunde
   *[other] Punkte pro Runde, samt { $count } Durchschnittsrunden
}
explain-rating = Alle starten bei 1000 · ? ist noch unsicher
explain-skill = 100 % ist perfekt · ? unter { $count } Entscheidungen
explain-overview = Wähl ein Spiel für die ganze Rangliste
stats = Statistik
stats-none = Hier wurde noch kein gewertetes Spiel beendet.
stats-menu = Details
stats-reviews-menu = Eins der letzten Spiele analysieren
stats-won = { $wins }/{ $count } gewonnen
stats-legend = ⭐ Wertung · 🎯 Genauigkeit
stats-record = Siege **{ $wins }** · Niederlagen { $losses } · Remis { $draws }
stats-wins-over = Siege gegen Menschen: { $people } · Computer: { $computer }
stats-points = Punkte pro Runde: **{ $points }** · Runden: { $count }
stats-rating = Wertung: **{ $rating }**
stats-accuracy = Genauigkeit: **{ $accuracy }** · Entscheidungen: { $count }
stats-luck = Glück pro Spiel: { $luck }
stats-streak = Siegesserie: { $count } · längste: { $longest }
stats-against = Gegen { $name }: { $wins } S · { $losses } N · { $draws } U
recent-won = gewonnen
recent-lost = verloren
recent-drawn = unentschieden
review-subtitle = Analyse von #{ $id }
review-by-dice = { $name } gewann dank der Würfel.
review-by-dice-against-play = { $name } gewann dank der Würfel, trotz schwächeren Spiels.
review-by-play = { $name } gewann durch bessere Entscheidungen, und die Würfel halfen mit.
review-by-play-against-dice = { $name } gewann durch bessere Entscheidungen, trotz Würfelpech.
review-by-clock = Verpasste Züge und Ausstiege gaben den Ausschlag.
review-level = Es ging unentschieden aus.
review-forfeit = Das Spiel endete durch Aufgabe.
review-closed = Das Spiel wurde vorzeitig beendet.
review-seat = 🎯 **{ $accuracy }** · Glück { $luck }
review-seat-luck = Glück { $luck }
review-flawless = Kein Mensch hat etwas verschenkt.
review-mistake = **{ $number }** { $name }: { $situation }
review-better = Gewählt: { $choice }. Um { $cost } besser: { $best }.
review-legend-chance = 🎯 Genauigkeit · der Rest in Siegchance
review-legend-points = 🎯 Genauigkeit · der Rest in Punkten
chart-chance = Siegchance im Spielverlauf
chart-points = Punkte im Spielverlauf
review-expected = erwartet { $expected }, erreicht **{ $result }**
review-luck = Glück { $amount }
review-cost = Entscheidungen { $amount }
review-gifts = gegnerische Entscheidungen { $amount }
review-clock = Uhr { $amount }
review-leaving = Ausstieg { $amount }
review-explained = Glück ist, was die Würfel gaben oder nahmen. Entscheidungen werden an perfektem Spiel gemessen.
review-moves = { $count ->
    [one] Das Spiel dauerte { $count } Zug.
   *[other] Das Spiel dauerte { $count } Züge.
}
hint-best = 💡 Am besten: { $choice }
hint-chance = { $choice }: **{ $chance }** Siegchance
hint-points = { $choice }: im Schnitt **{ $points }** Punkte
proof-subtitle = Beweis für #{ $id }
proof-holds = ✅ Die Würfel stimmen
proof-committed = Jeder Würfel (insgesamt { $count }) folgt aus dem Geheimnis, dessen Hash das Spielbrett vorab gezeigt hat. Niemand hat also die Würfel verändert.
proof-seeded = Jeder Würfel (insgesamt { $count }) folgt aus dem Seed. Das war Training: Wer den Seed gewählt hat, konnte die Würfel kennen.
proof-listed = Das war Training mit einer Würfelliste, was nichts über die Würfel beweist.
proof-fails = ❌ Nicht bestanden
proof-limit = Das zeigt nicht, dass die Person, die den Bot betreibt, sie nicht vorhersehen konnte.
proof-hash = SHA-256 { $hash }
proof-secret = Geheimnis { $secret }
proof-salt = Salt { $salt }
proof-check = Prüf es auf deinem Rechner mit { $command }
data-exported = Das ist alles, was der Bot über dich speichert.
erase-question = Deinen Namen, deine Ergebnisse und Wertungen auf allen Servern löschen? Du verlässt alle laufenden Spiele. Das lässt sich nicht rückgängig machen.
erase-done = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
remove-question = { $name } aus den Ranglisten dieses Servers entfernen? Das lässt sich nicht rückgängig machen.
remove-done = Die Person steht nicht mehr in den Ranglisten dieses Servers.
reset-question = Alle Ergebnisse und Wertungen auf diesem Server löschen? Das lässt sich nicht rückgängig machen.
reset-done = Die Ranglisten dieses Servers beginnen von vorn.
nothing-changed = Nichts wurde geändert.
setting-clock = Zeit pro Zug unter Menschen: **{ $time }**
setting-tables = Spiele gleichzeitig pro Kanal: **{ $count }**
setting-zone = Zeitzone: { $zone }, dort ist es jetzt { $time } Uhr
usage-line = { $days ->
    [one] Seit { $days } Tag: Spiele **{ $games }** · Leute **{ $players }**
   *[other] Letzte { $days } Tage: Spiele **{ $games }** · Leute **{ $players }**
}
period-today = heute
period-last-week = letzte Woche
period-last-month = letzter Monat
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } Sieg gegen Menschen
   *[other] 👑 **{ $names }** · { $count } Siege gegen Menschen
}
setting-language = Sprache: **{ $language }**
