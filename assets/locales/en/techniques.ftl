## The table of an interval DP

page-leads = Table of leads
leads-meaning = f({ $first },{ $second }) is the score of the player to move there, less the other's.
leads-method = It is the best of: what a move scores, less the f that it leaves. So the shortest games come first.
leads-ask = What is { $cell }? The cells that it needs are in brackets.
gauge-one-part = This script needs a position of just one part.
gauge-number-form = The script must give a whole number, but it gave { $result }.

## What a kind needs of its puzzle

ask-never-suits = None of { $tries } positions suits a "{ $ask }" question. docs/reference/puzzles.md says what it needs.
ask-needs-general = This kind of question needs a general game, whose state is a table of fields.
search-too-wide = More than { $limit } positions can follow from it. Make it smaller.
selection-number = "{ $word }" is not a number from 1 to { $count }.
selection-twice = { $number } is there twice.
solution-choice = It is { $number }: { $words }.

## Which of five positions lose

kind-losers = Which lose
prompt-losers = In which of these does the player to move lose?
advice-picks = Type their numbers, as in 1 4, or "none".
reading-picks = You say that just these lose: { $picks }
reading-no-picks = You say that none of them loses.
solution-losers = These lose: { $numbers }.
solution-no-losers = None of them loses.
wrong-losers = You have { $count } of them wrong.
lineup-won = wins
lineup-lost = loses
lineup-drawn = draws
lineup-misjudged = { $result } ✗
lineup-result = ({ $number }) { $result }
hint-losers-count = The number of them that lose is { $count }.
ask-needs-short = A "losers" question needs positions of at most { $limit } characters.
others-too-few = It needs { $count } different positions of one game. Put the random ranges in "position", since "vars" are drawn only once.

## Keeping a mirror

kind-mirror = Keep the mirror
prompt-mirror-side = Win by making it symmetric with every move. Which side do you take?
prompt-mirror-move = Your move: make it symmetric.
mirror-other-win = That wins too, so it is no mistake. But here, keep the mirror.
hint-mirror-twins = Look for a way to pair things up, so that every move has a twin.
hint-mirror-pair-up = Is anything here without its twin?
hint-mirror-already = It is symmetric already. Who has to break that?
hint-mirror-one-away = It is not symmetric now, but one move makes it so.
hint-mirror-reply = This makes it symmetric: { $chosen }.
ask-needs-mirror = A "mirror" question needs a general game, and a key such as mirror = "a[0] == a[1]".
mirror-not-lost = "mirror" is true of { $position }, but that is not lost for the player to move.
mirror-no-reply = After { $chosen } in { $position }, no move makes "mirror" true again.

## Invariants

kind-invariant = Invariant
prompt-invariant = Which of these stays the same, whatever moves are made?
invariant-kept = { $name }: it is { $value } now, and after any moves at all.
invariant-broken = { $name }: "{ $chosen }" changes it from { $value } to { $after }.
hint-invariant = Work each one out, make a move, and work it out again. Try another sort of move too.
ask-needs-quantities = An "invariant" question needs a general game, and the key "quantities".
quantities-form = Give four quantities, each as {"{"} name = "The total, mod 2", script = "sum(a) % 2" {"}"}.
in-quantity = In the quantity "{ $name }": { $reason }
invariant-changes-later = No first move changes "{ $name }", but it is different in { $position }. One quantity must never change.

## Independent parts

kind-parts = Find the parts
prompt-parts = Split it into independent games, as finely as you can.
advice-groups = Type each part's numbers, with / between parts: 1-3 / 5 7. Skip what never changes.
reading-groups = { $count } parts: { $groups }
row-number = number
row-part = part
solution-parts = The parts are { $groups }.
link-one-move = One move can change both { $first } and { $second }, now or later.
link-affects = A move on { $first } can change what may be done with { $second }, now or later.
parts-left-out = A move can change { $number }, now or later, so it is in some part.
parts-not-apart = Two of your parts are not independent.
parts-can-be-finer = It splits further: { $first } and { $second } never affect each other.
parts-are-a-sum = Every move stays in one part, so the position is their sum.
parts-nothing-else = Nothing else ties two places together.
hint-parts = Two places belong together if one move changes both, or a move on one changes what may be done with the other.
hint-part-count = There are { $count } parts.
hint-first-part = One part is { $group }.
ask-needs-row = A "parts" question needs an impartial game whose state is one list or text, of at most { $limit } items, that keeps its length.

