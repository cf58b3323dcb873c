# Model-written, and not yet reviewed by a native speaker.

pig = Porco
pig-summary = Arrisque ou pare antes do 1
-pig-turn =
    • Na sua vez, role dois dados enquanto tiver coragem. A soma vai para o total do turno.
    • Com **um 1** você perde o total do turno. Com **dois 1**, todos os seus pontos também. Nos dois casos, sua vez acaba.
pig-rules =
    { -pig-turn }
    • Aperte **Parar** para guardar o total do turno. Vence quem guardar primeiro os pontos da meta.
    • Na versão com um dado só, um 1 leva apenas o total do turno.
pig-terms = { $count ->
    [1] Até { $target }, um dado
   *[other] Até { $target }, dois dados
}
pig-subtitle = { $count ->
    [1] um dado, até { $target }
   *[other] até { $target }
}
pig-tip = { $count ->
    [1] Pare e guarde antes que saia um 1.
   *[other] Um 1 zera o turno. Dois zeram tudo.
}
pig-bust = { $lost ->
    [0] { $dice } Já era!
   *[other] { $dice } Já era! −{ $lost }
}
pig-wiped = { $lost ->
    [0] { $dice } Já era!
   *[other] { $dice } Perdeu tudo! −{ $lost }
}
pig-banked = 💰 Guardou { $points }
pig-passed = Passou a vez
pig-hold-makes = Role de novo ou pare com **{ $points }**.
pig-named-hold-makes = **{ $name }**, role ou pare com **{ $points }**.
pig-hold-wins = Pare para vencer!
pig-named-hold-wins = **{ $name }**, pare para vencer!
pig-recap-banked = { $name } guardou **{ $points }**
pig-recap-bust = { $name } não pontuou
pig-recap-wiped = { $name } perdeu tudo
pig-best = Melhor turno: { $points }
pig-unsolved = No Porco, só sei a melhor jogada com dois jogadores, então esta partida não tem análise.
quispe = Quispe
quispe-summary = Dois dados; 1 e 2 valem 1000
-quispe-scores =
    • Um 1 e um 2 formam um Quispe, que vale **1000**. Dados iguais valem **100** vezes a face.
    • O resto se lê como um número, começando pelo primeiro dado: 6 1 é **61** e 1 6 é **16**.
quispe-rules =
    • A cada rodada, todos recebem dois dados. Depois, na sua vez, você troca um ou mantém os dois.
    { -quispe-scores }
    • Vence o maior total. Contra a CPU você encerra quando quiser, a menos que defina as rodadas.
quispe-open-ended = Encerre quando quiser
quispe-cry = Quispe!
quispe-tip = 1 e 2 valem 1000 · iguais valem 100 × a face
quispe-tip-number = O resto vira número: 6 e depois 1 é 61
quispe-decide = Troque um dado ou mantenha os dois.
quispe-named-decide = **{ $name }**, troque um ou mantenha.
quispe-another = Mais uma rodada?
quispe-open-round = Rodada { $round }: role. Vence quem somar mais.
quispe-anyone-opens = Qualquer um pode abrir a rodada { $round }.
quispe-feats = Quispes: { $count }
quispe-best = Melhor rodada: { $points }
poker = Pôquer de dados
poker-summary = Cinco dados, vence a melhor mão
-poker-turn =
    • Role cinco dados. Segure os que quiser e troque o resto, até duas vezes. Vale a sua melhor mão.
    • Quina **50**, sequência **45**, quadra **40**, full house **35**, trinca **30**.
    • Abaixo disso, vale a maior soma de uma mesma face: um par de 4 dá **8**.
poker-rules =
    { -poker-turn }
    • Vence o maior total após a última rodada.
poker-tip = Faça uma mão de pôquer, com duas trocas.
poker-tip-low = Trinca 30 · full house 35 · quadra 40
poker-tip-high = Sequência 45 · quina 50 · par vale a soma
poker-five = Quina
poker-straight = Sequência
poker-four = Quadra
poker-full-house = Full house
poker-three = Trinca
poker-pair = Par de { $face }
poker-two-pairs = Dois pares; vale o de { $face }
poker-low-pair = Par de { $face }; o { $high } vale mais
poker-low-pairs = Dois pares; o { $high } vale mais
poker-no-pair = Sem par; vale o { $high }
poker-hand-points = { $hand }: **{ $points }** pts
rerolls-left = { $count ->
    [0] sem mais trocas
    [one] resta { $count } troca
   *[other] restam { $count } trocas
}
hold-none = Toque para segurar e troque o resto.
hold-some = { $count ->
    [1] Trocar rola o outro dado.
   *[other] Trocar rola os outros { $count }.
}
hold-all = Segurando os cinco dados.
poker-best = Melhor mão: { $points }
race = Corrida
race-summary = Um dado, corra até a bandeira
race-rules =
    • Role um dado e ande esse número de casas. Vence quem alcançar ou passar primeiro a bandeira, a 18 passos.
    • Se ninguém chegar após seis turnos de cada um, dá empate.
    • A casa em que você cai dá pontos, que não decidem a corrida.
    • A partir da largada, as casas dão `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Vence quem chegar primeiro
race-subtitle = turno { $turn } de { $turns }
race-tip = Role, ande e chegue primeiro à bandeira.
race-points-tip = Os pontos não decidem: só a bandeira vence
race-steps = { $count ->
    [1] { $dice } { $count } passo
   *[other] { $dice } { $count } passos
}
race-progress = { $steps ->
    [0] 🏁 · { $points }
    [one] · falta **{ $steps }** · { $points }
   *[other] · faltam **{ $steps }** · { $points }
}
race-out-of-turns = Ninguém chegou à bandeira em seis turnos.
race-best = Recorde de pontos: { $points }
race-unsolved = Na corrida não há o que escolher: é pura sorte.
guess = Número secreto
guess-summary = Ache primeiro o número secreto
guess-rules =
    • Há um número secreto de 1 a 200. Qualquer pessoa pode chutar, a qualquer hora.
    • Quem erra fica sabendo se é maior ou menor, a menos que as dicas estejam desligadas.
    • Quem acerta vence. Só conta no ranking se mais alguém também chutou.
guess-form = Seu chute, de 1 a 200
guess-range = 🔢 De { $low } a { $high }
guess-tip = Todos podem chutar. Vence quem acertar.
guess-tip-no-hints = Todos podem chutar, e não há dicas.
guess-too-low = muito baixo ⬆️
guess-too-high = muito alto ⬇️
guess-miss = não
guess-out-of-range = fora do intervalo
guess-correct = acertou
guess-revealed = O número era **{ $number }**.
guess-best = Mínimo de tentativas: { $count }
guess-unsolved = Número secreto não tem turnos, então não há jogadas para analisar.
