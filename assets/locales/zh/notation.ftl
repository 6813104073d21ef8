number-power-form = “{ $word }”不是一个数。幂请写成 10^18、2*10^9 或 2^31-1 的形式，中间不要有空格或括号。
number-has-spaces = 1e9+7 这样的数，中间不要有空格。
row-pins-form = 一排瓶子写成 IIXI 的形式：I 表示立着，X 表示已倒。
row-pins-unclear = 从“{ $word }”看不出哪些瓶子还立着。请用 I 表示立着的，用 X 或点表示已倒的。
row-or-number = “{ $word }”和 01 串写在一起，分不清它是 01 串还是一个数。请把各排改用 I 和 X 来写，例如 { $row }。
row-strip-form = 请用点表示空格，用同一种符号表示所有硬币，例如 .o..o，并且至少要有一枚硬币。
