## Shared

illegal-count = Give all { $count } numbers of the position after the move.
places-from-one = Places are numbered from 1, so 0 is not one.
place-repeated = { $place } is given twice, but a place holds one coin.
coin-on = The coin on { $place }
forms-vertex = Type the vertex to go to, or the edge, like 1-3.
graph-one-token = This game has just one token. Remove the others.

## Staircase

staircase-name = Staircase Nim
staircase-rule = Move one or more coins from one step to the step below. From step 1 they leave the game.
step-number = Step { $step }
stairs-off = Move { $amount ->
        [one] one coin
       *[other] { $amount } coins
    } off step 1, out of the game.
stairs-down = Move { $amount ->
        [one] one coin
       *[other] { $amount } coins
    } from step { $from } to step { $to }.
forms-stairs = Type the step and the amount, like 3-2 (from step 3, move 2).
illegal-stair-move = A move takes at least one coin from one step to the step just below.
illegal-step = The steps are 1 to { $count }.
illegal-step-amount = Step { $step } has only { $coins }.
illegal-step-overfull = A step can hold at most { $limit } coins.
stairs-even = The even steps do not matter. Whatever is moved from one onto an odd step, the opponent can move on down, and nothing has changed on the odd steps.
stairs-odd = So moving coins off an odd step is as good as taking them away: the odd steps are Nim heaps.
stairs-method = Xor that value into one odd step. If it shrinks, move the surplus down; if it grows, bring coins from the step above, if there are enough.

## Silver dollar

silver-name = Sliding coins
silver-rule = Slide one coin any distance to the left. It may not pass or land on another, or leave the strip.
coin-slides = Slide the coin on { $from } to { $to }.
forms-slide = Type it like 7>5 (the coin on 7 slides to 5).
illegal-slide = One coin must slide left, and stop before the next coin or the end of the strip.
no-coin-there = There is no coin on { $cell }.
gap-before = Before { $cell }
silver-theorem = Pair the coins from the right. If a pair's left coin slides, the opponent slides the right one just as far. So only the gaps inside the pairs matter, and they are Nim heaps.
silver-pair = The coins on { $left } and { $right } have { $gap ->
        [one] one empty cell
       *[other] { $gap } empty cells
    } between them.
silver-wall = The coin on { $right } is left over, so it pairs with the end of the strip, with { $gap ->
        [one] one empty cell
       *[other] { $gap } empty cells
    } between.
silver-method = Xor that value into one gap. To narrow it, slide the pair's right coin; to widen it, slide the left one, if it has room.

## Moore's Nim

moore-name = Moore's Nim
moore-summary = Lower 1 to K heaps, each by any amount.
moore-rule = Take stones from at least one and at most { $most ->
        [one] one heap
       *[other] { $most } heaps
    }, any number from each.
moore-form = After "moore:" comes the most heaps that a move may lower, from 1 to { $limit }.
moore-past-limit = Values in Moore's Nim are searched only while positions times options stay within { $limit }.
heap-of = The heap of { $size }
heaps-lowered = Lower { $changes }.
forms-moore = Name heaps by size, like 5>3 4>0, or type all the heaps afterwards.
no-such-heap = There is no heap of { $size } to lower.
illegal-heap-grows = No heap may grow. Give the heaps in their order.
illegal-too-many-heaps = That lowers { $count } heaps, and the most is { $most }.
moore-theorem = Write the heaps in binary and count the ones in each column. A move changes a count by at most { $most }, so take each count mod { $modulus }, where Nim takes it mod 2.
moore-column = The column of { $place } has { $ones ->
        [one] one 1
       *[other] { $ones } ones
    }, and { $ones } mod { $modulus } = { $rest }.
moore-loses = Every count is a multiple of { $modulus }, so the player to move loses: any move spoils the highest column that it touches.
moore-wins = Some remainder is not 0, so the player to move wins. Mend the columns from the top: a heap that has lost a higher bit may have any lower bits. If those heaps are too few, drop this bit from more.
moore-after = Now every remainder is 0, and the opponent loses.
moore-count-method = Sort the moves by exactly which heaps they lower, so that none is counted twice. The lowered heaps must bring the ones of each column to a multiple of { $modulus }.
moore-count-choice = Lower just { $lowered }. The other heaps have { $ones } ones in the columns, so the lowered must have { $needed }.
moore-count-too-few = So few heaps cannot have that many.
moore-count-not-lower = No way to share those ones out makes each chosen heap smaller.
moore-count-ways = Share those ones out so that each chosen heap gets smaller: { $ways }.
moore-count-found = { $count ->
        [one] one way
       *[other] { $count } ways
    }

