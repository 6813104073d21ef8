## Diagnosis

slip-added = Adding gives { $working }; values are xored.
slip-or = Bitwise OR gives { $working }; in a xor, two ones cancel.
slip-sizes = The heap sizes give { $working }; xor their Grundy values.
slip-largest = The largest value plus one gives { $result }; the mex is the first gap.
slip-count = Counting how many there are gives { $result }; the mex is the first gap.
slip-from-one = A mex counted from 1 gives { $result }; it counts from 0.
slip-splits-forgotten = Forgetting the splits gives { $result }; they are options too.
slip-splits-apart = Taking a split's pieces one by one gives { $result }; a split is one option, worth their xor.
slip-collapsed = Using 1 for a win and 0 for a loss gives { $working }; two wins cancel only if their values are equal.
slip-shifted = Reading { $cell } for g(n) gives { $working }; the table starts at heap 0.
slip-preperiod = Plain n mod the period gives { $working }; the period does not start at 0.
slip-normal-play = That is the answer in normal play, where { $working }; the rule here differs.
slip-sj = The SJ theorem on { $working } gives that answer, but it does not hold here.
slip-even-steps = The even steps give { $working }; it is the odd ones that count.
slip-all-steps = All the steps give { $working }; only the odd ones count.
slip-paired-from-left = Pairing from the left gives { $working }; pair from the right.
slip-all-gaps = All the gaps give { $working }; only those inside the pairs count.
slip-coin-index = Places that are off by one give { $working }; here the first coin is 1.
slip-places = The heads' places give { $working }; xor their values.
slip-plain-product = Ordinary products give { $working }; a head is worth the nim product.
slip-plus-one = Adding 1 after the xor gives { $value }; add 1 to each branch first.
slip-plain-xor = Plain Nim gives { $working }; here each column counts mod { $modulus }.
slip-limit-ignored = Asking whether { $size } is a Fibonacci number settles only the opening; here the limit is { $limit }.
slip-ends-at-equal = Stopping at equal numbers gives { $value }; this game goes on to 0.
slip-draw-as-loss = Having no move to a loss is not yet losing; the player can keep the game going.
option-missed = You missed { $option }, which is worth { $working } = { $noted }.
option-is-piece = No option is worth { $value }: { $piece } is, but it is only a piece of { $option }.
option-invented = No option is worth { $value }: g({ $earlier }) is, but { $cell } cannot move to { $earlier }.
option-none-worth = No option is worth { $value }.

## Hints

hint-table = Work up from the smallest position: each value is the mex of its options' values.
hint-graph = Start from the vertices with no arrow out: each value is the mex of those it points to.
hint-xor = Then xor the parts.
hint-over = There is no move here, so only the rule for who wins at the end matters.
hint-mex = Count 0, 1, 2, … and stop at the first number that is missing.
hint-sorted = Sorted, and without repeats: { $set }.
hint-present = Counting up from 0, you get through { $present }. What comes next?
hint-is-zero-there = The count starts at 0. Is 0 among the numbers?
hint-bits = In binary, the result is { $bits }.
hint-reads = g({ $cell }) is the mex of { $read }.
hint-reads-some = g({ $cell }) is the mex of all its options, which include { $read }.
hint-all-but-last = All but the last: { $values }.
hint-reached = Its options are worth { $set }.
hint-pattern = Change the width until the lower rows are all alike. The first rows may not fit.
hint-start = The repetition starts at heap { $start }.
hint-again = What starts at heap { $start } starts again at heap { $again }.
hint-length = The period is { $length }.
hint-last-odd = At width { $length }, find the last cell that differs from the one beneath it; the period starts just after.
clue-values = The values to use are { $values }.
clue-binary = In binary: { $working }. Xor each column.
clue-needs = The xor is { $total }. Find a move that takes one value to its target ({ $needs }).
clue-options = Look at the options' values ({ $worths }).
clue-some-options = Look at some options' values ({ $worths }).
clue-same-as = By the period, it is worth the same as heap { $equal }.
clue-golden = The losing pair with the difference { $difference } starts with { $needed }.
clue-heaps-binary = In binary: { $binary }.
clue-columns = The ones in each column, from the top: { $columns }. Each should be a multiple of { $modulus } for a loss.
clue-largest-term = The largest Fibonacci number up to { $size } is { $term }.
clue-terms = { $size } = { $terms }. Compare the least term with the limit.
clue-first-labels = The first labels: { $labels }.
clue-other-labels = Every other vertex: { $labels }.
clue-matchings = A maximum matching has size { $full }, and size { $reduced } without vertex { $vertex }.
clue-results = Look at where these moves lead ({ $results }).
clue-won = the mover wins it
clue-lost = the mover loses it

