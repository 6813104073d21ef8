in-field = Field "{ $name }": { $reason }
in-item = at [{ $index }]: { $reason }
field-type-unknown = "{ $word }" is no type. The types are { $known }.
field-is-int = an integer
field-is-list = a list of integers
field-is-rows = a list of lists of integers
field-is-text = a text
field-is-words = a list of words
field-is-grid = rows of letters, all equally long
field-is-graph = a list of edges
field-misfit = { $found } does not fit: the field holds { $wanted }, as in { $example }.
field-blank = It has no value. Write it as in { $example }; an empty list is [], and an empty text is "".
field-too-long = A field may have at most { $limit } items.
field-length-range = A length runs from 0 to { $limit }.
field-range-form = Write a range as 1..5, with both ends, or give one number.
field-number-inexact = { $number } is not an integer of 64 bits. Write all its digits.
field-json = The JSON cannot be read: { $detail }.
field-text-spaces = A text with spaces needs quotes, as in "a b".
field-grid-ragged = Row { $row } has length { $length }, but the first has length { $first }. A grid's rows are equally long.
field-vertex-zero = Vertices are numbered from 1. If yours start at 0, add 1 to each.
field-vertex-beyond = An edge names vertex { $vertex }, but there are only { $count }.
field-tree-cycle = The edge { $from }-{ $to } closes a cycle, which a tree does not have. Remove it, or make the field a "graph".
field-tree-apart = No edges lead from vertex 1 to vertex { $vertex }, so this is no tree. Add one, or make the field a "graph".
field-graph-object = Write a graph as [[1,2],[2,3]], or as {"{"}"vertices":4,"edges":[[1,2]]{"}"}.
field-edge-form = "{ $found }" is no edge. Give its two ends, as in 1-2, and no count of vertices or edges.
field-given-differs = All the parts share this field, so it cannot have two values. Join the positions with "+" and the game's name.
field-turn-form = "turn" is 0 for the first player or 1 for the second, not { $found }.
field-twice = "{ $name }" is given twice. Keep one.
field-unknown = There is no field "{ $name }". The fields are { $known }.
field-unnamed = It is not clear which field "{ $found }" is for. Name each, as in { $example }.

script-kind-nothing = nothing
script-kind-letter = a character
script-misfit = { $found } is not { $wanted }.
script-in-call = In "{ $call }": { $reason }
script-field-count = "{ $call }" takes one value for each field of the state: { $call }({ $names }). It was given { $count }.
script-edge-one-way = Vertex { $from } lists { $to }, but { $to } does not list { $from }. Change an edge at both its ends.
script-call-misplaced = "{ $call }" belongs in the moves. Here the script's last expression is its result.
script-player = "{ $call }" takes 0 for the first player or 1 for the second, not { $number }.
script-not-rows = With a row and a column, "changed" needs a grid or rows.
script-no-letter = No character has the code { $code }.
script-move-method = "{ $name }" follows a move of a general game, as in game(n):to(n - 1).{ $name }(…).
script-ending-form = "{ $name }" ends a general game, such as game(n):…, and is written win(), lose(), draw(), winner(0) or score(5).
script-changes-given = A given field, a parameter or a constant cannot be changed. Change a copy: let b = a;
habit-letter = A character and a number do not mix here. Write s[i] == '1', or ord(s[i]) - ord('0') for its digit, and chr(n) to go back.
condition-form = It gave { $result }, but a condition must give true or false.

