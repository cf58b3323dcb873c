# Model-written, and not yet reviewed by a native speaker.

daily = Tagesspiel
daily-title = Tagesspiel #{ $id }
daily-winners = 🏆 { $names }
button-yesterday = Gestern
refusal-no-yesterday = Hier gab es noch kein früheres Tagesspiel.
button-share = Teilen
button-more-puzzles = Mehr Rätsel
daily-pitch = Finde die besten Züge. Wer am häufigsten richtig liegt, gewinnt!
daily-unplayed = Noch hat niemand gespielt.
daily-deadline = 5 Rätsel, 1 Versuch · endet: { $when }
daily-next-day = Neue Rätsel: { $when }
day-over = Dieser Tag ist vorbei. „Spielen“ öffnet die Rätsel von heute.
day-over-midway = Dieser Tag war vorbei, bevor du fertig warst, aber deine Antworten zählen. „Spielen“ öffnet die Rätsel von heute.
daily-progress = Rätsel { $number } von { $count }
daily-first-to-answer = Vor dir hat hier noch niemand geantwortet.
daily-turnout = { $solved ->
    [one] Hier lag **{ $solved }** von { $count } richtig.
   *[other] Hier lagen **{ $solved }** von { $count } richtig.
}
daily-hardest = { $solved ->
    [one] Das schwerste Rätsel: **{ $solved }** von { $count } lag richtig.
   *[other] Das schwerste Rätsel: **{ $solved }** von { $count } lagen richtig.
}
daily-no-answers = Du hast keins dieser Rätsel beantwortet.
daily-place = Dein Platz: **{ $place }** von { $count }
daily-place-so-far = Dein Platz bisher: **{ $place }** von { $count }
daily-in-a-row = { $count ->
    [one] 🔥 Serie: **{ $count }** Tag
   *[other] 🔥 Serie: **{ $count }** Tage
}
daily-unwon = Kein Sieg: Mindestens zwei müssen zu Ende spielen.
share-right = { $share } richtig
explain-days-won = Tagessiege, dann die Trefferquote
stats-daily-streak = Serie { $count } (Rekord { $best })
refusal-already-shared = Du hast deine Kästchen für diesen Tag schon geteilt.
refusal-removed-today = Ein Admin hat dich aus der Rangliste dieses Tages entfernt. Morgen kannst du wieder spielen.
command-daily-puzzles = Die fünf Rätsel von heute
post-greeting = Die Rätsel von heute sind da!
post-winners = 🏆 Gestern: { $names }
post-champion = 👑 Platz 1 der letzten Woche: { $names }
post-streak = { $count ->
    [one] 🔥 Serie dieses Servers: **{ $count }** Tag
   *[other] 🔥 Serie dieses Servers: **{ $count }** Tage
}
posting-on = Ich poste das Tagesspiel um **{ $time }** Uhr ({ $zone }) in { $channel }.
posting-next = Nächster Post: { $when }
posting-now = Der Post von heute ist unterwegs.
posting-ping = Jeder Post pingt { $role }.
posting-off = Ich poste das Tagesspiel nicht von selbst. { COMMAND("manage daily") } schaltet das ein.
posting-no-players = { $count ->
    [one] Ich poste das Tagesspiel nicht mehr, weil { $count } Tag lang niemand gespielt hat. { COMMAND("manage daily") } schaltet es wieder ein.
   *[other] Ich poste das Tagesspiel nicht mehr, weil { $count } Tage lang niemand gespielt hat. { COMMAND("manage daily") } schaltet es wieder ein.
}
posting-lost-channel = Ich poste das Tagesspiel nicht mehr, weil ich in { $channel } nicht mehr schreiben kann. { COMMAND("manage daily") } schaltet es wieder ein.
posting-cannot-post = ⚠️ Ich kann hier noch nicht posten. Ich muss Mitglied dieses Servers sein und brauche in diesem Kanal „Kanal anzeigen“, „Nachrichten senden“ und „Links einbetten“. Führe danach { COMMAND("manage daily") } noch einmal aus.
posting-cannot-ping = ⚠️ Ich kann diese Rolle noch nicht pingen. Erlaube in ihren Einstellungen allen, sie zu erwähnen, oder gib mir die Berechtigung, @everyone und alle Rollen zu erwähnen.
refusal-no-posts-here = Im Terminal gibt es keinen Kanal zum Posten.
bad-role = { $option } muss eine Rolle sein.
command-post-daily = Das Tagesspiel jeden Tag in diesem Kanal posten lassen
option-hour = Zu welcher Stunde, in der Zeitzone des Servers (9)
option-ping = Eine Rolle, die bei jedem Post gepingt wird
option-off = Nicht mehr posten
