## Everywhere

too-small = Please make the window at least { $width } × { $height }. Nothing is lost.
bank-has-faults = Your bank has { $count ->
        [one] an error
       *[other] { $count } errors
    }, shown on exit; the rest is loaded.

## Menu

menu-title = Combinatorial games for contests
menu-continue = Continue
menu-continue-about = { $answered } of { $count } answered
menu-results = Last round
menu-results-about = Review it, or retry the misses
menu-choose = Topic and level
menu-choose-about = Choose a topic, a level and a kind of question among { $count } puzzles
menu-help = Help
menu-quit = Quit

## Picker

picker-heading = Puzzles at level
picker-kind = Kind of question
picker-empty = No puzzle there. Choose a cell that has a number.
any-level = any
any-kind = Any
all-topics = All topics
all-topics-about = From level 3 the game is not named: recognising it is part of the skill.
pace-any = Every level, from a few seconds to a few minutes.
pace-1 = Level 1: about ten seconds, in your head.
pace-2 = Level 2: about half a minute.
pace-3 = Level 3: about a minute, with the scratch table.
pace-4 = Level 4: a minute or two.
pace-5 = Level 5: a few minutes.

## Questions and feedback

question-heading = { $name }, level { $level }
number-of = { $number } of { $count }
retry-of = retry { $number } of { $count }
streak = streak { $streak }
not-counted = Not counted. { $reason }
pick-move = { $name }: ←→ goes through its moves, and ↑↓ picks another.
sheet-values = Grundy values
no-twin = This puzzle has no other position to offer.

## Summary

summary-title = End of the round
summary-score = { $correct } of { $count } correct.
summary-retry = Retry the { $count ->
        [one] miss
       *[other] { $count } misses
    }
summary-again = Another round like this

## Stepper

why-cell = why g({ $cell }) = { $value }
status-options = { $count ->
        [one] one option
       *[other] { $count } options
    }
status-option = option { $number } of { $count }
status-slide = step { $number } of { $count }
status-playing = playing: { $place }
status-browsing = choose a cell
status-end = the end
status-end-inner = done: Esc goes back out

## Help

help-keys = Keys (^ is Ctrl)
help-terms = Terms
help-moves = Typing a move
term-mex = The smallest of 0, 1, 2, … that is not in a set.
term-grundy = A position's Grundy value: the mex of the values of its options, the positions one move away. It is 0 exactly when the player to move loses.
term-xor = Bitwise xor, which is ^ in C++. Independent parts are worth the xor of their values.
term-outcomes = In an N position the next player wins; in a P position the previous one does.
form-leave = Part A, or the part of 7, becomes 2. An arrow, ->, works too.
form-split = A is left in two, of 2 and 4; or a pair becomes 2,4.
form-take = Take 2 from it. With one heap, "take 2" is enough.
form-whole = The whole position after the move.
form-none = No move wins.
help-formulas = Writing a formula
formula-result = The last expression is the result. Numbers have 64 bits, and never mix with true and false.
formula-let = A variable, with no type. Add to it with s += 1;
formula-if = It always has braces, and stands for c ? 1 : 0 too.
formula-for = Or: for i in 1..=n. There are while, break and return too.
formula-fn = A function. It sees only its arguments, and may call itself.
formula-list = Also a.push(x), a.contains(x), a.map(|x| x % 3), and filled(n, 0) for a new list.
formula-of-lists = Also sum, min, max, sorted, reversed and count(a, x).
formula-of-numbers = Also lowbit, ilog2, isqrt, gcd, abs, is_prime, prime_factors, divisors, digits(n, base) and 2 ** k.
pick-only = ←→ goes through the moves.
jottings = Notes
with-hints = { $kind }, hinted

## Lessons

menu-introduction-about = A short introduction that you play through
menu-lessons = Lessons
menu-lessons-about = Each topic, the general method, all the theorems
page-counting = Counting
count-try-each = Try each move in turn, and count those that leave the opponent a loss.
count-winners-only = There are too many moves to show each, so here are those that win.
count-wins = { $chosen } leaves { $left }, a loss for the opponent.
count-reaches-loss = Moving to { $left } leaves the opponent a loss.
count-reaches-win = Moving to { $left } leaves the opponent a win.
count-so-far = That makes { $found }.
count-total = So the number of winning moves is { $sum }.
page-count = { $count ->
        [one] one page
       *[other] { $count } pages
    }
page-of = page { $number } of { $count }
lesson-play = Press Enter to play it against the engine, and → to read on.

## Explorer

menu-explore = Explore a table
menu-explore-about = Line a game's values up, and spot the pattern
choose-game = Type a game or your own rule, or pick one with ↑↓.
row-width = rows of { $columns }
losing-cells = Losing: { $cells }
lens-values = Values
lens-losing = Losing
lens-binary = Binary
lens-plot = Plot
summary-same-slip = Questions { $numbers } look like one mistake: { $name }.
pane-rule = Rule
pane-board = Board
pane-board-picking = Board: pick a move
pane-board-marking = Board: mark it
pane-pad = Binary pad
pane-hints = Hints
pane-answer = Answer
pane-values = Values
pane-explanation = Explanation
space-steps = Space steps through it
sheet-notes = Scratch table
advice-after-miss = Or just press Enter to see the answer.
hint-offer = Ctrl-T gives up to three hints: the idea, the values, and all but the last step.
pick-place = { $name }: the arrows choose where it goes, and Space picks another.
pick-place-only = The arrows choose the move on the picture.
pick-across = { $name }: ↓↑ goes through its moves, and ←→ picks another.
pick-no-move = { $name }: there is no move here. Space picks another.
notes-advice = Type g({ $cell }) here, or W for won and L for lost. Notes cost nothing.
marks-advice = Type a number here, or W for won, L for lost, D for drawn.
pad-row-advice = Type a number, and the pad writes it in binary.
pad-digit-advice = Type your digit for the column of { $place }.
jottings-advice = Write anything here. Notes cost nothing.
pane-questions = Questions
pane-score = Score
pane-preview = Preview
pane-next = What next
pane-example = Example
pane-examples = Examples
pane-findings = Findings
quit-confirm = A round is under way. Press Enter to quit all the same.
menu-take-up = Unfinished round
preview-continue = Go back to your round, where you left it.
preview-take-up = Go on with the round that you left, with its questions, your answers and your notes. Answering in a new round replaces it.
preview-drill = Each question is picked after your last answer: first what is due for review, then your weak spots, then the next step of the course. A new idea comes with a card, and a miss leads to something easier.
preview-introduction = For someone who knows C++ and no game theory. You play a small game, and label its positions as won or lost.
preview-explore = Pick a game or type a rule of your own, and see its table. Change the width until the columns line up, then type a formula and see where it fails.
preview-sprint = Three minutes, with no hints. It starts at your level and rises with every four right answers, and a miss costs ten seconds.
preview-mock = A timed paper. You can go back and forth and change any answer, and nothing is marked until you hand it in.
preview-notebook = Every question that you have missed, with your answer and your notes. Replay it, try it again, or ask for one like it.
preview-stats = Your level over time, your accuracy and speed in each topic, and the mistakes that you make most.
preview-settings = The language, plain ASCII for consoles that draw symbols badly, the length of a round, and starting the course afresh.
preview-quit = Your answers are saved as you give them. An unfinished round waits for the next start, unless it is against the clock.
pane-derivation = Derivation
marks-offer = Tab: mark it
titled-idea = { $title } – { $idea }
put-right = But your first answer is the one that counts:
jottings-offer = For notes of any kind
