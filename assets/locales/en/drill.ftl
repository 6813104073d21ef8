## Questions

kind-nim-sum = Nim-sum
kind-table = Table
kind-grundy = Grundy value
kind-outcome = Who wins
kind-move = Winning move
rule-mex = The mex of some numbers is the smallest of 0, 1, 2, … that is not among them.
rule-nim-sum = The nim-sum ⊕ is bitwise xor, written ^ in C++: add in binary without carrying.
prompt-mex = What is the mex?
prompt-nim-sum = What is the nim-sum?
prompt-table = Fill in the table of Grundy values.
prompt-grundy = What is the Grundy value?
prompt-grundy-sum = What is the Grundy value of the whole position?
prompt-outcome = Who wins with best play?
prompt-move = Find a winning move, or type "none".
advice-number = Type a number.
advice-outcome = Type a choice's number, or pick one with ↑↓.
nim-sum-is-xor = The nim-sum is the bitwise xor.
nim-sum-result = Read in binary, the bits give { $working } = { $total }.

## Reading an answer

reading-number = Your answer: { $number }
reading-none = You say that no move wins.
reading-table = { $done } of { $count } filled in.
reading-table-full = The table is full. Enter hands it in.
none-unfinished = Type a move, or "none" if no move wins.
table-overfull = That is too many: { $count ->
        [one] one cell is
       *[other] { $count } cells are
    } to be filled in.
table-run-together = Each value needs a Space after it, as in 0 1 2.
outcome-form = Type the number of a choice, or "first" or "second".
outcome-no-draw = This game always ends, so it has no draws.

## Feedback

right = Correct.
wrong-number = Not { $number }.
wrong-outcome = Not so.
wrong-none = There is a way to win.
right-table = Correct, in { $count ->
        [one] the one cell
       *[other] all { $count } cells
    }.
wrong-table = { $wrong } of { $count } { $wrong ->
        [one] is
       *[other] are
    } wrong; the table shows the right values.
solution-warm-up = { $working } = { $number }.
solution-grundy = The Grundy value is { $number }.
solution-table = The table now shows the values.
solution-move = { $chosen } wins.
solution-none = No move wins here.
first-slip = Your table first goes wrong at g({ $cell }): you have { $noted }, but it is mex{ $set } = { $value }.
values = Values: { $working }.
values-goal = A winning move makes this 0.
winning-moves = Winning moves: { $moves }

## Choosing a round

levels-form = "{ $word }" is not a level. Give one from 1 to 5, or a range such as 3-5.
topic-unknown = There is no topic "{ $word }". The topics are { $known }.
puzzle-unknown = There is no puzzle "{ $word }".
filter-empty = No puzzle matches { $flags }. Leave one of them out.
bank-empty = The bank has no usable puzzle. "mexdrill check PATH" says why.
kind-count = Count the wins
prompt-count = How many first moves win?
revealed = Here is the answer.
move-draws = { $chosen } only draws.
solution-count = There { $number ->
        [one] is one winning move
       *[other] are { $number } winning moves
    }.
puzzles-similar = Some ids that contain it: { $similar }.

## Worksheets


## Patterns

kind-pattern = Pattern
prompt-period = The values end up repeating for ever. What is their least period?
prompt-preperiod = The values end up repeating for ever. From which heap on, at the earliest?
advice-pattern = - and + change the width of the rows; Ctrl-X opens the other views.
solution-number = It is { $number }.

## Playing

kind-play = Play it out
prompt-side = You play against perfect play. Which side do you take?
prompt-your-move = Your move.
side-first = I move first.
side-second = I move second.
play-too-large = A game to be played may have at most { $limit } parts.
engine-played = The engine moved. { $words }
duel-won = You won.
duel-won-with-undo = You won, after taking a mistake back.
duel-lost = The engine won.
duel-drawn = The position came round again: a draw.
duel-resigned = You gave up.
turn-yours = { $number }. you { $chosen }
turn-engines = { $number }. engine { $chosen }
duel-wrong-side = It was lost when you chose your side.
duel-mistake = Move { $number }, { $chosen }, threw it away: in { $position }, play { $better }.
move-loses = { $chosen } leaves { $leaves }, a win for the opponent.
duel-moves = Moves: { $moves }.
advice-table = Type the value of the marked place, then Space for the next.
