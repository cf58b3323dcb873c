# Model-written, and not yet reviewed by a native speaker.

pig = Porco
pig-summary = Role enquanto tiver coragem e pare antes que um 1 leve tudo
pig-rules =
    • Na sua vez, role dois dados enquanto tiver coragem. A soma vai para o total do turno.
    • Com **um 1** você perde o total do turno. Com **dois 1**, todos os seus pontos também. Nos dois casos, sua vez acaba.
    • Aperte **Parar** para guardar o total do turno. Vence quem guardar primeiro os pontos da meta.
    • No Porco de um dado você rola só um, e um 1 leva apenas o total do turno.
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
   *[other] Com um 1, perde a vez. Com dois, tudo.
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
pig-recap-bust = { $name } perdeu o turno
pig-recap-wiped = { $name } perdeu tudo
pig-situation = { $score }–{ $rival } com { $total } na mão
pig-best = Melhor turno: { $points }
pig-unsolved = O Porco só está resolvido para dois, então uma mesa maior não tem análise.
quispe = Quispe
quispe-summary = Dois dados, uma troca e 1000 pontos por um 1 e um 2
quispe-rules =
    • A cada rodada, todos recebem dois dados. Depois, na sua vez, você rola um de novo ou mantém os dois.
    • Um 1 e um 2 é um Quispe e vale **1000**. Uma dupla vale **100** vezes a face.
    • O resto se lê como um número, começando pelo primeiro dado: 6 1 é **61** e 1 6 é **16**.
    • Vence o maior total. Contra o Computador você para quando quiser, a menos que defina as rodadas.
quispe-open-ended = Pare quando quiser
quispe-cry = Quispe!
quispe-tip = 1 e 2 vale 1000 · dupla vale 100 × a face
quispe-tip-number = O resto vira número: 6 e depois 1 é 61
quispe-decide = Role um dado de novo ou mantenha os dois.
quispe-named-decide = **{ $name }**, role um dado ou mantenha.
quispe-another = Mais uma rodada?
quispe-open-round = Role a rodada { $round }. Vence quem somar mais.
quispe-anyone-opens = Qualquer pessoa rola a rodada { $round }.
quispe-situation = rodada { $round } com { $dice }
quispe-reroll-first = Rolar o primeiro dado de novo
quispe-reroll-second = Rolar o segundo dado de novo
quispe-keep-both = Manter os dois
quispe-feats = Quispes: { $count }
quispe-best = Melhor rodada: { $points }
poker = Pôquer de dados
poker-summary = Cinco dados, duas trocas e a melhor mão que você conseguir
poker-rules =
    • Role cinco dados e role de novo os que quiser, até duas vezes. Vale a sua melhor mão.
    • Quina **50**, sequência **45**, quadra **40**, full house **35**, trinca **30**.
    • Abaixo disso, vale a maior soma de uma mesma face: um par de 4 dá **8**.
    • Vence o maior total após a última rodada.
poker-tip = Faça uma mão de pôquer, com duas trocas.
poker-five = Quina
poker-straight = Sequência
poker-four = Quadra
poker-full-house = Full house
poker-three = Trinca
poker-pair = Par de { $face }
poker-high = Só um { $face }
poker-hand = { $hand }: **{ $points }**
poker-rerolls-left = { $count ->
    [0] restam { $count } trocas
    [one] resta { $count } troca
   *[other] restam { $count } trocas
}
poker-pick = Toque nos dados a trocar ou mantenha.
poker-named-pick = **{ $name }**, escolha dados ou mantenha.
poker-picked = Para rolar: { $dice }
poker-named-picked = **{ $name }** escolheu { $dice }
poker-situation = { $count ->
    [one] rodada { $round } com { $dice }, resta { $count } troca
   *[other] rodada { $round } com { $dice }, restam { $count } trocas
}
poker-keep-all = Manter os cinco
poker-reroll-all = Rolar os cinco de novo
poker-reroll-some = Rolar { $dice } de novo
poker-best = Melhor mão: { $points }
race = Corrida
race-summary = Um dado por turno, e vence quem chegar primeiro ao fim da pista
race-rules =
    • Role um dado e ande esse número de casas. Vence quem alcançar ou passar primeiro a bandeira, a 18 passos.
    • Se ninguém chegar após seis turnos de cada um, dá empate.
    • A casa em que você cai dá pontos, que não decidem a corrida.
    • A partir da largada, as casas dão `3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13`.
race-terms = Vence quem chegar primeiro
race-subtitle = turno { $turn } de { $turns }
race-tip = Role, ande e chegue primeiro à bandeira.
race-moved = { $points ->
    [0] { $dice } +{ $points } pontos
    [one] { $dice } +{ $points } ponto
   *[other] { $dice } +{ $points } pontos
}
race-runner = { $steps ->
    [0] 🏁 · { $points } pts
    [one] · falta **{ $steps }** · { $points } pts
   *[other] · faltam **{ $steps }** · { $points } pts
}
race-out-of-turns = Ninguém chegou à bandeira em seis turnos.
race-best = Mais pontos: { $points }
race-unsolved = Uma corrida não tem decisões: é pura sorte.
guess = Adivinhe o Número
guess-summary = Descubra o número secreto de 1 a 200 antes de todo mundo
guess-rules =
    • Há um número secreto de 1 a 200. Qualquer pessoa pode chutar, a qualquer hora.
    • Quem erra fica sabendo se é maior ou menor, a menos que as dicas estejam desligadas.
    • Quem acerta vence. Só conta no ranking se mais alguém também chutou.
guess-form = Seu palpite, de 1 a 200
guess-range = 🔢 De { $low } a { $high }
guess-tip = Todos podem chutar. Vence quem acertar.
guess-tip-no-hints = Todos podem chutar, e não há dicas.
guess-too-low = muito baixo ⬆️
guess-too-high = muito alto ⬇️
guess-miss = não
guess-out-of-range = fora do intervalo
guess-correct = acertou
guess-revealed = O número era **{ $number }**.
guess-best = Menos tentativas: { $count }
guess-unsolved = Adivinhe o Número não tem turnos para avaliar um palpite, então não tem análise.
