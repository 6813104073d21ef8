## Reading a game and a position

game-unknown = There is no game called "{ $name }".
game-list = "mexdrill games" lists them.
parameters-missing = { $name } needs parameters after a colon, as in { $example }.
parameters-unwanted = { $name } takes no parameters. Remove the colon and what follows it.
position-missing = { $game } needs a position, such as { $example }.
part-incomplete = Each part of this game is { $size } numbers, but { $count ->
        [one] one number was
       *[other] { $count } numbers were
    } given.
part-across-brackets = Each part of this game is { $size } numbers, but the brackets set "{ $group }" apart. Put each part in brackets of its own.
sum-needs-game = After "+" comes the name of a game, as in "kayles 7 + nim 3". Parts of one game need only a space.
sum-too-long = A sum may join at most { $limit } games. Write the parts of one game in one term.
set-form = Write a set as 1,3,4 or 1-3,7, with no spaces.
set-unknown = "{ $word }" is not a set. The named sets are squares, primes, fibonacci and powers-of-2.
set-has-zero = A set may not hold 0, since taking nothing is not a move.
set-too-long = A set may have at most { $limit } separate numbers or ranges.
range-backwards = The range from { $first } to { $last } is empty. Put the smaller number first.
octal-too-long = An octal code may have at most { $limit } digits after the point.
graph-form = "{ $word }" is neither an edge, such as 1-2, nor a token, such as @1.
graph-has-arrow = The edges of this game have no direction, so an arrow would be ignored. Write each as 1-2. For arrows, use "dag" or "graph".
graph-needs-token = The graph has no token. Add one after the edges, as in @1.
dag-has-cycle = The graph has a cycle: { $cycle }. Remove one of its edges.
heap-past-limit = { $size } is too large for { $game }: its values are worked out up to { $limit }, and no period is proved that would reach further.
wythoff-past-limit = Wythoff values are worked out for heaps up to { $limit }, so not for { $a },{ $b }.

## Names and rules

list-comma = { $first }, { $second }
list-or = { $first } or { $last }
nim-rule = Take any number of stones, at least one, from one heap.
subtraction-name = Subtraction game
subtraction-summary = Take an amount in SET: 1,3,4 or 1-3,7 or squares, primes, fibonacci, powers-of-2.
subtraction-rule = Take { $amounts } from one heap.
amounts-range = { $first } to { $last }
amounts-squares = a square number (1, 4, 9, …)
amounts-primes = a prime number (2, 3, 5, 7, …)
amounts-fibonacci = a Fibonacci number (1, 2, 3, 5, 8, …)
amounts-powers = a power of two (1, 2, 4, 8, …)
octal-name = Octal game { $code }
octal-summary = The k-th digit allows taking k and leaving no heap (1), one (2) or two (4). A leading "4." allows a bare split.
octal-rule = In one heap, { $moves }.
octal-either = { $first }; or { $second }
octal-1 = take { $amounts } if that empties it
octal-2 = take { $amounts } without emptying it
octal-3 = take { $amounts }
octal-4 = take { $amounts } and split the rest into two non-empty heaps
octal-5 = take { $amounts }, which must empty it or else split the rest into two non-empty heaps
octal-6 = take { $amounts } without emptying it, then split the rest in two if you wish
octal-7 = take { $amounts }, then split the rest in two if you wish
octal-bare-split = split it into two non-empty heaps, taking nothing
octal-no-move = No move is allowed.
kayles-name = Kayles
kayles-rule = Knock down one pin, or two adjacent pins, anywhere in one row.
dawson-name = Dawson's chess
dawson-rule = Hit one pin. It falls, and so does each pin right next to it.
grundy-name = Grundy's game
grundy-rule = Split one heap into two non-empty heaps of different sizes.
lasker-name = Lasker's Nim
lasker-rule = Take one or more stones from one heap, or split it into two non-empty heaps.
wythoff-name = Wythoff's game
wythoff-rule = In one pair, lower either number, or both by the same amount: a queen moves up, left or diagonally towards 0,0.
dag-name = Tokens on a DAG
dag-rule = Move one token along one arrow. Tokens may share a vertex.

## Moves in words

