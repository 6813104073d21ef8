number-power-form = “{ $word }”不是一个数。幂请写成 10^18、2*10^9 或 2^31-1 的形式，中间不要有空格或括号。
number-has-spaces = 1e9+7 这样的数，中间不要有空格。