## Intervals, and the length of play

kind-intervals = Interval table
prompt-intervals = Fill in the table.
wrong-from-lead = Your table first goes wrong at { $formula }.
ask-needs-intervals = An "intervals" question needs a scoring game whose state is two numbers and whose turns alternate, with 1 to { $limit } cells left to fill in.
kind-remoteness = How long it lasts
prompt-remoteness = The winner hurries and the loser delays. How many moves do both make in all?

## Counting starts

kind-starts = Count the starts
prompt-starts = How many starts does the first player win?
starts-subsets = A start keeps any of these parts, perhaps all or none.
starts-choose = A start keeps exactly { $count } of these parts.
starts-repeat = A start is a row of { $count } parts, each any one of those shown. Repeats are allowed, and the order counts.
starts-up-to = In a start, each heap has any size from 0 up to the one shown.
starts-subtract = Of { $all } starts, { $lost } have xor 0 and lose: { $all } − { $lost } = { $won }.
starts-counted-losses = Did you count the starts that lose?
starts-taken = { $count } kept
hint-starts = Count the starts whose values xor to 0, and take them from all the starts.
hint-starts-lost = The number of starts that lose is { $lost }.
page-xor-dp = Xor DP
starts-dp-method = Go place by place, and keep the number of ways to reach each xor.
starts-dp-step = { $label } can be worth { $values }. For each such v, the ways to reach x so far become ways to reach x ⊕ v.
page-basis = Linear basis
basis-method = Xor each value with the basis so far, wherever that makes it smaller. What is left joins the basis, unless it is 0.
basis-grows = { $value } leaves { $left }, which joins the basis.
basis-dependent = { $value } leaves 0: it is the xor of some earlier values, or of none.
basis-result = The basis has { $rank } of the { $count }. Each choice of the others is cancelled in just one way, so 2^({ $count } − { $rank }) = { $lost } subsets have xor 0.
ask-needs-starts = A "starts" question needs the key starts: "subsets", "up-to", "choose K" or "repeat K", with K from 1 to { $limit }.
starts-needs-values = A "starts" question needs normal play, at most { $parts } parts and no fewer than are chosen, and Grundy values below { $limit }.
starts-needs-heaps = starts = "up-to" needs heaps of one number each, up to { $limit }.

## Naming the technique

kind-technique = Name the technique
prompt-technique = Which technique solves it within these limits?
hint-technique = Look at the limits, at what is asked, and at what one move changes.
hint-not-technique = It is not this: { $name }.
technique-with-signs = { $name }: { $signs }
technique-signs = { $key ->
        [win-lose] the positions are few enough to label them all.
        [patterns] the numbers are huge, but a table of small cases shows a rule.
        [parity] whatever is played, the parity of the number of moves is fixed.
        [mirror] every move has a twin that restores the symmetry.
        [stealing] a spare move lets the first player take whichever side wins.
        [greedy] swapping two choices shows that one order is always best.
        [score-dp] there is a score, and what is left is an interval or a suffix.
        [pursuit] one token chases another, and distances decide.
        [parts] a move touches one piece and leaves the rest alone, so values are xored.
        [counting] you are asked how many starting positions win.
       *[numbers] each side has moves of its own, and whoever has more to spare wins.
    }
ask-needs-technique = A "technique" question needs the keys "technique" and "rivals".
rivals-form = Give at least three techniques that do not solve it, and not the one that does.
mirror-lost = No move makes it symmetric now. F4 goes back, and Ctrl-R shows why.
starts-values-of-sizes = The values of the sizes from 0 up: { $working }.
starts-dp-keep = { $label } is left out or kept. If it is kept, the ways to reach x so far become ways to reach x ⊕ { $value }.
selection-one-group = There are at least two parts. Put / between them, as in 1-3 / 5 7.
starts-xor-heading = xor
starts-table-shows = The table counts the ways to reach each xor.
technique-not-this = Not { $name }, which is for games where { $signs }
