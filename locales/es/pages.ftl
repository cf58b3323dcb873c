# Model-written, and not yet reviewed by a native speaker.

help-intro = Toca un botón para jugar ya.
help-embeds = ¿No ves el tablero? Activa los embeds (vistas previas de enlaces) en los ajustes de Discord, en Chat.
help-menu = Reglas y comandos
help-more-commands = Más comandos
help-for-managers = Para quienes administran el servidor
help-seats = De 2 a { $count } jugadores. Si sales con los dados ya en juego, quedas en último lugar.
help-options = Opciones de { $command }: { $options }
roll-rolled = { $name } sacó
roll-total = Total: **{ $total }**
roll-rerolled = ↻ Dados cambiados en estas posiciones: { $positions }
roll-tip = Quien tiró puede tocar un dado para cambiarlo
leaderboard = Clasificaciones
menu-game = Juego
menu-order = Orden y periodo
all-games = Todos los juegos
order-usual = Orden habitual
order-wins = Victorias
order-points = Puntos
order-rating = Rating
order-skill = Precisión
period-all = desde siempre
period-month = este mes
period-week = esta semana
order-and-period = { $order }, { $period }
leaderboard-nobody = Aún no hay nadie. Las prácticas no cuentan.
leaderboard-invite = Termina una partida de { $command } y estrena la lista.
leaderboard-wins = { $count ->
    [one] **{ $count }** victoria
   *[other] **{ $count }** victorias
}
leaderboard-computer-wins = { $count ->
    [one] **{ $count }** victoria vs. CPU
   *[other] **{ $count }** victorias vs. CPU
}
leaderboard-more-wins = +{ $count } vs. CPU
leaderboard-no-wins = aún sin victorias
leaderboard-mean = **{ $points }** pts
leaderboard-new-rating = **{ $rating }** · aún provisional
leaderboard-record = 🏅 Récord: **{ $points }** pts, de { $name }
leaderboard-unrated = aún sin rating
leaderboard-no-accuracy = aún sin jugadas evaluadas
explain-finds = Solo cuentan partidas donde alguien más probó
explain-people-first = Las victorias ante personas van primero
explain-mean = Puntos por ronda · clasificas tras { $count } rondas
explain-mean-sheet = Puntuación media · clasificas tras { $count } partidas
explain-rating-start = Todos empiezan con un rating de 1000
explain-accuracy = 100% es perfecto · clasificas tras { $count } jugadas
explain-overview = Elige un juego para ver a todos
stats = Estadísticas
stats-none = Aquí aún no hay partidas terminadas. Las prácticas no cuentan.
stats-menu = Detalles
stats-reviews-menu = Analizar una partida reciente
stats-won = ganadas { $wins }/{ $count }
stats-record = Victorias **{ $wins }** · derrotas { $losses } · empates { $draws }
stats-wins-over = Victorias ante personas: { $people } · ante la CPU: { $computer }
stats-points = Puntos por ronda: **{ $points }** · rondas: { $count }
stats-sheets = Puntuación media: **{ $points }** · partidas contadas: { $count }
stats-rating = Rating: **{ $rating }**
stats-accuracy = Precisión: **{ $accuracy }** · jugadas evaluadas: { $count }
stats-form = La precisión es del **{ $recent }** en las últimas { $count } partidas, y del { $all } en total.
stats-cautious = Parar antes de tiempo sale más caro que tirar de más.
stats-bold = Tirar de más sale más caro que parar antes de tiempo.
stats-luck = Suerte por partida: { $luck }
stats-streak = Racha de victorias: { $count } · récord: { $longest }
stats-against = Contra { $name }: victorias { $wins } · derrotas { $losses } · empates { $draws }
recent-won = victoria
recent-lost = derrota
recent-drawn = empate
proof-subtitle = prueba de #{ $id }
proof-holds = ✅ Los dados cuadran
proof-committed = Cada dado ({ $count } en total) sale de un secreto cuya huella mostró el tablero antes de jugar, así que nadie alteró los dados.
proof-seeded = Cada dado ({ $count } en total) sale del número de `seed`. Fue una práctica, y quien eligió ese número podía conocer los dados.
proof-listed = Fue una práctica con una lista de dados, lo que no prueba nada sobre ellos.
proof-fails = ❌ Los dados no cuadran
proof-limit = Aun así, quien opera el bot pudo conocer los dados de antemano.
proof-hash = SHA-256 { $hash }
proof-secret = Secreto { $secret }
proof-salt = Sal { $salt }
proof-check = Compruébalo en tu equipo con { $command }
data-exported = Aquí está todo lo que tengo sobre ti.
erase-question = ¿Borrar tu nombre, resultados y ratings en todos los servidores? Saldrás de cualquier partida en curso. No se puede deshacer.
erase-done = Tus datos se borraron. Si vuelves a jugar, empiezas un historial nuevo.
remove-question = ¿Quitar a { $name } de las clasificaciones de este servidor? No se puede deshacer.
remove-done = Esa persona ya no está en las clasificaciones de este servidor.
reset-question = ¿Borrar todos los resultados y ratings de este servidor? No se puede deshacer.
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
own-games = Tus partidas
own-games-you = 🔔 Te esperan a ti
own-games-others = ⏳ Esperan a otros
own-games-deadline = El tiempo se acaba: { $when }
own-games-more = Partidas sin mostrar: { $count }
own-games-none = No tienes partidas en curso. { COMMAND("help") } empieza una.
help-friends = Para retar a alguien, toca el comando de un juego y añade `opponent`.
help-slow = Añade también `pace` para una partida lenta, de un día por turno.
help-practice = Añade `practice` para tener pistas, o `computer` para un rival más fuerte.
button-puzzles = Puzles
