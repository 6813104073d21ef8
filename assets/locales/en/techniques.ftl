## The table of an interval DP

page-leads = Table of leads
leads-meaning = f({ $first },{ $second }) is the score of the player to move there, less the other's.
leads-method = It is the best of: what a move scores, less the f that it leaves. So the shortest games come first.
leads-ask = What is { $cell }? The cells that it needs are in brackets.
gauge-one-part = This script needs a position of just one part.
gauge-number-form = The script must give a whole number, but it gave { $result }.
