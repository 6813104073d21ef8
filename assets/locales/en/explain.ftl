## Mex tables

cell-terminal = From { $cell } there is no move, so there is no value to collect.
cell-posed = g({ $cell }) is the mex of the values of its { $count ->
        [one] one option
       *[other] { $count } options
    }: the smallest value that no option has.
cell-earlier-known = The earlier cells were found the same way; Home builds them up from the first.
cell-mex = The first gap is at { $mex }, so g({ $cell }) = mex{ $set } = { $mex }.
cell-wins = Some move reaches a value of 0, so alone it is a win for the player to move.
cell-loses = No move reaches a value of 0, so alone it is a loss for the player to move.
option-single = The table already knows { $formula } = { $value }.
option-split = The pieces are now separate games, so this one option is worth their xor: { $values } = { $value }.
option-repeats = That value was reached before, and a repeat changes nothing.
options-of = Options of { $cell }:
no-options = no move
and-more = … and { $count } more
ruler-heading = reached

## Xor and mex

page-xor = Xor
split-is-a-sum = A move changes only one piece, so the pieces form a sum of games, and a sum is worth the xor of its values.
split-worth = So this option is worth { $working } = { $value }.
xor-method = Write the numbers in binary and add each column without carrying.
xor-odd = The column of { $place } has { $ones ->
        [one] one 1
       *[other] { $ones } ones
    }. That is odd, so its bit is 1.
xor-even = The column of { $place } has { $ones } ones. That is even, so its bit is 0.
mex-method = The mex of a set is the smallest of 0, 1, 2, … that is not in it. Mark each number on the ruler.
mex-mark = Mark { $value }.
mex-repeat = { $value } is marked already; a repeat changes nothing.
mex-result = Counting from 0, the first gap is at { $mex }, so mex{ $set } = { $mex }.
more-hidden = { $arrow } { $count } more