in-part = { $label }: { $words }
heap-clear = Take the whole heap of { $size }.
heap-take = Take { $taken } from the heap of { $size }, leaving { $left }.
heap-split = Split the heap of { $size } into { $first } and { $second }.
heap-take-split = Take { $taken } from the heap of { $size }, leaving heaps of { $first } and { $second }.
pins-clear = Knock down the whole row of { $size }.
pins-shorten = Knock down { $taken ->
        [one] one pin
       *[other] { $taken } pins
    } at an end of the row of { $size }, leaving { $left }.
pins-split = Knock down { $taken ->
        [one] one pin
       *[other] { $taken } pins
    } in the row of { $size }, leaving rows of { $first } and { $second }.
pair-first = Lower the first number by { $taken }, to reach { $a },{ $b }.
pair-second = Lower the second number by { $taken }, to reach { $a },{ $b }.
pair-both = Lower both numbers by { $taken }, to reach { $a },{ $b }.
token-moves = Move the token from vertex { $from } to vertex { $to }.

## Typing a move

forms-take = Type it like A>2 (leave 2 in A) or A-2 (take 2 from A).
forms-split = Type it like A>3 (leave 3 in A) or A>1,2 (leave pieces of 1 and 2).
forms-split-only = Type it like A>1,2 (split A into 1 and 2).
forms-pair = Type it like A>1,3 (move A to row 1, column 3).
forms-token = Type it like A>3 (token A to vertex 3) or 1-3 (the edge to follow).
forms-any = Type a letter and what that part becomes, like A>3 or B>1,2; or pick with Tab.
move-unreadable = Name a part and what it becomes, as in A>2.
move-unfinished = A number is still missing at the end.
move-ambiguous = That could be { $first } or { $second }. Name the part by its letter.
part-unknown = There is no part { $name }. The parts are { $parts }.
position-unreachable = Bare numbers are the whole position after the move, with just one part changed.
take-count = { $size ->
        [one] Give one amount to take. To split, write what is left, as in A>1,2.
       *[other] Give { $size } amounts, one for each number of the part.
    }
take-too-much = That takes more than the { $size } there.
illegal-unchanged = That leaves the position as it is.
illegal-grows = That leaves more than the { $size } that are there.
illegal-split = This game does not split a heap.
illegal-many-heaps = A move leaves at most { $most } pieces.
illegal-amount = That takes { $taken }, but a move takes { $amounts }.
illegal-only-splits = A move takes nothing: give two heaps that add up to { $size }.
illegal-leaves = A move that takes { $taken } must leave { $allowed }.
leaves-nothing = nothing
leaves-one = one piece
leaves-two = two pieces
illegal-equal-heaps = The two heaps must differ in size.
illegal-take-and-split = A move takes or splits, not both: the two heaps must add up to { $size }.
illegal-two-numbers = Give just the two numbers that the pair becomes.
illegal-pair-grows = Neither number may grow.
illegal-uneven = That lowers one number by { $first } and the other by { $second }; lowering both needs the same amount.
pair-swapped = Did you mean { $a },{ $b }?
illegal-no-edge-out = No arrow leaves vertex { $from }.
illegal-edge = From vertex { $from } a token can go only to { $targets }.

## Results and rules of play

outcome-win = The first player wins.
outcome-lose = The second player wins.
method-theorem = by theorem
method-period = by a proved period
method-search = by search
named-rule = { $name }. { $rule }
normal-play = Whoever cannot move loses.
one-part-a-turn = A turn is one move in one part.
move-suggested = Did you mean { $form }? { $words }
no-token-there = No token is on vertex { $vertex }.
outcome-only = Beyond that, the theorem gives only the outcome of a part on its own, and outcomes cannot be xored.
outcome-draw = It is a draw: play never ends.
counting-turns = Count whole turns: two differ if they differ in any part.
period-proved = Period { $length } from heap { $start }, proved by the first { $evidence } values.
game-at = { $name }: { $parts }
game-plus = { $first } + { $second }
game-misere = { $subject } (misère)
game-under = { $subject } ({ $convention })
move-leaves = leaves
option-worth = { $chosen } gives { $worth }
counting-parts = Moves in one part that leave the same pieces count once; moves in different parts count apart.
counting-places = Moves that leave exactly the same position count as one.
