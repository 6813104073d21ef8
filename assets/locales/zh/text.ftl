number-expected = “{ $word }”不是非负整数。请写成数字，例如 12 或 1e18。
number-negative = { $word } 是负数，这里的数从 0 开始。
number-too-large = { $number } 太大了，上限是 { $limit }。
did-you-mean = 你是不是想写“{ $word }”？
number-has-groups = 逗号和空格在这里用来分隔不同的数。一百万请写成 1000000 或 1e6，数字之间不要加分隔。
number-looks-binary = “{ $word }”像是一个 01 串。这里的数都是十进制的，比如每一堆或每一排的大小。
list-wide = { $first }；{ $second }
list-none = 无
