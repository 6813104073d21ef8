number-power-form = "{ $word }" is not a number. Write a power as in 10^18, 2*10^9 or 2^31-1, with no spaces or brackets.
number-has-spaces = A number such as 1e9+7 is written with no spaces.
