## Sums

page-heaps = Nim heaps
page-moves = Winning moves
heaps-theorem = The Sprague–Grundy theorem: in a sum, each part plays like one Nim heap.
heap-of-value = { $label } is worth { $value }: it can move to every lower value and never to { $value }, just like a heap of { $value }.
heap-of-zero = { $label } is worth 0, like an empty heap: any move in it can be answered by a move back to 0.
other-parts = { $count } more
sum-is-xor = Nim heaps side by side are worth the xor of their sizes.
sum-wins = { $working } = { $total }. That is not 0, so the player to move wins.
sum-loses = { $working } = 0, so the player to move loses.
no-move-wins = No move wins. A move changes the value of exactly one part, so the xor stops being 0, and the opponent can always bring it back to 0.
no-move-wins-alone = The value is 0, so no option is worth 0: whatever is played, the opponent is left with a win.
moves-method = A winning move makes the xor 0. It is { $total } now, so a part worth g must become worth g ⊕ { $total }.
needs = needs { $value } ⊕ { $total } = { $target }
no-such-option = no option has it
needs-zero = The value is { $value }, not 0, so the player to move wins, by moving to an option worth 0.
needs-lower = { $label } must go from { $value } down to { $target }. A mex guarantees an option of every lower value; here there { $count ->
        [one] is one
       *[other] are { $count }
    }.
needs-higher = { $label } must go from { $value } up to { $target }. A Nim heap could not, but this part has { $count ->
        [one] an option
       *[other] { $count } options
    } worth { $target }, so it wins too.
needs-higher-none = { $label } would have to go from { $value } up to { $target }, and none of its options is worth that.
moves-found = Each of these leaves a xor of 0, so each wins: { $moves }
moves-some-of = { $moves }   … ({ $count } in all)
moves-some-of-many = { $moves }   … (too many to count)

## Periods

period-seen = The table repeats: from heap { $start } on, each value comes again { $length } heaps later.
period-proof-window = That is proved, not just seen. A value depends only on the { $window } before it, and the { $window } values from heap { $start } equal those from heap { $again }, so all later ones agree too.
period-proof-octal = That is proved, not just seen. By the Guy–Smith theorem, a period that holds through the first 2×{ $start } + 2×{ $length } + { $digits } = { $evidence } values holds for ever. (A move takes at most { $digits }.)
period-direct = { $size } is in the table already: g({ $size }) = { $value }.
period-reduce = { $size } mod { $length } = { $equal }, so this heap has the same value as heap { $equal }, which is { $value }.
period-reduce-from = The period starts only at { $start }, so count from there: { $start } + ({ $size } − { $start }) mod { $length } = { $equal }, whose value is { $value }.

## Theorems

nim-theorem = In Nim, g(n) = n.
nim-value = A heap of { $size } can become any smaller heap, so its options have every value below { $size }, and the first gap is { $size }.
nim-empty = An empty heap has no move, so it is worth 0.
remainder-is = { $size } leaves the remainder { $rest } when divided by { $modulus }.
bash-theorem = Taking 1 to { $most } reaches every other remainder mod { $period }, and never the same one. So g(n) = n mod { $period }.
range-theorem = When a move takes { $least } to { $most }, the values come in blocks of { $least } and start again after { $least } + { $most } = { $period }. So g(n) = ⌊(n mod { $period }) / { $least }⌋.
powers-theorem = Taking 1 or 2 reaches both other remainders mod 3, and no power of two is a multiple of 3. So g(n) = n mod 3.
lasker-theorem = The values are those of Nim, except that 4k+3 and 4k+4 swap: the split into 1 and 4k+2 is worth 4k+3, and pushes that heap's mex up by one.
lasker-up = { $size } mod 4 = 3, so its value is one more than its size.
lasker-down = { $size } is a multiple of 4, so its value is one less than its size.
lasker-same = { $size } mod 4 = { $rest }, and its value is its size.
wythoff-pairs = Losing: { $pairs }  …
wythoff-theorem = There is one losing pair for each difference d, and it starts with the least number that no earlier pair uses. Wythoff showed that this is ⌊dφ⌋, with φ = (1 + √5)/2.
wythoff-difference = The two numbers differ by { $difference }.
wythoff-floor = So the losing pair with this difference starts with { $needed }. In code use integers, (d + isqrt(5*d*d)) / 2: floating point goes wrong for large d.
wythoff-loses = That is the smaller number here, so { $a },{ $b } is a losing pair, and no move wins.
wythoff-wins = The smaller number here is different, so the player to move wins from { $a },{ $b }. A move keeps one number or the difference, and each way meets just one losing pair.
wythoff-keep = Keep the { $kept }
wythoff-keep-difference = Keep the difference { $difference }
wythoff-reachable = { $way }: the losing pair is { $pair }. It is smaller, so moving there wins.
wythoff-unreachable = { $way }: the losing pair is { $pair }. It is larger, so no move reaches it.
sum-of-games = Sum of games

## Lists of moves

needs-uncounted = { $label } must go from { $value } to { $target }. It is too large for all such moves to be found.
opponent-loses-from = That leaves { $after }, where the opponent loses.
opponent-then-loses = The opponent then loses.
opponent-wins-from = That leaves { $after }, where the opponent wins.
moves-in-all = There are { $count } winning moves in all.
moves-uncounted = There may be more winning moves; they were not counted.
moves-unlisted = A winning move exists, but the position is too large for one to be found or written down.

## Values of whole positions

value-of = g({ $part }) = { $value }
value-searched = No theorem gives this value. It is the mex of its options, found by a search too large to show.
terms-are-xored = Each of these plays like a Nim heap, so xor them.
part-worth = So it is worth { $working } = { $value }.
one-amount-theorem = With the one amount { $least }, play is forced, so the values are { $least } zeros and { $least } ones in turn. So g(n) = ⌊(n mod { $period }) / { $least }⌋.