## Fibonacci Nim

fibonacci-name = Fibonacci Nim
fibonacci-rule = A part n,k is a heap of n, from which at most k may be taken. After a move takes t, the next may take at most 2t.
fibonacci-past-limit = Values in Fibonacci Nim are worked out for heaps up to { $limit }.
fibonacci-take = Take { $taken }, leaving { $left }, of which at most { $limit } may be taken next.
forms-amount = Type it like A-3, or "take 3".
illegal-takes-nothing = A move takes at least one stone.
illegal-past-limit = That takes { $taken }, and at most { $limit } may be taken.
illegal-new-limit = The new limit is twice what is taken. Just type A-{ $taken }.
zeckendorf-method = Write the heap as a sum of Fibonacci numbers, always taking the largest that fits. These are its Zeckendorf terms, and each is more than twice the next.
zeckendorf-term = The largest Fibonacci number up to { $rest } is { $term }.
fibonacci-loses = The least term, { $least }, is above the limit of { $limit }, so the player to move loses: after any smaller take, the opponent can take the new least term.
fibonacci-wins = The least term, { $least }, is within the limit of { $limit }, so the player to move wins by taking it.
fibonacci-move = After taking { $taken }, the least term is { $least }, and the opponent may take only { $limit }.

## Euclid

euclid-name = Euclid's game
euclid-rule = In one pair, take a positive multiple of the smaller number from the larger. A pair with a 0 has no move.
euclid-take = Take { $times } × { $small } from { $large }, leaving { $pair }.
euclid-over = This pair has a 0, so it has no move, and is worth 0.
forms-euclid = Type the pair that is left, like A>4,7, or the amount, like A-21.
illegal-multiple = A move takes a positive multiple of { $small } from { $large }, and keeps the { $small }.
euclid-quotients = quotients { $quotients }
euclid-theorem = Play follows Euclid's algorithm, and the first player to meet a quotient above 1 wins. For values, work back from the end: with quotient q, and r the value of the pair after it, g is q if q > r and else q − 1.
euclid-divides = { $small } divides { $large }, so the player to move wins at once.
euclid-forced-loss = The only move is to { $small },{ $rest }, which the opponent wins.
euclid-forced-win = The only move is to { $small },{ $rest }, which the opponent loses.
euclid-choice = A choice wins: go to { $small },{ $rest } if that loses, or else to { $above },{ $small }, which forces the opponent there.
euclid-worth = With q = { $quotient } and r = { $below }, g = { $value }.

## Turning coins

turtles-name = Turning Turtles
mock-turtles-name = Mock Turtles
ruler-name = Ruler
turtles-coins = one or two coins
mock-turtles-coins = one, two or three coins
ruler-coins = any run of neighbouring coins
coins-rule = Turn over { $coins }. The rightmost of them must go from heads ● to tails ○.
coins-form = Give the places of the heads, or the row as in HTTH.
coins-turn = Turn over the { $count ->
        [one] coin
       *[other] coins
    } on { $places }.
coins-turn-run = Turn over the coins from { $first } to { $last }.
forms-turn = Type it like "turn 2 5" (the coins to turn over).
forms-run = Type it like "turn 3-6" (the coins from 3 to 6).
illegal-coin-count = That turns { $count } coins, and the most is { $most }.
illegal-coin-run = The coins turned must be neighbours, with no gap.
illegal-rightmost = The rightmost coin turned, on { $place }, must be a head.
coins-theorem = Turning a coin is like adding a head there, since two equal games cancel. So each head is a game of its own, and the row is worth the xor of its heads, each taken alone.
turtles-value = A lone head on { $place } can vanish, or move to any place before it, just like a Nim heap of { $place }.
mock-turtles-value = The values are the numbers with an odd count of 1 bits: 1, 2, 4, 7, 8, 11, … For place { $place }, take 2×({ $place } − 1) = { $double }, and add 1 if its count is even: { $value }.
ruler-value = A lone head is worth the largest power of two that divides its place, n & -n in code. For { $place } that is { $value }.
coins-method = Turning a coin xors its own value into the total, whichever way it lies. Choose coins whose values have that xor, the rightmost a head.

## Turning Corners

