## Prefixes

prefix-misplaced = "{ $name }:" covers the whole sum, so it goes once, before the first game.
prefix-needs-end = "{ $prefix }" needs a game that always ends, and "graph" might never end. Use "dag".
search-too-large = This position is too large: its search passed the limit of { $limit } steps.
play-has-stopped = Play is over in this position, so there is no move.

## Misère play and Anti-SG

misere-summary = Whoever cannot move wins. It covers the whole sum.
anti-sg-summary = Play stops once every part has g = 0, and the player to move then wins.
misere-play = Whoever makes the last move LOSES.
anti-sg-play = Play stops as soon as every part has Grundy value 0, and whoever made that last move LOSES.
misere-has-no-theorem = Outside Nim, Grundy values need not decide misère play, so it has to be searched.
sj-needs-no-split = The SJ theorem can fail when a move can split a part, so this has to be searched.
page-sj = Who wins
page-search = Options
misere-nim-theorem = Misère Nim is played like Nim until just one heap is above 1. That heap then goes to 0 or 1, whichever leaves an odd number of 1s. So two things matter: the xor, and whether any heap is above 1.
sj-theorem = The SJ theorem: with this stopping rule, and no move that splits a part, the values behave like the heaps of misère Nim. Two things matter: their xor, and whether any is above 1.
sj-xor-first = First find the xor, as in normal play.
sj-tally = values above 1: { $large }     xor: { $total }
sj-small-wins = None is above 1 and the number of 1s is even, so the player to move wins.
sj-small-loses = None is above 1 and the number of 1s is odd, so the player to move loses.
sj-large-wins = At least one value is above 1 and the xor is not 0, so the player to move wins.
sj-large-loses = At least one value is above 1 and the xor is 0, so the player to move loses.
sj-aim-zero = Whatever is played, a value above 1 remains. So make the xor 0, as in normal play.
sj-aim-odd = Here normal play would go wrong. Leave no value above 1, and an odd number of 1s.
search-method = A position wins if some move leaves the opponent a loss.
opponent-draws = a draw
opponent-draws-from = From { $after }, best play ends in a draw.
search-draws = No move leaves the opponent a loss, but one holds the draw.
search-method-score = The lead of the player to move is the largest of: what a move scores, less the lead that it leaves the opponent.
search-option-score = It scores { $gain } and leaves { $after }, where the opponent leads by { $reply }. That comes to { $lead }.
search-over = Here play is over.
search-loses = Every move leaves the opponent a win, so the player to move loses.
search-wins = So the player to move wins: { $moves }
opponent-loses = opponent loses
opponent-wins = opponent wins

## Every-SG

every-summary = A turn is a move in every part that has one.
every-play = A turn is one move in EVERY part that has a move. Whoever has none loses.
forms-every = Type a move for each part that has one, like A>2 B>0.
part-must-move = { $label } has a move too, so it must be played.
part-moved-twice = { $label } is played twice; each part gets one move.
page-steps = Step counts
page-from-the-end = From the end of play
worked-in-part = Only the last steps fit here. The positions that they rest on are found in the same way.
steps-method = The part that ends last decides the game. So whoever wins a part drags it out, and whoever loses it hurries it. Count the steps that each part then lasts.
steps-rule = A position with no move lasts 0 steps. Any other lasts one more than its best option: the largest even count if there is one, and else the smallest.
steps-option-lasts = { $option } lasts { $count }
steps-options = From { $part }, look at the options ({ $options }).
steps-count = { $count ->
        [one] one step
       *[other] { $count } steps
    }
steps-of = steps of { $parts }
steps-none = { $label } has no move, so it lasts 0 steps.
steps-won = The player to move wins { $label }, and drags it out with { $best }: it lasts { $count }.
steps-lost = The player to move loses { $label }, and hurries it with { $best }: it lasts { $count }.
steps-option-even = That lasts { $count } more, an even number, so the mover makes the last move.
steps-option-odd = That lasts { $count } more, an odd number, so the opponent makes the last move.
steps-longest-even = The mover takes the largest even count, { $best }, so this lasts { $best } + 1 = { $count }.
steps-shortest = Every count is odd, so the mover takes the smallest, { $best }, and this lasts { $best } + 1 = { $count }.
every-theorem = Whoever makes the last move of the longest part wins.
steps-are = Step counts: { $counts }.
steps-odd = The largest, { $longest }, is odd, so the player to move wins.
steps-even = The largest, { $longest }, is even, so the player to move loses.
steps-aim = A winning turn makes the largest step count even.
turns-method = A turn wins if the largest step count that it leaves is even. So sort each part's moves by the count that they leave.
turns-group = { $moves } leaving { $count }
turns-with-largest = For a largest count of { $largest }, multiply the moves that leave at most that, and take away the turns that leave less everywhere: { $working }.
