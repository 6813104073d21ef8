in-flag = { $flag }: { $reason }
expression-form = It gave { $result }, but must give a number, a word or a list.
table-needs-numbers = { $game } has no table by one or two numbers. "mexdrill list" and "mexdrill explore" show the small positions of any game.

finding-win = win
finding-lose = lose
finding-draw = draw
finding-value = { $outcome }, g = { $value }
finding-score = { $outcome }, score { $score }
finding-class = { $outcome }, class { $class }

cases-too-many = Those ranges hold more than { $limit } positions. Lower --len or --max.
cases-narrowed = There are too many positions, so the ranges were narrowed to { $ranges }. --len and --max set your own.
cases-none = No position of the game lies within those ranges and conditions. Change --len, --min, --max or --where.
cases-none-such = None of the positions has that result.
cases-left-out = Positions on which the rule fails were left out: { $count }. Give each number a range, a "start" or a "where". The first: { $first }
cases-stop-at = The work ran out after { $count } positions, at { $last }.
cases-lower-limits = Lower --len or --max, or raise --budget.
cases-group = { $name } = { $key } ({ $count })

guess-form = It gave { $result }, but must give a value or a score; true, false or "draw" for the player to move; or a class such as "L".
guess-needs-truth = It gave a number, but this game has no values. Give true where the player to move wins, as in n % 4 != 1.
guess-miss = At { $position }: you say { $guessed }, but it is { $truth }.
guess-misses = The guess is wrong on { $wrong } of { $count } positions. The smallest of each kind:
guess-more-misses = … and { $count } more like that.
guess-holds-on = The guess holds on all { $count } positions where it gives a result. That is no proof.
guess-fails-first = The guess fails.

observed = Observed on { $count } positions, not proved:
observed-nothing = No simple pattern shows in these { $count } positions.
observed-as-guess = As a guess: { $guess }

printed-empty = { $name } has no values. Print a line for each position: "value", "n value" or "a b value".
printed-too-long = A table may have at most { $limit } lines.
printed-too-large = A table may be at most { $limit } MiB. Print fewer lines.
printed-columns = This line has { $count } items. Every line must have the same form: "value", "n value" or "a b value".
printed-value = "{ $word }" is no value. Print a number, or win, lose or draw, or one of the classes L, R, N and P.
printed-mixed = Numbers and words are mixed: line { $first } has the other. Print one or the other.
printed-twice = Line { $first } gives the same position another value.

says-form = Give the answers for a win and a loss, and perhaps a draw, as in Alice,Bob or Alice,Bob,Tie; or one answer with a number, as in {"{"}score{"}"}.
lens-list = List
key-lens = Switch among values, losing positions, binary, a plot and a list.
bar-guess = guess
bar-test-guess = test all
key-test-guess = Test it on every position, and go to the smallest that it gets wrong.
bar-group = group
key-group = Group the positions by something else: a length, a sum, a maximum and so on.
key-case-filter = Show the losing positions, the winning ones, the draws, all, or your guess's misses.
bar-axes = axes
shown-losing = losing
shown-winning = winning
shown-drawn = drawn
shown-all = all
shown-missed = your misses
shown-in-any-order = { $shown }, in any order
group-share = { $count } of { $whole }
guess-prompt = guess
guess-advice = Give the value or the score, or true where the player to move wins. It may use { $names }.
guess-count-wrong = ✗ Wrong on { $wrong } of { $count }.
guess-holds-so-far = ✓ It holds on the first { $count }. Enter tests them all.
general-advice = Call to(…) once for each move, with a value for each field. Add .gain(x) for a score, and end play with win(), lose() or draw(). "turn" is 0 or 1.
stress-unreadable = Your program printed "{ $word }", which is no answer. For each case print first/second, win/lose, yes/no, Alice/Bob, 1/0 or draw, or the number that --ask names; or give the judge's own words, as in --says John,Brother.
stress-too-few = Your program gave too few answers: { $words }, where there were { $cases } to give. If it reads only one case, add --batch one; if it reads to the end of the input, --batch eof.
stress-no-cases = No position within the limits and --where is within the engine's reach. Lower --min, --max or --len, or loosen --where.
stress-one-answer = Nothing was tested, since every position found ({ $different } in all) has the same answer: { $expected } Widen --min, --max, --len or --parts.
stress-unexpected = Your program printed "{ $line }", where the answers are: { $answers }. Check --says, --input and --batch.
stress-surplus = Your program went on to print "{ $line }" after its last answer. Check --input and --batch. In --says, * stands for the rest of a line.
stress-expected = The right answer is "{ $answer }".
stress-no-word-for-draw = { $position } is a draw, and --says has no answer for that. Add a third, as in Alice,Bob,Tie.
stress-no-score = { $game } has no score. Use --ask outcome.
stress-no-remoteness = { $game } gives no remoteness. It takes a general game with no score and no prefix.
stress-says-no-number = --ask names a number, but --says has no place for it. Write it in braces, as in --says 'Case {"{"}case{"}"}: {"{"}score{"}"}'.
stress-parts-range = --len: a position has from 1 to { $limit } parts.
stress-passed-without-numbers = Your program agrees on all { $count } cases: { $losing } of them losing. They are { $different } different positions.
finding-a-win = a win
finding-a-loss = a loss
finding-a-draw = a draw
table-starts-at-zero = A table starts at 0; "mexdrill list" keeps to the game's own ranges.
period-none-known = No period is proved within { $limit } heaps. Where a heap can split, a table of outcomes proves none at any length.
lens-results = Results
stress-few = That is few. --len gives longer lists and texts, and --max larger numbers.
guess-no-classes = It gave the class "{ $word }", but this list has no classes. Give true if the player to move wins, and false if not.
printed-number = "{ $word }" is not a number of a position. Print nothing but the table; other lines can go to cerr.
printed-block = For a matrix, print "a b value" for each cell. For one long row, leave out the line breaks.
printed-run-together = The whole table is one word. Print a space after each value.
printed-one-line = Give each position a line of its own.
