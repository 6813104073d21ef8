# What the pattern finder says.
found-value = The Grundy value is { $formula }
found-score = The first player's lead is { $formula }
found-period = The Grundy values have period { $length } from { $field } = { $start }.
found-score-period = The first player's lead has period { $length } from { $field } = { $start }.
found-outcome-period = Who wins has period { $length } from { $field } = { $start }.
found-round = It goes: { $round }.
found-equation = { $left } = { $right } from { $field } = { $start }.
found-condition = { $result } exactly when { $condition }
found-always = { $result } in every position
found-claim = { $claim }.
found-except = { $claim }, except at { $positions }.
found-positions = { $first }; { $second }

found-wins = The first player wins
found-loses = The first player loses
found-draws = It is a draw
found-class-left = Left wins, whoever starts (L),
found-class-right = Right wins, whoever starts (R),
found-class-next = Whoever starts wins (N)
found-class-previous = Whoever starts loses (P)
found-win = win
found-loss = lose
found-draw = draw

# Conditions.
found-and = { $first } and { $second }
found-or = { $first } or { $second }
found-exactly-one = { $first } or { $second }, but not both
found-even = { $number } is even
found-odd = { $number } is odd
found-multiple = { $number } is a multiple of { $modulus }
found-not-multiple = { $number } is not a multiple of { $modulus }
found-one-of = { $remainder } is one of { $choices }
found-equals = { $number } is { $other }
found-is = { $number } is { $kind }
found-is-not = { $number } is not { $kind }
found-power-of-two = a power of two
found-odd-power-of-two = an odd power of two (2, 8, 32, …)
found-power-of-four = a power of four
found-power-of-three = a power of three
found-fibonacci = a Fibonacci number
found-square = a perfect square
found-prime = a prime

# Numbers that are read off a position.
found-infix = { $left } { $sign } { $right }
found-between = { $opening }{ $inner }{ $closing }
found-arguments = { $left }, { $right }
found-prime-factors = the number of prime factors of { $number } (with repeats)
found-length = the length of { $name }
found-xor = the xor of { $name }
found-first = the first item of { $name }
found-last = the last item of { $name }
found-count-odd = the count of odd numbers in { $name }
found-count-even = the count of even numbers in { $name }
found-count = the count of { $item }s in { $name }
found-count-min = the count of items equal to min({ $name })
found-count-max = the count of items equal to max({ $name })
found-xor-odd-places = the xor of the 1st, 3rd, 5th, … items of { $name }
found-xor-even-places = the xor of the 2nd, 4th, 6th, … items of { $name }
found-count-letter = the count of "{ $letter }" in { $name }
found-rows = the number of rows of { $name }
found-cells = the total length of the rows of { $name }
found-sum-of-cells = the sum of all the numbers in { $name }
found-vertices = the number of vertices of { $name }
found-edges = the number of edges of { $name }
found-leaves = the number of leaves (vertices of degree 1) of { $name }
found-even-vertices = the number of vertices of even degree in { $name }
