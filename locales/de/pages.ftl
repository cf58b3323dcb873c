# Model-written, and not yet reviewed by a native speaker.

help-intro = Tipp auf einen Button und spiel los.
help-embeds = Kein Spielbrett zu sehen? Aktiviere „Einbettungen anzeigen“ in den Discord-Einstellungen unter Chat.
help-menu = Regeln und Befehle
help-more-commands = Weitere Befehle
help-for-managers = Für Server-Admins
help-seats = Für 2 bis { $count } Leute. Gehst du nach dem ersten Wurf, landest du auf dem letzten Platz.
help-options = Optionen von { $command }: { $options }
roll-rolled = { $name } würfelt
roll-total = Summe: **{ $total }**
roll-rerolled = ↻ Neu geworfen an diesen Positionen: { $positions }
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
leaderboard-nobody = Hier steht noch niemand. Training zählt nicht.
leaderboard-invite = Spiel { $command } zu Ende und mach den Anfang.
leaderboard-wins = { $count ->
    [one] **{ $count }** Sieg
   *[other] **{ $count }** Siege
}
leaderboard-computer-wins = { $count ->
    [one] **{ $count }** Sieg vs. Computer
   *[other] **{ $count }** Siege vs. Computer
}
leaderboard-more-wins = +{ $count } vs. Computer
leaderboard-no-wins = noch kein Sieg
leaderboard-mean = **{ $points }** Pkt.
leaderboard-new-rating = **{ $rating }** · noch vorläufig
leaderboard-record = 🏅 Rekord: **{ $points }** Pkt. von { $name }
leaderboard-unrated = noch keine Wertung
leaderboard-no-accuracy = noch kein Zug bewertet
explain-finds = Nur Spiele, in denen andere mitraten, zählen
explain-people-first = Siege gegen Menschen gehen vor
explain-mean = Punkte pro Runde · Platzierung ab { $count } Runden
explain-mean-sheet = Punkteschnitt · Platzierung ab { $count } Spielen
explain-rating-start = Alle starten mit einer Wertung von 1000
explain-accuracy = 100{"\u00A0"}% ist perfekt · Platzierung ab { $count } Zügen
explain-overview = Wähl ein Spiel, um alle zu sehen
stats = Statistik
stats-none = Hier gibt es noch kein beendetes Spiel. Training zählt nicht.
stats-menu = Details
stats-reviews-menu = Eins der letzten Spiele analysieren
stats-won = Siege { $wins }/{ $count }
stats-record = Gewonnen **{ $wins }** · verloren { $losses } · unentschieden { $draws }
stats-wins-over = Siege gegen Menschen: { $people } · Computer: { $computer }
stats-points = Punkte pro Runde: **{ $points }** · Runden: { $count }
stats-sheets = Punkteschnitt: **{ $points }** · gewertete Spiele: { $count }
stats-rating = Wertung: **{ $rating }**
stats-accuracy = Genauigkeit: **{ $accuracy }** · bewertete Züge: { $count }
stats-form = Die Genauigkeit liegt in den letzten { $count } Spielen bei **{ $recent }**, insgesamt bei { $all }.
stats-cautious = Zu frühes Aufhören kostet mehr als zu häufiges Würfeln.
stats-bold = Zu häufiges Würfeln kostet mehr als zu frühes Aufhören.
stats-luck = Glück pro Spiel: { $luck }
stats-streak = Siegesserie: { $count } · längste: { $longest }
stats-against = Gegen { $name }: gewonnen { $wins } · verloren { $losses } · unentschieden { $draws }
recent-won = gewonnen
recent-lost = verloren
recent-drawn = unentschieden
proof-subtitle = Beweis für #{ $id }
proof-holds = ✅ Die Würfel stimmen
proof-committed = Jeder Würfel (insgesamt { $count }) stammt aus einem Geheimnis, dessen Fingerabdruck das Spielbrett vorab gezeigt hat. Niemand hat also die Würfel verändert.
proof-seeded = Jeder Würfel (insgesamt { $count }) stammt aus dem Seed. Das war Training, und wer den Seed gewählt hat, konnte die Würfel kennen.
proof-listed = Das war Training mit einer Würfelliste, was nichts über die Würfel beweist.
proof-fails = ❌ Die Würfel stimmen nicht
proof-limit = Wer den Bot betreibt, könnte die Würfel trotzdem vorher gekannt haben.
proof-hash = SHA-256 { $hash }
proof-secret = Geheimnis { $secret }
proof-salt = Salt { $salt }
proof-check = Prüf es auf deinem Rechner mit { $command }
data-exported = Hier ist alles, was ich über dich habe.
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
own-games = Deine Spiele
own-games-you = 🔔 Du bist dran
own-games-others = ⏳ Andere sind dran
own-games-deadline = Die Zeit läuft ab: { $when }
own-games-more = Nicht gezeigte Spiele: { $count }
own-games-none = Du hast keine laufenden Spiele. { COMMAND("help") } startet eins.
help-friends = Für ein Duell: Tipp auf den Befehl eines Spiels und gib `opponent` an.
help-slow = Mit `pace` dazu wird es ein langsames Spiel, mit einem Tag pro Zug.
help-practice = Mit `practice` gibt es Tipps, mit `computer` einen stärkeren Gegner.
button-puzzles = Rätsel
