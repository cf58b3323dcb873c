# Model-written, and not yet reviewed by a native speaker.

daily = Reto diario
daily-title = Reto diario #{ $id }
daily-winners = 🏆 { $names }
button-yesterday = Ayer
refusal-no-yesterday = Aquí no se jugó ningún día anterior.
button-share = Compartir
button-more-puzzles = Más puzles
daily-pitch = Encuentra las mejores jugadas. ¡Gana quien más acierte!
daily-unplayed = Aún no ha jugado nadie.
daily-deadline = 5 puzles, 1 intento · cierra: { $when }
daily-next-day = Nuevos puzles: { $when }
day-over = Este día ya cerró. Toca Jugar para abrir los puzles de hoy.
day-over-midway = Este día cerró antes de que terminaras, pero tus respuestas cuentan. Toca Jugar para abrir los puzles de hoy.
daily-progress = puzle { $number } de { $count }
daily-first-to-answer = Eres la primera persona en responder aquí.
daily-turnout = { $solved ->
    [one] Aquí acertó **{ $solved }** de { $count }.
   *[other] Aquí acertaron **{ $solved }** de { $count }.
}
daily-hardest = { $solved ->
    [one] El puzle más difícil: acertó **{ $solved }** de { $count }.
   *[other] El puzle más difícil: acertaron **{ $solved }** de { $count }.
}
daily-no-answers = No has respondido a ninguno de estos puzles.
daily-place = Tu puesto: **{ $place }** de { $count }
daily-place-so-far = Tu puesto por ahora: **{ $place }** de { $count }
daily-in-a-row = { $count ->
    [one] 🔥 Racha: **{ $count }** día
   *[other] 🔥 Racha: **{ $count }** días
}
daily-unwon = Nadie ganó: tienen que terminar dos personas.
share-right = { $share } bien
explain-days-won = Días ganados, luego el % de aciertos
stats-daily-streak = racha { $count } (récord { $best })
refusal-already-shared = Ya compartiste tus cuadritos de este día.
refusal-removed-today = Alguien que administra el servidor te quitó de la clasificación de este día. Mañana puedes volver a jugar.
command-daily-puzzles = Los cinco puzles de hoy
post-greeting = ¡Ya están aquí los puzles de hoy!
post-winners = 🏆 Ayer: { $names }
post-champion = 👑 Líder de la semana pasada: { $names }
post-streak = { $count ->
    [one] 🔥 Racha del servidor: **{ $count }** día
   *[other] 🔥 Racha del servidor: **{ $count }** días
}
posting-on = Publico el reto diario en { $channel } a las **{ $time }** ({ $zone }).
posting-next = Próxima publicación: { $when }
posting-now = La publicación de hoy está en camino.
posting-ping = Cada publicación menciona a { $role }.
posting-off = No publico el reto diario por mi cuenta. Actívalo con { COMMAND("manage daily") }.
posting-no-players = { $count ->
    [one] Dejé de publicar el reto diario porque nadie jugó durante { $count } día. Reactívalo con { COMMAND("manage daily") }.
   *[other] Dejé de publicar el reto diario porque nadie jugó durante { $count } días. Reactívalo con { COMMAND("manage daily") }.
}
posting-lost-channel = Dejé de publicar el reto diario porque ya no puedo escribir en { $channel }. Reactívalo con { COMMAND("manage daily") }.
posting-cannot-post = ⚠️ Aún no puedo publicar aquí. Necesito ser miembro de este servidor y tener los permisos Ver canal, Enviar mensajes e Insertar enlaces en este canal. Después, vuelve a usar { COMMAND("manage daily") }.
posting-cannot-ping = ⚠️ Aún no puedo mencionar ese rol. En los ajustes del rol, permite que cualquiera lo mencione, o dame el permiso para mencionar a @everyone y todos los roles.
refusal-no-posts-here = En la terminal no hay ningún canal donde publicar.
bad-role = { $option } debe ser un rol.
command-post-daily = Haz que el reto diario se publique cada día en este canal
option-hour = A qué hora, en la zona horaria del servidor (9)
option-ping = Un rol que mencionar en cada publicación
option-off = Dejar de publicarlo
