io-failed = Reading or writing failed: { $reason }.
needs-terminal = This command needs a terminal. In a script, use solve, explain, table or sheet.
line-refused = Line { $line }: { $reason }
line-too-long = Line { $line } is longer than the limit of { $limit } MiB.
solve-value = Grundy value { $grundy }, { $method }.
solve-no-value = Outcome only, { $method }.
solve-moves = { $count ->
        [one] One winning move
       *[other] { $count } winning moves
    }:
solve-moves-some = { $count } winning moves, among them { $listed ->
        [one] this one
       *[other] these { $listed }
    }:
solve-moves-many = The winning moves were not counted. Here { $listed ->
        [one] is one
       *[other] are { $listed }
    }:
solve-move = { $chosen }  leaves { $to }
table-too-large = A table may have at most { $limit } cells. For one large position, use "mexdrill solve".
games-footer = Whoever cannot move loses. "+" joins games: mexdrill solve kayles 7 + nim 3
check-passed = No errors: { $puzzles ->
        [one] one puzzle
       *[other] { $puzzles } puzzles
    }, { $questions ->
        [one] one question
       *[other] { $questions } questions
    } drawn.
check-failed = { $count ->
        [one] One error
       *[other] { $count } errors
    }.
check-empty = There is no puzzle here. Start each one with [[puzzle]].
period-needs-heap = { $game } is not a game of one heap, so it has no period of this kind. Try "mexdrill explore".
period-unproved = The values up to { $limit } prove no period. Any pattern in them is only observed.
line-has-returns = It has a carriage return with no line feed. Save the list with LF or CRLF line endings.
output-written = Wrote { $path }.
output-failed = { $path } cannot be written: { $reason }. Check that its folder exists, and that no other program has it open.
output-is-input = { $path } holds a bank or someone's attempts, so it was left as it is. Give --output another name.
