# Model-written, and not yet reviewed by a native speaker.

yacht = Yacht
yacht-summary = Cinco dados e uma cartela
-yacht-turn =
    • Role cinco dados. Segure os que quiser e troque o resto, até duas vezes.
    • Depois, marque em uma das suas 12 casas. Cada casa só é usada uma vez, e dados que não servem nela valem 0.
    • As casas de **Um** a **Seis** somam os dados daquela face. Faça 63 nessas seis e ganhe um bônus de **35**.
    • **Chance** soma quaisquer dados. **Quadra** e **Full house** (três e dois iguais, ou cinco) somam os cinco.
    • **Sequência menor** (quatro seguidos) vale **15**, **Sequência maior** (cinco seguidos) **30** e **Yacht** (cinco iguais) **50**.
yacht-rules =
    { -yacht-turn }
    • Vence o maior total após 12 rodadas.
yacht-feats = Yachts: { $count }
yacht-best = Melhor pontuação: { $points }
box-ones = Um
box-twos = Dois
box-threes = Três
box-fours = Quatro
box-fives = Cinco
box-sixes = Seis
box-choice = Chance
box-four-of-a-kind = Quadra
box-full-house = Full house
box-small-straight = Seq. menor
box-large-straight = Seq. maior
box-yacht = Yacht
box-bonus = Bônus
sheet-player = Nome
yacht-menu = Marque estes dados em uma casa
yacht-offer = { $name }: { $points }
yacht-offer-bonus = { $name }: { $points ->
    [1] { $points } pt
   *[other] { $points } pts
}, mais o bônus de { $bonus }!
yacht-offer-zero = ❌ Riscar a casa { $name } (sem pontos)
box-takes-face = Soma os seus dados de face { $face } e conta para o bônus
box-takes-choice = Soma cinco dados quaisquer
box-takes-four-of-a-kind = Quatro iguais: soma os cinco dados
box-takes-full-house = Uma trinca e um par: soma os cinco dados
box-takes-small-straight = Quatro seguidos, como 2 3 4 5: 15 pts
box-takes-large-straight = Cinco seguidos, como 2 3 4 5 6: 30 pts
box-takes-yacht = Cinco iguais: 50 pts
yacht-tip = Use cada casa uma vez. Vence o maior total.
yacht-hold-or-score = Segure dados ou escolha uma casa.
yacht-pick-a-box = Escolha uma casa no menu.
yacht-in-hand = ⛵ Cinco iguais: é um Yacht!
yacht-moment = ⛵ { $name } fez um Yacht! +{ $points }
yacht-bonus-moment = 🎉 Bônus para { $name }! +{ $points }
yacht-bonus-progress = ↳ **{ $points }** de { $target } para o bônus de { $bonus }
yacht-bonus-earned = ↳ Bônus garantido: **{ $bonus }** 🎉
yacht-bonus-missed = ↳ Não dá mais para pegar o bônus
yacht-won-on = Maior vantagem em: { $boxes }
yacht-all-open = Todas as casas estão livres
yacht-open = Livres: { $boxes }
yacht-open-except = Todas livres, menos { $boxes }
yacht-bonus-needs = { $points ->
    [1] Falta { $points } pt para o bônus
   *[other] Faltam { $points } pts para o bônus
}
yacht-score = Marcar { $points } na casa { $name }
yacht-zero = Riscar a casa { $name }
yacht-played-score = Você marcou { $points } na casa { $name }.
yacht-played-zero = Você riscou a casa { $name }.
yacht-better-score = Era melhor marcar { $points } na casa { $name }
yacht-better-zero = Era melhor riscar a casa { $name }
yacht-why = Em comparação, a melhor jogada faz { $now } pts neste turno e { $later } com as casas que deixa livres.
yacht-why-with-bonus = Em comparação, a melhor jogada faz { $now } pts neste turno, { $later } com as casas que deixa livres e { $bonus } com o bônus.
ask-yacht = { $count ->
    [one] Resta { $count } troca (posições como '1 3 4' para trocar, o código de uma casa para marcar, 'sheet' para ver a cartela, 'q' para sair da partida)?
   *[other] Restam { $count } trocas (posições como '1 3 4' para trocar, o código de uma casa para marcar, 'sheet' para ver a cartela, 'q' para sair da partida)?
}
ask-yacht-box = Qual casa (o código dela para marcar, 'sheet' para ver a cartela, 'q' para sair da partida)?
told-yacht-scored = { $player } marcou **{ $points }** na casa { $name }, com { $dice }.
