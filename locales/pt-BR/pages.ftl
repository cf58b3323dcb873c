# Model-written, and not yet reviewed by a native speaker.

help-intro = Toque em um botão para jogar agora.
help-embeds = Não vê o tabuleiro? Ative os embeds (prévias de links) nas Configurações do Discord, em Chat.
help-menu = Regras e comandos
help-more-commands = Mais comandos
help-for-managers = Para admins do servidor
help-seats = De 2 a { $count } jogadores. Se sair depois que os dados rolarem, você fica em último.
help-options = Opções de { $command }: { $options }
roll-rolled = { $name } tirou
roll-total = Total: **{ $total }**
roll-rerolled = ↻ Dados trocados nestas posições: { $positions }
roll-tip = Quem rolou pode tocar em um dado para trocar
leaderboard = Rankings
menu-game = Jogo
menu-order = Ordem e período
all-games = Todos os jogos
order-usual = Ordem padrão
order-wins = Vitórias
order-points = Pontos
order-rating = Rating
order-skill = Precisão
period-all = desde sempre
period-month = este mês
period-week = esta semana
order-and-period = { $order }, { $period }
leaderboard-nobody = Ainda não tem ninguém aqui. Treinos não contam.
leaderboard-invite = Termine uma partida de { $command } para estrear o ranking.
leaderboard-wins = { $count ->
    [1] **{ $count }** vitória
   *[other] **{ $count }** vitórias
}
leaderboard-computer-wins = { $count ->
    [1] **{ $count }** vitória contra a CPU
   *[other] **{ $count }** vitórias contra a CPU
}
leaderboard-more-wins = +{ $count } contra a CPU
leaderboard-no-wins = ainda sem vitórias
leaderboard-mean = **{ $points }** pts
leaderboard-new-rating = **{ $rating }** · provisório
leaderboard-record = 🏅 Recorde: **{ $points }** pts, por { $name }
leaderboard-unrated = ainda sem rating
leaderboard-no-accuracy = ainda sem jogadas avaliadas
explain-finds = Só contam partidas em que mais alguém chutou
explain-people-first = Vitórias sobre pessoas vêm primeiro
explain-mean = Pontos por rodada · no ranking após { $count } rodadas
explain-mean-sheet = Pontuação média · no ranking após { $count } partidas
explain-rating-start = O rating de todo mundo começa em 1000
explain-accuracy = 100% é jogo perfeito · no ranking após { $count } jogadas
explain-overview = Escolha um jogo para ver todo mundo
stats = Estatísticas
stats-none = Nenhuma partida terminada aqui ainda. Treino não conta.
stats-menu = Detalhes
stats-reviews-menu = Analisar uma partida recente
stats-won = venceu { $wins } de { $count }
stats-record = Venceu **{ $wins }** · perdeu { $losses } · empatou { $draws }
stats-wins-over = Vitórias sobre pessoas: { $people } · sobre a CPU: { $computer }
stats-points = Pontos por rodada: **{ $points }** · rodadas: { $count }
stats-sheets = Pontuação média: **{ $points }** · partidas contadas: { $count }
stats-rating = Rating: **{ $rating }**
stats-accuracy = Precisão: **{ $accuracy }** · jogadas avaliadas: { $count }
stats-form = A precisão é de **{ $recent }** nas últimas { $count } partidas e de { $all } no geral.
stats-cautious = Parar cedo demais custa mais do que arriscar demais.
stats-bold = Arriscar demais custa mais do que parar cedo demais.
stats-luck = Sorte por partida: { $luck }
stats-streak = Vitórias seguidas: { $count } · recorde: { $longest }
stats-against = Contra { $name }: venceu { $wins } · perdeu { $losses } · empatou { $draws }
recent-won = vitória
recent-lost = derrota
recent-drawn = empate
proof-subtitle = prova da #{ $id }
proof-holds = ✅ As rolagens conferem
proof-committed = Cada dado ({ $count } no total) vem de um segredo cuja impressão digital o tabuleiro mostrou antes do jogo, então ninguém alterou as rolagens.
proof-seeded = Cada dado ({ $count } no total) vem da seed. Foi um treino, e quem escolheu a seed podia saber as rolagens.
proof-listed = Foi um treino com uma lista de dados, o que não prova nada sobre eles.
proof-fails = ❌ As rolagens não conferem
proof-limit = Ainda assim, quem opera o bot podia saber as rolagens antes.
proof-hash = SHA-256 { $hash }
proof-secret = Segredo { $secret }
proof-salt = Salt { $salt }
proof-check = Confira na sua máquina com { $command }
data-exported = Aqui está tudo o que tenho sobre você.
erase-question = Apagar seu nome, resultados e ratings em todos os servidores? Você sairá de qualquer partida em andamento. Não dá para desfazer.
erase-done = Seus dados pessoais foram apagados. Jogar de novo começa um novo histórico.
remove-question = Tirar { $name } dos rankings deste servidor? Não dá para desfazer.
remove-done = Essa pessoa foi removida dos rankings deste servidor.
reset-question = Apagar todos os resultados e ratings deste servidor? Não dá para desfazer.
reset-done = Os rankings deste servidor foram zerados.
nothing-changed = Nada mudou.
setting-clock = Tempo por jogada entre pessoas: **{ $time }**
setting-tables = Partidas simultâneas por canal: **{ $count }**
setting-zone = Fuso horário: { $zone }, onde a hora atual é { $time }
usage-line = { $days ->
    [one] Último dia: partidas **{ $games }** · jogadores **{ $players }**
   *[other] Últimos { $days } dias: partidas **{ $games }** · jogadores **{ $players }**
}
period-today = hoje
period-last-week = semana passada
period-last-month = mês passado
champion = { $count ->
    [one] 👑 **{ $names }** · { $count } vitória sobre pessoas
   *[other] 👑 **{ $names }** · { $count } vitórias sobre pessoas
}
setting-language = Idioma: **{ $language }**
own-games = Suas partidas
own-games-you = 🔔 Esperando você
own-games-others = ⏳ Esperando os outros
own-games-deadline = O tempo acaba: { $when }
own-games-more = Partidas não mostradas: { $count }
own-games-none = Você não tem partidas em andamento. { COMMAND("help") } começa uma.
help-friends = Para desafiar alguém, toque no comando de um jogo e adicione `opponent`.
help-slow = Adicione também `pace` para uma partida lenta, com um dia por turno.
help-practice = Adicione `practice` para ter dicas, ou `computer` para um adversário mais forte.
button-puzzles = Enigmas