general-summary = Any contest game, as a script over named fields: lists, text, grids, trees and graphs, with scores and special endings.
general-as-script = A position is { $fields }. Its moves are: { $source }
general-ending-score = Each player wants the largest lead.
general-ending-stuck = Unless the script ends play, whoever cannot move loses.
general-endless-draw = Endless play is a draw.
general-endless-first = The first player wins endless play.
general-endless-second = The second player wins endless play.
general-signature-form = Write the fields in brackets, then a colon and the script, as in game(a:list,k):SCRIPT or rule(x,y):SCRIPT.
general-rule-form = "rule(…)" takes the names of 1 to { $limit } numbers. For other types, write game(a:list,k):SCRIPT.
general-turn-is-taken = "turn" says whose turn it is. Give the field another name.
general-name-is-keyword = "{ $word }" is a keyword in scripts. Choose another name.
general-no-state = The state needs at least one field, such as n.
general-too-many-fields = "state" and "given" may each have at most { $limit } fields. Put several numbers in one list.
general-needs-on = Say what it stands on, as in on = "t".
general-on-what = It cannot stand on "{ $name }". Name a list, a text, a grid or a graph that stands on nothing itself.
general-cannot-stand = A token is an int or a list, and "values" are a list or a text.
general-on-started = It stands on "{ $name }", which has a "start". Give it a "start" too.
general-values-count = It has { $count } items, but the graph has { $vertices } vertices. Give one for each.
general-needs-goal = The script calls "{ $call }", so it needs goal = "score".
general-score-has-no-winner = A scoring game is decided by its score, so it cannot call "{ $call }". End play with score(x), or leave the scores out.
general-endless-score = A scoring game has to end, so it cannot have "endless". To count the moves of a chase, use winner(p) with "endless", and read the remoteness.
general-plus-needs-impartial = "plus" needs an impartial game: one without turn, next, endings, "endless" or scores. Keep both parts in one list.
general-value-needs-impartial = Only an impartial game has a "value". Give "outcome" or "score" in its place.
general-short-cut-misfit = The short cut of a scoring game is "score", and that of any other is "outcome" or "value".
general-short-cut-wrong = { $game }, at { $part }: "{ $key }" gives { $claimed }, but a search of the moves gives { $searched }. Correct one of the two scripts; the result is that of the player to move.
general-outcome-form = "outcome" gave { $result }, but must give true, false, "draw" or nothing.
general-score-form = "score" gave { $result }, but must give a number or nothing.
general-starter-form = It gave { $result }, but must give 0 for the first player or 1 for the second.
general-set-too-large = A general game's set may have at most { $limit } members. Test a number in the script, as with is_prime(t).
general-one-part = Only an impartial game has several parts. If "|" belongs to a text, put the text in quotes.
general-field-missing = The position lacks the field "{ $name }". Write it as in { $example }.
general-cycle-advice = If endless play is part of the game, say who wins it: endless = "draw", "first" or "second" in a bank, or game(n,endless=draw):… on the command line.
general-fields-form = Give a table of fields with their types, as in {"{"} a = "list", k = "int" {"}"}.
general-judge-form = Give a table, as in {"{"} input = "{"{"}n{"}"}", says = "Alice,Bob" {"}"}.
general-sample-form = Each sample is a table, as in {"{"} position = "a=4,7,2", answer = "first" {"}"}.
general-answer-form = "{ $answer }" is no answer. Write first, second, win, lose, draw, a number, or what the judge's "says" prints.
general-sample-wrong = The sample's answer is { $answer }, but the rules give { $found }. Correct the rules or the sample.
general-key-misfit = This is for a state of plain numbers. In a table of fields, a "multiset" has no order.
general-key-only = This is for a general game, whose state is a table, as in state = {"{"} n = "int" {"}"}.
sum-script-unended = It is not clear where the script ends. Give it as a word of its own, or end it with ";" or "{"}"}".

general-change = { $place }: { $before } → { $after }.
general-pass = Nothing changes.
general-gain = It scores { $gain }.
general-moves-again = The same player moves again.
general-move-ambiguous = That could be { $first } or { $second }. Type more of it.
forms-fields = Type the move's name or what it changes, as in { $example }; or pick it on the board.
no-value-general = It has no Grundy value: its script tells the players apart, or decides who wins, so xor does not apply.
outcome-drawn = It is a draw.
outcome-second-moves-wins = The second player, who is to move, wins.
outcome-second-moves-loses = The second player, who is to move, loses.
measure-seconds-score = With best play from here, the second player's score less the first's is { $score }.
solve-remoteness = Moves left, if the winner hurries and the loser delays: { $moves }.
page-options = Options
mex-of-options = A position's value is the mex of the values of its options.
mex-of-nothing = { $part } has no move, so its value is 0.
mex-option-worth = That leaves { $left }, whose value is { $arithmetic }.
mex-of-these-options = So the value of { $part } is mex{ $set } = { $value }.
mex-of-more-options = It has more options than are shown. With them all, the value of { $part } is { $value }.
search-method-endless = Play can go round, so the results spread back from the endings. What they never reach is endless play.
search-option-again = It scores { $gain } and leaves { $after }, where the same player moves again and leads by { $reply }. That comes to { $lead }.
again-wins-from = That leaves { $after }, where the same player moves again and wins.
again-loses-from = That leaves { $after }, where the same player moves again and loses.
prompt-seconds-score = With best play from here, what is the second player's score less the first's?
scoring-not-played = Both players bid at once, so no one move can be asked for. Ask for the score, or try "mexdrill play".
ask-needs-no-score = A scoring game has best moves, not winning ones. Ask for "best-move", "score" or "play".
bidding-open = Here A names its bid first, which changes nothing under best play. "marker" is 0 while A holds it.
duel-your-turn-again = It is your turn again.
duel-level = It is a draw.
duel-endless = The position came round again, so play would never end.
duel-points-lost = Move { $number }, { $chosen }, gave points away: in { $position }, play { $better }.
general-token-beyond = There is no vertex { $vertex }: the graph has { $vertices }.
general-no-small-position = None of its small positions satisfies "where", so nothing could be tried, listed or drilled. Change the fields' ranges.
option-lasts = moves in all: { $moves }
general-named = "{ $name }".
duel-lead = Your lead so far: { $lead }.
duel-final-lead = Your lead at the end: { $lead }.
drill-no-moves = None of its small positions has a choice of moves. Check the script, and the fields' ranges.
turn-mistaken = { $chosen } ✗
general-token-off = If the rule uses this number for a token that is off the graph, include it in the field's "each".
general-edges-lost = { $place } loses { $edges }.
