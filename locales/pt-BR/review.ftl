# Model-written, and not yet reviewed by a native speaker.

review-subtitle = análise da #{ $id }
review-perfect = 🎯 Perfeito: { $accuracy } de precisão
review-excellent = 🎯 Excelente: { $accuracy } de precisão
review-good = 🎯 Jogou bem: { $accuracy } de precisão
review-fair = 🎯 Nada mal: { $accuracy } de precisão
review-rough = 🎯 Dá para melhorar: precisão { $accuracy }
review-nothing-at-stake = 🎯 Sem jogadas para avaliar
review-perfect-until-late = 🎯 Perfeito até as últimas jogadas
review-room-to-grow = 🎯 Dá para melhorar
review-gave-nothing = 🎯 Perfeito: nenhum ponto perdido
review-cost-excellent = 🎯 Excelente: { $points ->
    [1] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-cost-good = 🎯 Jogou bem: { $points ->
    [1] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-cost-fair = 🎯 Nada mal: { $points ->
    [1] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-gave-away = 🎯 { $points ->
    [1] { $points } pt perdido
   *[other] { $points } pts perdidos
}
review-won = { $name } venceu
review-lost = { $name } perdeu
review-drew = { $name } empatou
review-scored = { $name } fez { $points }
review-no-mistakes = Nenhum erro!
review-slips = { $count ->
    [1] { $count } deslize
   *[other] { $count } deslizes
}
review-mistakes = { $count ->
    [1] { $count } erro
   *[other] { $count } erros
}
review-blunders = { $count ->
    [1] { $count } erro grave
   *[other] { $count } erros graves
}
review-your-luck = 🎲 Sorte: { $amount }
review-rival = { $name } jogou com { $accuracy } de precisão
review-perfect-mean = O jogo perfeito faz { $points } pts em média
review-forfeit = A partida terminou por desistência ou W.O.
review-closed = A partida foi encerrada antes do fim.
chart-chance-of = Chance de vencer, jogada a jogada: { $name }
chart-points-of = Total de pontos: { $names }
review-moves = { $count ->
    [0] A partida teve { $count } jogadas.
    [one] A partida teve { $count } jogada.
   *[other] A partida teve { $count } jogadas.
}
severity-slip = Deslize
severity-mistake = Erro
severity-blunder = Erro grave
review-chose = { $name } escolheu “{ $choice }”.
review-better-chance = { $better }: **{ $best }** de chance de vencer, e não { $made }.
review-better-points = { $better }: **{ $best }** pts em média, e não { $made }.
standing-ahead = { $points ->
    [1] { $points } pt na frente
   *[other] { $points } pts na frente
}
standing-behind = { $points ->
    [1] { $points } pt atrás
   *[other] { $points } pts atrás
}
standing-level = placar empatado
why-to-win = Para vencer, precisa de { $points } pts. A melhor jogada chega lá em { $best } das vezes, e não { $other }.
why-to-draw = Para empatar, precisa de { $points } pts. A melhor jogada chega lá em { $best } das vezes, e não { $other }.
why-reaches = A melhor jogada faz { $points } pts ou mais em { $best } das vezes, e não { $other }.
why-at-risk = A troca arrisca { $points } pts garantidos e acaba com menos em { $chance } das vezes.
pig-behind = perdendo de { $score }–{ $rival } · { $total } em risco
pig-ahead = ganhando de { $score }–{ $rival } · { $total } em risco
pig-level = empate em { $score } · { $total } em risco
pig-alone = { $score } pts guardados · { $total } em risco
pig-played-roll = Você rolou.
pig-played-hold = Você parou.
pig-better-roll = Era melhor rolar
pig-better-hold = Era melhor parar
pig-why-hold-wins = Parar dá a vitória na hora, e rolar dá errado em { $chance } das vezes.
pig-why-hold-lead = { $lead ->
    [1] Parar garante { $lead } pt de vantagem, e rolar dá errado em { $chance } das vezes.
   *[other] Parar garante { $lead } pts de vantagem, e rolar dá errado em { $chance } das vezes.
}
pig-why-hold = Rolar perde esses { $points } pts em { $chance } das vezes, e o ganho não compensa.
pig-why-hold-banked = Rolar perde esses { $points } pts em { $chance } das vezes, e dois 1 levam também os { $banked } guardados.
pig-why-roll-on = Rolar aumenta esses { $points } pts em { $chance } das vezes, o que compensa o risco.
pig-why-roll-near = { $needed ->
    [1] Só falta { $needed } para vencer, e rolar dá certo em { $chance } das vezes.
   *[other] Só faltam { $needed } para vencer, e rolar dá certo em { $chance } das vezes.
}
pig-why-roll-closer = Parando, faltam { $needed } pts, mais do que um turno costuma render. Rolar aproxima da meta em { $chance } das vezes.
pig-why-roll-race = Parando, ainda faltam { $needed } pts, e o rival precisa de { $rival } e joga em seguida.
quispe-against = { $dice }, contra { $rival } do rival
quispe-reroll-first = Trocar o primeiro dado
quispe-reroll-second = Trocar o segundo dado
quispe-keep-both = Manter os dois
quispe-played-first = Você trocou o primeiro dado.
quispe-played-second = Você trocou o segundo dado.
quispe-played-keep = Você manteve os dois.
quispe-better-first = Era melhor trocar o primeiro dado
quispe-better-second = Era melhor trocar o segundo dado
quispe-better-keep = Era melhor manter os dois
poker-keep-all = Pontuar com os cinco
poker-played-keep = Você pontuou com os cinco.
poker-better-keep = Era melhor pontuar com os cinco
hold-label-none = Trocar os cinco
hold-played-none = Você trocou os cinco.
hold-better-none = Era melhor trocar os cinco
hold-label = Segurar { $held }, trocar { $thrown }
hold-played = Você segurou { $held }.
hold-better = Era melhor segurar só { $held }
review-chance-went = Chance de vencer: de { $opening } para **{ $result }**
review-points-went = Fez **{ $result }** pts; o jogo perfeito faz { $opening } em média
review-luck = sorte { $amount }
review-cost = próprias jogadas { $amount }
review-ungraded = jogadas não avaliadas { $amount }
review-gifts = jogadas do rival { $amount }
review-clock = turnos perdidos { $amount }
review-leaving = saída { $amount }
review-explained = Sorte é o que os dados deram ou tiraram. As jogadas são comparadas ao jogo perfeito.
review-late-moves = A precisão não conta as últimas jogadas, em que vencer importa mais que os pontos.
question-chance = Qual jogada vence mais vezes?
question-points = Qual jogada faz mais pontos, em média?
verdict-right = Essa é a melhor jogada!
verdict-wrong = Tem uma jogada melhor
verdict-points = { $choice }: **{ $points }** pts
retry-progress = posição { $number } de { $count }
retry-done = Essa foi a última.
hint-best = 💡 Melhor: { $choice }
hint-chance = { $choice }: **{ $chance }** de vitória
hint-points = { $choice }: **{ $points }** pts em média
hint-if-chased = Estas chances supõem que quem ainda vai jogar só tenta tirar a diferença.
hint-seals-the-win = Estas são as chances de garantir a vitória neste turno.
hint-no-sure-losses = As jogadas que perdem com certeza ficaram de fora.
review-tiny-errors = Nenhum erro de verdade
