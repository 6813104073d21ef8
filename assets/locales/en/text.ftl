number-expected = "{ $word }" is not a whole number. Write it in digits, such as 12 or 1e18.
number-negative = { $word } is negative. Numbers here start from 0.
number-too-large = { $number } is too large. The limit is { $limit }.
did-you-mean = Did you mean "{ $word }"?
number-has-groups = Commas and spaces separate numbers here. Write a million as 1000000 or 1e6, with nothing between its digits.
number-looks-binary = "{ $word }" looks like a row of 0s and 1s. Numbers here are decimal, such as the size of each heap or row.
list-wide = { $first };  { $second }
list-none = none
