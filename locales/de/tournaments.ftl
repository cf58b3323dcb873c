# Model-written, and not yet reviewed by a native speaker.

run-heat = Lauf { $heat }
run-heat-score = Dein Ergebnis in Lauf { $heat }: **{ $score }**
run-over = 🏁 Dein Ergebnis: { $points }
run-heat-closed = Lauf { $heat } ist vorbei
run-waiting = ⏳ Warten auf die anderen
run-still-playing = Noch nicht fertig: { $names }
run-closes = endet: { $when }
run-sealed = Analyse und Beweis gibt es, sobald es für alle vorbei ist.
runs-of = Läufe von { $name }
runs-pick-review = Wähl einen Lauf, um seine Analyse zu sehen.
runs-pick-proof = Wähl einen Lauf, um seine Würfel zu prüfen.
run-pig-terms = Fünf Züge. Sichere, so viel du kannst.
run-pig-rules =
    { -pig-turn }
    • Mit **Sichern** gehört die Zugsumme dir. Du hast fünf Züge, um möglichst viel zu sichern.
run-quispe-rules =
    • In jeder der fünf Runden fallen zwei Würfel. Wirf einen neu oder halte beide.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Du spielst fünf Hände und holst so viele Punkte wie möglich.
run-yacht-rules =
    { -yacht-turn }
    • Du füllst einen ganzen Block und holst so viele Punkte wie möglich.
run-pig-moment = ✨ Bester Zug: { $names }, mit { $points }
run-quispe-moment = ✨ Bester Wurf: { $names }, mit { $points }
run-poker-moment = ✨ Beste Hand: { $names }, mit { $points }
run-yacht-moment = ✨ Bestes Feld: { $names }, mit { $points }
button-play = Spielen
button-play-heat = Lauf { $heat } spielen
button-results = Ergebnisse
button-my-place = Mein Platz
tournament = Turnier
tournament-intro = Gleiche Würfel für alle, kein Warten. Du bekommst einen Punkt für jede Person, die du schlägst.
tournament-rules =
    • Alle spielen jeden Lauf allein, mit denselben Würfeln. Ein Lauf dauert { $time } oder bis alle fertig sind.
    • Du bekommst einen Punkt für jede Person, die du in einem Lauf schlägst, und einen halben bei Gleichstand.
    • Die meisten Punkte gewinnen. Bei Gleichstand zählt das höhere Gesamtergebnis, dann die kürzere Zeit.
    • Verpasst du einen Lauf, wartet niemand auf dich, bis du wieder „Spielen“ drückst. Wer geht, landet hinter allen, die bleiben.
tournament-lobby = Dabei: **{ $count }** · Läufe: **{ $heats }**
tournament-starts = Beginnt, wenn { $name } Start drückt
tournament-heat = Lauf { $heat } von { $heats }
tournament-progress = Fertig: **{ $count }** von { $total }
tournament-heat-closes = { $time } pro Lauf · endet: { $when }
tournament-paused = Der Timer pausiert, bis jemand „Spielen“ drückt
tournament-standings = Stand nach Lauf { $heat }
tournament-points = **{ $points }** Pkt.
tournament-score = Ergebnis { $score }
tournament-stopped-it = hat es gestoppt
tournament-ping = Lauf { $heat } von { $heats } ist offen. Drück „Spielen“: { $link }
tournament-heat-winner = 🏁 Lauf { $heat } geht an { $names }, mit { $score }
tournament-climb = 📈 { $name } klettert von Platz { $from } auf { $to }
tournament-winner = 🏆 Turniersieg: { $names }
tournament-no-winner = Niemand hat das Turnier gewonnen.
tournament-by-score = Punktgleich, also entschied das Gesamtergebnis.
tournament-by-time = Punkte und Ergebnis gleich, also entschied die Zeit.
tournament-cut-short = Es endete vorzeitig, mit dem bisherigen Stand.
tournament-accurate = 🎯 Am genauesten: { $names } · { $accuracy }
tournament-your-place = Dein Platz: **{ $place }** von { $count } · Punkte: **{ $points }**
tournament-no-places-yet = Plätze gibt es, sobald der erste Lauf vorbei ist.
tournament-you-left = Du bist gegangen: Niemand wartet auf dich, und du landest hinter allen, die bleiben. Mit „Spielen“ kommst du zurück.
tournament-joined-late = Du bist ab dem nächsten Lauf dabei.
tournaments-won = 🏆 Turniersiege: **{ $count }**
leaderboard-podiums = { $count }× Podium
explain-podiums = Turniersiege, dann Plätze unter den ersten drei
tournament-left-by = { $name } hat das Turnier verlassen.
tournament-ask-call-off = Das Turnier für alle absagen?
tournament-ask-end = Das Turnier für alle beenden? Der bisherige Stand zählt, und **du landest auf dem letzten Platz**. Sollen die anderen weiterspielen, drück stattdessen „Gehen“.
tournament-ask-end-or-void = Das Turnier stoppen? Du kannst es mit dem bisherigen Stand beenden oder annullieren, sodass niemand gewinnt.
tournament-ask-leave = Dann bliebe nur eine Person übrig, und **sie käme auf den ersten Platz**. Trotzdem gehen?
button-call-off = Absagen
button-end-now = Beenden
button-void = Annullieren
tournament-ended-by = { $name } hat das Turnier vorzeitig beendet.
tournament-voided-by = { $name } hat das Turnier abgesagt, also gewinnt niemand.
refusal-may-not-stop-tournament = Stoppen kann das Turnier nur, wer es eröffnet hat oder „Nachrichten verwalten“ darf.
refusal-next-heat = Du steigst im nächsten Lauf ein.
refusal-nothing-left-to-play = Du hast alles gespielt. Du musst also nicht bleiben und behältst deinen Platz.
refusal-tournament-full = Das Turnier ist mit { $count } Leuten voll.
refusal-tournament-running = In diesem Kanal läuft schon ein Turnier.
refusal-tournament-needs-server = Ein Turnier geht nur in einem Serverkanal.
refusal-tournament-too-few = Für ein Turnier braucht es zwei. Warte, bis jemand beitritt.
command-tournament = Gleiche Würfel, bis 100 Leute
option-tournament-game = Welches Spiel (Böse Eins)
option-heats = Wie viele Läufe (3, bei Yacht 1)