## The stepper asks

predict-option = What is this option worth?
predict-mex = That was every option. So what is g({ $cell })?
predicted-right = Yes, { $value }.
predicted-wrong = Not { $said }, but { $value }.
what-cell = what is g({ $cell })?
status-predicted = { $right } of { $asked } right, { $place }
counts-as-you = You would count { $count } this way. { $words }
hint-no-width = If no width works, compare g(n) with n in binary.
hint-period = Write out the first values until they repeat.
clue-period = The period is { $length }, from heap { $start }.
clue-zero = The xor is 0 already. Can any one move leave it at 0?
clue-in-binary = { $number } is { $bits } in binary.
clue-odious = A head on n is worth 2(n − 1), or one more: whichever has an odd number of ones in binary.
clue-lowbit = A head on n is worth the lowest set bit of n.
clue-quotients = The quotients are { $quotients }.
clue-remainder-pair = The quotient is { $quotient }, and the pair { $small },{ $rest } that it leads to is worth { $below }.
clue-standing = What stands on each vertex is worth: { $values }.
clue-all-fused = Every vertex is fused into the ground.
clue-fused = { $loops ->
        [one] One edge becomes a loop
       *[other] { $loops } edges become loops
    } on the ground.
clue-tally = The xor is { $total }, and { $large ->
        [one] one value is
       *[other] { $large } values are
    } above 1.
clue-matching = One maximum matching is { $edges }.
predict-needs-table = The asking mode works where a table is filled in; Enter may open one.
likely-cause = Likely cause: { $words }
after-your-move = Your move looks right this way. { $words }
looks-like = It looks like this mistake: { $name }.
mark-should-win = You marked { $cell } as lost, but it is won: { $option } leaves a loss.
mark-should-lose = You marked { $cell } as won, but it is lost: no move from it leaves a loss.
pad-row-wrong = Your pad has { $noted } in row { $label }, where { $value } belongs.
bits-yours = you
move-fails = { $chosen } does not win.
miss-is-counted = That counts as a miss.
try-again = Try again.
wrong-from-cell = Your table first goes wrong at g({ $cell }).
probe-prompt = To find the slip: what did you get for { $name }?
probe-the-xor = the xor of all the parts
probe-the-value = the Grundy value
probe-right = { $said } is right for { $name }, so the slip comes later.
probe-wrong = The slip is there, or before: { $name } is not { $said }.
probe-corrected = You got { $said } for { $name }, but it is { $value }.
page-your-move = Your move
you-played = You played { $chosen }.
frame-position = the position
frame-yours = your move
frame-reply = their reply
frame-winning = a winning move
frame-best = a best move
frame-leaves = That leaves { $working }.
frame-they-lose = The opponent loses from there.
frame-they-win = The opponent wins from there.
frame-draws = From there it is a draw.
frame-they-reply = They reply.
frame-you-lose = It is your turn, and you lose.
frame-your-lead = From here, with best play, your score minus theirs is { $lead }.
frame-their-lead = From here, with best play, their score minus yours is { $lead }.
pad-column-wrong = On your pad, the column of { $place } is wrong: its bits add up to { $ones }, so its digit is { $digit }.
probe-part-right = { $said } is right for { $name }. Check the other values, and the steps after them.
probe-or-try-again = (Ctrl-Y: just try again)