corners-name = Turning Corners
corners-rule = Turn over the four corners of a rectangle; the lower right must go from heads ● to tails ○. It may reach into row 0 or column 0, where there are no coins.
forms-corners = Give two opposite corners as row,column, like "turn 3,2 1,0".
illegal-rectangle = The coins turned must be the corners of one rectangle.
illegal-corner = The lower right corner, { $x },{ $y }, must be a head.
corners-theorem = As in a row of coins, each head is a game of its own. A lone head in row x and column y is worth the nim product x ⊗ y.
nim-product-rules = ⊗ distributes over ⊕. For F among 2, 4, 16, 256, …: F ⊗ F = 3F/2, and F times a smaller number is the usual product. So 2⊗2 = 3, 4⊗4 = 6 and 2⊗4 = 8.
corners-expanded = Split { $x } and { $y } into powers of two: { $products } = { $values } = { $value }.
corners-value = The head on { $x },{ $y } is worth { $value }.
corners-method = The rectangle from a,b to a head x,y changes the total by (x ⊕ a) ⊗ (y ⊕ b), so that product must be the value.

## Hackenbush

hackenbush-name = Hackenbush
hackenbush-rule = Cut one edge. Whatever is no longer joined to the ground, vertex 1, falls away.
hackenbush-no-token = Hackenbush has no tokens. Remove the @.
hackenbush-no-ground = No edge touches the ground, which is vertex 1.
edge-cut = Cut the edge { $one }-{ $other }.
edges-fall = { $count ->
        [one] One more edge falls
       *[other] { $count } more edges fall
    }.
forms-cut = Type the edge to cut, like 2-4.
no-such-edge = There is no edge { $one }-{ $other }.
colon-principle = Work from the tips to the ground. By the colon principle, an edge with a branch worth g on top is worth g + 1, and the branches at one vertex are xored.
fusion-principle = By the fusion principle, the vertices of a cycle can be fused. Fuse { $vertices } into { $head }: their { $loops } edges become loops, worth 1 each, so only the parity counts.
vertex-bare = Nothing stands on vertex { $vertex }, so it is worth 0.
vertex-branches = Vertex { $vertex } has { $count ->
        [one] one branch
       *[other] { $count } branches
    }. Add 1 to each for the edge beneath it, and only then xor.
ground-worth = That is the ground, so the whole is worth { $value }.
hackenbush-method = Xor that value into one branch. If the branch must become 0, cut its edge; if it must become v, look in the same way for v − 1 on top of it.

## Graphs with draws

graph-name = Graph with cycles
graph-rule = Move the token along one arrow. If play never ends, it is a draw.
graph-no-value = A graph with draws has no Grundy value, so it cannot be part of a sum. Solve it on its own, or use "dag".
retrograde-method = With cycles there is no order to take a mex in. Instead, labels spread backwards from the vertices with no move: W wins for the player to move, L loses, D draws.
label-terminal = No arrow leaves { $name }, so it loses.
label-wins = { $name } has an arrow to { $to }, which loses, so { $name } wins.
label-loses = Every arrow from { $name } leads to a win ({ $to }), so { $name } loses.
label-draws = { $name } has no arrow to a loss, but need not lose: it can go to { $to }, another draw.
retrograde-draws = No more labels can spread. Each vertex that is left has no move to a loss, and has one to another that is left, so they are all draws.
token-stands = The token is on { $name }.

## Geography

geography-name = Geography
geography-rule = Move the token ● along an edge to a vertex that it has never been on.
geography-move = Move the token from { $from } to { $to }; vertex { $from } is deleted.
geography-too-large = A geography graph may have at most { $limit } vertices.
geography-past-limit = Values in geography are searched only on up to 64 vertices, and for up to { $limit } moves.
geography-theorem = A matching is a set of edges that share no vertex. The player to move wins exactly if every maximum matching covers the token's vertex. To test that, match with it and without it.
matching-of-all = Whole graph: { $size }   { $edges }
matching-without = Without { $vertex }: { $size }   { $edges }
matching-found = A maximum matching of the whole graph has { $size ->
        [one] one edge
       *[other] { $size } edges
    }.
matching-again = Without vertex { $vertex }, a maximum matching has { $size ->
        [one] one edge
       *[other] { $size } edges
    }.
geography-wins = That is fewer, so every maximum matching needs { $vertex }. The player to move wins by going to its partner { $to }, and then always to the partner of wherever the opponent goes.
geography-loses = That is just as many, so some maximum matching misses { $vertex }. The player to move loses: wherever they go, the opponent answers along that matching.
loops-count = Vertex { $head } has { $loops ->
        [one] a loop
       *[other] { $loops } loops
    }. A loop is worth 1, like any single edge, so only the parity counts.
vertex-loops = Only loops stand on vertex { $vertex }, so it is worth their parity.
branch-to = Edge to { $vertex }
fused-loops = Cycles
fuse-first = Fuse each cycle into one vertex first.
stairs-move-shown = step { $step }: { $before } → { $after }
hackenbush-move-shown = cut { $edge }
