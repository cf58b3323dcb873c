button-next-puzzle = Next
# In the terminal. The word in quotes is the label of the Rules button.
puzzle-type-a-number = Type an answer's number, or 'rules' for the game's rules.
