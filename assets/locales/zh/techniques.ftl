## The table of an interval DP

page-leads = 净胜分表
leads-meaning = f({ $first },{ $second }) 是该局面下先手的得分减去后手的得分。
leads-method = 它等于“这一步的得分减去走完后的 f”的最大值，所以要从最短的局面算起。
leads-ask = { $cell } 是多少？要用到的格子已加上方括号。
gauge-one-part = 这个脚本只能用于只有一部分的局面。
gauge-number-form = 脚本应当给出一个整数，但它给出了 { $result }。
