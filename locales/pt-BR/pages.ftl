# Model-written, and not yet reviewed by a native speaker.

help-intro = Escolha um jogo contra o Computador ou desafie alguém por comando.
help-embeds = Não vê o tabuleiro? Ative os embeds (prévias de links) nas Configurações do Discord, em Chat.
help-menu = Regras e comandos
help-commands = Todos os comandos
help-seats = De 2 a { $count } jogadores. Quem sai após o primeiro dado fica em último lugar.
help-options = Opções de { $command }: { $options }
roll-rolled = { $name } tirou
roll-total = Total: **{ $total }**
roll-rerolled = ↻ Rolados de novo, por posição: { $positions }
roll-tip = Quem rolou pode tocar num dado e rolar de novo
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
leaderboard-empty = Ainda não há ninguém aqui. Termine uma partida de { $command } para entrar no ranking; treino não conta.
leaderboard-unrated = ainda sem rating
leaderboard-no-accuracy = ainda sem decisões
explain-wins = Vitórias sobre pessoas · 🤖 sobre o Computador
explain-finds = Acertos em partidas em que outros chutaram
explain-points = { $count ->
    [one] Pontos por rodada, mais { $count } rodada típica
   *[other] Pontos por rodada, mais { $count } rodadas típicas
}
explain-rating = Todos começam com 1000 · ? é provisório
explain-skill = 100% é perfeito · ? é menos de { $count } decisões
explain-overview = Escolha um jogo para ver o ranking completo
stats = Estatísticas
stats-none = Nenhuma partida ranqueada terminou aqui ainda.
stats-menu = Detalhes
stats-reviews-menu = Analisar uma partida recente
stats-won = venceu { $wins }/{ $count }
stats-legend = ⭐ rating · 🎯 precisão
stats-record = Venceu **{ $wins }** · perdeu { $losses } · empatou { $draws }
stats-wins-over = Vitórias sobre pessoas: { $people } · sobre o Computador: { $computer }
stats-points = Pontos por rodada: **{ $points }** · rodadas: { $count }
stats-rating = Rating: **{ $rating }**
stats-accuracy = Precisão: **{ $accuracy }** · decisões: { $count }
stats-luck = Sorte por partida: { $luck }
stats-streak = Vitórias seguidas: { $count } · recorde: { $longest }
stats-against = Contra { $name }: venceu { $wins } · perdeu { $losses } · empatou { $draws }
recent-won = vitória
recent-lost = derrota
recent-drawn = empate
review-subtitle = análise da #{ $id }
review-by-dice = { $name } venceu graças aos dados.
review-by-dice-against-play = { $name } venceu graças aos dados, mesmo jogando pior.
review-by-play = { $name } venceu por escolher melhor, com ajuda dos dados.
review-by-play-against-dice = { $name } venceu por escolher melhor, apesar dos dados.
review-by-clock = Turnos perdidos e saídas decidiram a partida.
review-level = Terminou empatada.
review-forfeit = A partida terminou por desistência.
review-closed = A partida foi encerrada antes do fim.
review-seat = 🎯 **{ $accuracy }** · sorte { $luck }
review-seat-luck = sorte { $luck }
review-flawless = Nenhuma pessoa perdeu nada ao decidir.
review-mistake = **{ $number }** { $name }: { $situation }
review-better = Escolha: { $choice }. Melhor: { $best } (+{ $cost }).
review-legend-chance = 🎯 precisão · o resto é em chance de vitória
review-legend-points = 🎯 precisão · o resto é em pontos
chart-chance = Chance de vitória durante a partida
chart-points = Pontos durante a partida
review-expected = esperado { $expected }, obtido **{ $result }**
review-luck = sorte { $amount }
review-cost = decisões { $amount }
review-gifts = decisões do rival { $amount }
review-clock = relógio { $amount }
review-leaving = saída { $amount }
review-explained = Sorte é o que os dados deram ou tiraram. As decisões são comparadas ao jogo perfeito.
review-moves = { $count ->
    [0] A partida teve { $count } jogadas.
    [one] A partida teve { $count } jogada.
   *[other] A partida teve { $count } jogadas.
}
hint-best = 💡 Melhor: { $choice }
hint-chance = { $choice }: **{ $chance }** de chance de vencer
hint-points = { $choice }: **{ $points }** pontos esperados
proof-subtitle = prova da #{ $id }
proof-holds = ✅ Os dados conferem
proof-committed = Cada dado ({ $count } no total) vem do segredo cujo hash o tabuleiro mostrou antes do jogo, então ninguém alterou os dados.
proof-seeded = Cada dado ({ $count } no total) vem da semente. Foi um treino: quem escolheu a semente podia saber os dados.
proof-listed = Foi um treino com uma lista de dados, o que não prova nada sobre eles.
proof-fails = ❌ A partida não confere
proof-limit = Isso não prova que quem opera o bot não podia prevê-los.
proof-hash = SHA-256 { $hash }
proof-secret = Segredo { $secret }
proof-salt = Salt { $salt }
proof-check = Confira na sua máquina com { $command }
data-exported = Isto é tudo o que o bot guarda sobre você.
erase-question = Apagar seu nome, resultados e ratings em todos os servidores? Você sairá de qualquer partida em andamento. Não dá para desfazer.
erase-done = Seus dados pessoais foram apagados. Jogar de novo começa um novo histórico.
remove-question = Tirar { $name } dos rankings deste servidor? Não dá para desfazer.
remove-done = Essa pessoa saiu dos rankings deste servidor.
reset-question = Apagar todos os resultados e ratings deste servidor? Não dá para desfazer.
reset-done = Os rankings deste servidor foram zerados.
nothing-changed = Nada mudou.
setting-clock = Tempo por jogada entre pessoas: **{ $time }**
setting-tables = Partidas simultâneas por canal: **{ $count }**
setting-zone = Fuso horário: { $zone }, onde a hora atual é { $time }
usage-line = { $days ->
    [one] Há até { $days } dia: partidas **{ $games }** · jogadores **{ $players }**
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
