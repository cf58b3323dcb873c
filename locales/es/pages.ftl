# Model-written, and not yet reviewed by a native speaker.

help-intro = Elige un juego contra la Máquina o usa su comando para retar a alguien.
help-embeds = ¿No ves el tablero? Activa los embeds (vistas previas de enlaces) en los ajustes de Discord, en Chat.
help-menu = Reglas y comandos
help-commands = Todos los comandos
help-seats = De 2 a { $count } jugadores. Quien sale tras el primer dado queda en último lugar.
help-options = Opciones de { $command }: { $options }
roll-rolled = { $name } sacó
roll-total = Total: **{ $total }**
roll-rerolled = ↻ Repetidos, por posición: { $positions }
roll-tip = Quien tiró puede tocar un dado para repetirlo
leaderboard = Clasificaciones
menu-game = Juego
menu-order = Orden y periodo
all-games = Todos los juegos
order-usual = Orden habitual
order-wins = Victorias
order-points = Puntos
order-rating = Nivel
order-skill = Precisión
period-all = desde siempre
period-month = este mes
period-week = esta semana
order-and-period = { $order }, { $period }
leaderboard-empty = Aún no hay nadie. Termina una partida de { $command } para entrar en la tabla; la práctica no cuenta.
leaderboard-unrated = aún sin nivel
leaderboard-no-accuracy = aún sin decisiones
explain-wins = Victorias ante personas · 🤖 ante la Máquina
explain-finds = Aciertos en partidas donde otros probaron
explain-points = { $count ->
    [one] Puntos por ronda, más { $count } ronda típica
   *[other] Puntos por ronda, más { $count } rondas típicas
}
explain-rating = Todos empiezan con 1000 · ? es provisional
explain-skill = 100% es perfecto · ? es menos de { $count } decisiones
explain-overview = Elige un juego para ver toda su tabla
stats = Estadísticas
stats-none = Aquí aún no ha terminado ninguna partida clasificatoria.
stats-menu = Detalles
stats-reviews-menu = Analizar una partida reciente
stats-won = ganó { $wins }/{ $count }
stats-legend = ⭐ nivel · 🎯 precisión
stats-record = Ganó **{ $wins }** · perdió { $losses } · empató { $draws }
stats-wins-over = Victorias ante personas: { $people } · ante la Máquina: { $computer }
stats-points = Puntos por ronda: **{ $points }** · rondas: { $count }
stats-rating = Nivel: **{ $rating }**
stats-accuracy = Precisión: **{ $accuracy }** · decisiones: { $count }
stats-luck = Suerte por partida: { $luck }
stats-streak = Racha de victorias: { $count } · récord: { $longest }
stats-against = Contra { $name }: ganó { $wins } · perdió { $losses } · empató { $draws }
recent-won = victoria
recent-lost = derrota
recent-drawn = empate
review-subtitle = análisis de #{ $id }
review-by-dice = { $name } ganó gracias a los dados.
review-by-dice-against-play = { $name } ganó gracias a los dados, aunque jugó peor.
review-by-play = { $name } ganó por decidir mejor, con ayuda de los dados.
review-by-play-against-dice = { $name } ganó por decidir mejor, pese a los dados.
review-by-clock = La decidieron los turnos perdidos y los abandonos.
review-level = Terminó en empate.
review-forfeit = La partida terminó por abandono.
review-closed = La partida se cerró antes del final.
review-seat = 🎯 **{ $accuracy }** · suerte { $luck }
review-seat-luck = suerte { $luck }
review-flawless = Ninguna persona regaló nada al decidir.
review-mistake = **{ $number }** { $name }: { $situation }
review-better = Eligió: { $choice }. Mejor: { $best } (+{ $cost }).
review-legend-chance = 🎯 precisión · el resto, probabilidad de ganar
review-legend-points = 🎯 precisión · el resto, en puntos
chart-chance = Probabilidad de ganar en la partida
chart-points = Puntos durante la partida
review-expected = esperado { $expected }, logrado **{ $result }**
review-luck = suerte { $amount }
review-cost = decisiones { $amount }
review-gifts = decisiones del rival { $amount }
review-clock = reloj { $amount }
review-leaving = abandono { $amount }
review-explained = La suerte es lo que dieron o quitaron los dados. Las decisiones se comparan con el juego perfecto.
review-moves = { $count ->
    [one] La partida duró { $count } jugada.
   *[other] La partida duró { $count } jugadas.
}
hint-best = 💡 Lo mejor: { $choice }
hint-chance = { $choice }: **{ $chance }** de ganar
hint-points = { $choice }: **{ $points }** puntos esperados
proof-subtitle = prueba de #{ $id }
proof-holds = ✅ Dados verificados
proof-committed = Cada dado ({ $count } en total) sale del secreto cuyo hash mostró el tablero antes de jugar, así que nadie alteró los dados.
proof-seeded = Cada dado ({ $count } en total) sale de la semilla. Fue una práctica: quien eligió la semilla podía conocer los dados.
proof-listed = Fue una práctica con una lista de dados, lo que no prueba nada sobre ellos.
proof-fails = ❌ Verificación fallida
proof-limit = No demuestra que quien opera el bot no pudiera preverlos.
proof-hash = SHA-256 { $hash }
proof-secret = Secreto { $secret }
proof-salt = Sal { $salt }
proof-check = Compruébalo en tu equipo con { $command }
data-exported = Esto es todo lo que el bot guarda sobre ti.
erase-question = ¿Borrar tu nombre, resultados y niveles en todos los servidores? Saldrás de cualquier partida en curso. No se puede deshacer.
erase-done = Tus datos se borraron. Si vuelves a jugar, empiezas un historial nuevo.
remove-question = ¿Quitar a { $name } de las clasificaciones de este servidor? No se puede deshacer.
remove-done = Esa persona ya no está en las clasificaciones de este servidor.
reset-question = ¿Borrar todos los resultados y niveles de este servidor? No se puede deshacer.
reset-done = Las clasificaciones de este servidor empiezan de cero.
nothing-changed = No cambió nada.
setting-clock = Tiempo por jugada entre personas: **{ $time }**
setting-tables = Partidas a la vez por canal: **{ $count }**
setting-zone = Zona horaria: { $zone }, donde la hora actual es { $time }
usage-line = { $days ->
    [one] Hace { $days } día o menos: partidas **{ $games }** · jugadores **{ $players }**
   *[other] Últimos { $days } días: partidas **{ $games }** · jugadores **{ $players }**
}
period-today = hoy
period-last-week = la semana pasada
period-last-month = el mes pasado
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } victoria ante personas
   *[other] 👑 **{ $names }** · { $count } victorias ante personas
}
setting-language = Idioma: **{ $language }**
