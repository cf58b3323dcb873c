# Model-written, and not yet reviewed by a native speaker.

yacht = Yacht
yacht-summary = Cinq dés, une fiche de score
-yacht-turn =
    • Lance cinq dés. Garde ceux qui te plaisent et relance les autres, deux fois au plus.
    • Inscris-les ensuite dans une de tes 12 cases. Chaque case ne sert qu'une fois, et vaut 0 si les dés ne conviennent pas.
    • Les cases **As** à **Six** additionnent les dés de cette face. Atteins 63 sur ces six cases pour un bonus de **35**.
    • **Chance** additionne n'importe quels dés. **Carré** et **Full** (trois et deux pareils, ou cinq) additionnent les cinq.
    • **Petite suite** (quatre qui se suivent) vaut **15**, **Grande suite** (cinq qui se suivent) **30**, et **Yacht** (cinq pareils) **50**.
yacht-rules =
    { -yacht-turn }
    • Le plus gros total après 12 manches gagne.
yacht-feats = Yachts : { $count }
yacht-best = Meilleur score : { $points }
box-ones = As
box-twos = Deux
box-threes = Trois
box-fours = Quatre
box-fives = Cinq
box-sixes = Six
box-choice = Chance
box-four-of-a-kind = Carré
box-full-house = Full
box-small-straight = Petite suite
box-large-straight = Grande suite
box-yacht = Yacht
box-bonus = Bonus
sheet-player = Nom
yacht-menu = Inscris ces dés dans une case
yacht-offer = { $name } : { $points }
yacht-offer-bonus = { $name } : { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}, plus le bonus de { $bonus } !
yacht-offer-zero = ❌ Barrer la case { $name } (aucun point)
box-takes-face = Somme de tes { $face }, qui compte pour le bonus
box-takes-choice = Somme des cinq dés, quels qu'ils soient
box-takes-four-of-a-kind = Quatre pareils : somme des cinq dés
box-takes-full-house = Un brelan et une paire : somme des cinq dés
box-takes-small-straight = Quatre qui se suivent, comme 2 3 4 5 : 15 pts
box-takes-large-straight = Cinq qui se suivent, comme 2 3 4 5 6 : 30 pts
box-takes-yacht = Cinq pareils : 50 pts
yacht-tip = Une fois par case. Le plus gros total gagne.
yacht-hold-or-score = Garde des dés ou choisis une case.
yacht-pick-a-box = Choisis une case dans le menu.
yacht-in-hand = ⛵ Cinq pareils : c'est un Yacht !
yacht-moment = ⛵ Yacht pour { $name } ! +{ $points }
yacht-bonus-moment = 🎉 Bonus pour { $name } ! +{ $points }
yacht-bonus-progress = ↳ **{ $points }** sur { $target } pour un bonus de { $bonus }
yacht-bonus-earned = ↳ Bonus obtenu : **{ $bonus }** 🎉
yacht-bonus-missed = ↳ Le bonus est hors de portée
yacht-won-on = L'écart s'est fait sur : { $boxes }
yacht-all-open = Toutes les cases sont libres
yacht-open = À remplir : { $boxes }
yacht-open-except = Tout est libre sauf { $boxes }
yacht-bonus-needs = Encore { $points ->
    [one] { $points } pt
   *[other] { $points } pts
} pour le bonus
yacht-score = Marquer { $points } en { $name }
yacht-zero = Barrer la case { $name }
yacht-played-score = Tu as marqué { $points } dans la case { $name }.
yacht-played-zero = Tu as barré la case { $name }.
yacht-better-score = Mieux valait marquer { $points } dans la case { $name }
yacht-better-zero = Mieux valait barrer la case { $name }
yacht-why = Avantage du meilleur coup : { $now } pts ce tour-ci et { $later } sur les cases libres.
yacht-why-with-bonus = Avantage du meilleur coup : { $now } pts ce tour-ci, { $later } sur les cases libres et { $bonus } sur le bonus.
ask-yacht = { $count ->
    [one] Encore { $count } relance (positions à relancer comme '1 3 4', code d'une case pour marquer, 'sheet' pour la fiche, 'q' pour quitter la partie) ?
   *[other] Encore { $count } relances (positions à relancer comme '1 3 4', code d'une case pour marquer, 'sheet' pour la fiche, 'q' pour quitter la partie) ?
}
ask-yacht-box = Quelle case (son code pour marquer, 'sheet' pour la fiche, 'q' pour quitter la partie) ?
told-yacht-scored = { $player } a marqué **{ $points }** dans la case { $name }, avec { $dice }.
