# Model-written, and not yet reviewed by a native speaker.

run-heat = Etapa { $heat }
run-heat-score = Seu resultado na etapa { $heat }: **{ $score }**
run-over = 🏁 Seu resultado: { $points }
run-heat-closed = A etapa { $heat } já fechou
run-waiting = ⏳ Esperando os outros
run-still-playing = Falta terminar: { $names }
run-closes = fecha: { $when }
run-sealed = A análise e a prova saem quando acabar para todo mundo.
runs-of = Etapas de { $name }
runs-pick-review = Escolha uma etapa para ver a análise.
runs-pick-proof = Escolha uma etapa para conferir as rolagens.
run-pig-terms = Cinco turnos. Guarde o máximo que der.
run-pig-rules =
    { -pig-turn }
    • Aperte **Parar** para guardar o total do turno. Você tem cinco turnos para guardar o máximo que der.
run-quispe-rules =
    • Em cada uma das cinco rodadas, você recebe dois dados. Troque um ou mantenha os dois.
    { -quispe-scores }
run-poker-rules =
    { -poker-turn }
    • Você joga cinco mãos, para somar o máximo que der.
run-yacht-rules =
    { -yacht-turn }
    • Você preenche uma cartela inteira, para somar o máximo que der.
run-pig-moment = ✨ Melhor turno: { $names }, com { $points }
run-quispe-moment = ✨ Melhor rolagem: { $names }, com { $points }
run-poker-moment = ✨ Melhor mão: { $names }, com { $points }
run-yacht-moment = ✨ Melhor casa: { $names }, com { $points }
button-play = Jogar
button-play-heat = Jogar etapa { $heat }
button-results = Resultados
button-my-place = Minha posição
tournament = Torneio
tournament-intro = Mesmos dados para todos, sem esperar a vez. Você ganha um ponto por rival que superar.
tournament-rules =
    • Cada um joga as etapas por conta própria, com os mesmos dados. Uma etapa dura { $time }, ou até todos terminarem.
    • Você ganha um ponto por rival que superar em uma etapa, e meio ponto por empate.
    • Vence quem tiver mais pontos. No empate, vale o maior total e, depois, a rapidez.
    • Se você pular uma etapa, ninguém mais espera por você, até você apertar Jogar de novo. Se sair, fica atrás de todos que continuarem.
tournament-lobby = Jogadores: **{ $count }** · etapas: **{ $heats }**
tournament-starts = Começa quando { $name } apertar Iniciar
tournament-heat = Etapa { $heat } de { $heats }
tournament-progress = Terminaram: **{ $count }** de { $total }
tournament-heat-closes = { $time } por etapa · fecha: { $when }
tournament-paused = O relógio está pausado até alguém apertar Jogar
tournament-standings = Classificação após a etapa { $heat }
tournament-points = { $points ->
    [1] **{ $points }** pt
   *[other] **{ $points }** pts
}
tournament-score = total { $score }
tournament-stopped-it = encerrou
tournament-ping = A etapa { $heat } de { $heats } começou. Aperte Jogar: { $link }
tournament-heat-winner = 🏁 A etapa { $heat } vai para { $names }, com { $score }
tournament-climb = 📈 { $name } subiu da posição { $from } para a { $to }
tournament-winner = 🏆 O título vai para { $names }
tournament-no-winner = O torneio terminou sem ninguém vencer.
tournament-by-score = Empate em pontos: venceu o maior total.
tournament-by-time = Empate em pontos e no total: venceu a rapidez.
tournament-cut-short = Terminou antes da hora, com a classificação do momento.
tournament-accurate = 🎯 Maior precisão: { $names } · { $accuracy }
tournament-your-place = Sua posição: **{ $place }** de { $count } · pontos: **{ $points }**
tournament-no-places-yet = As posições saem quando a primeira etapa fechar.
tournament-you-left = Você saiu: ninguém espera por você, e você fica atrás de todos que continuarem. Aperte Jogar para voltar.
tournament-joined-late = Você está dentro, a partir da próxima etapa.
tournaments-won = 🏆 Torneios vencidos: **{ $count }**
leaderboard-podiums = { $count ->
    [1] { $count } pódio
   *[other] { $count } pódios
}
explain-podiums = Torneios vencidos, depois vezes entre os três primeiros
tournament-left-by = { $name } saiu do torneio.
tournament-ask-call-off = Desmarcar este torneio para todos?
tournament-ask-end = Encerrar o torneio para todos? Vale a classificação atual, e **você fica em último lugar**. Para os outros continuarem, aperte Sair.
tournament-ask-end-or-void = Parar o torneio? Você pode encerrar com a classificação atual, ou anular para que ninguém vença.
tournament-ask-leave = Sobraria só uma pessoa, e **ela ficaria em primeiro lugar**. Sair mesmo assim?
button-call-off = Desmarcar
button-end-now = Encerrar
button-void = Anular
tournament-ended-by = { $name } encerrou o torneio antes da hora.
tournament-voided-by = { $name } anulou o torneio, então ninguém vence.
refusal-may-not-stop-tournament = Só pode encerrar este torneio quem o abriu, ou alguém com Gerenciar mensagens.
refusal-next-heat = Você começa na próxima etapa.
refusal-nothing-left-to-play = Você não tem mais nada para jogar, então pode ir embora sem perder sua posição.
refusal-tournament-full = Este torneio lotou, com { $count } jogadores.
refusal-tournament-running = Este canal já tem um torneio.
refusal-tournament-needs-server = Um torneio precisa de um canal de servidor.
refusal-tournament-too-few = Um torneio precisa de dois jogadores. Espere alguém entrar.
command-tournament = Mesmas rolagens, até 100 jogadores
option-tournament-game = Qual jogo (Porco)
option-heats = Quantas etapas (3, ou 1 no Yacht)
