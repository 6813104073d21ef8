number-power-form = "{ $word }" is not a number. Write a power as in 10^18, 2*10^9 or 2^31-1, with no spaces or brackets.
number-has-spaces = A number such as 1e9+7 is written with no spaces.
row-pins-form = A row of pins is written as in IIXI, with I standing and X down.
row-pins-unclear = "{ $word }" does not say which pins stand. Write I for a standing pin, and X or a dot for one that is down.
row-or-number = Beside a row of 0s and 1s, "{ $word }" may be another row or a number. Write the rows with I and X, such as { $row }.
row-strip-form = Draw the strip with a dot for each empty cell and one sign for all the coins, as in .o..o. It needs at least one coin.
