# What the pattern finder says.
found-value = SG 值等于 { $formula }
found-score = 先手得分减后手得分等于 { $formula }
found-period = 从 { $field } = { $start } 起，SG 值以 { $length } 为周期。
found-score-period = 从 { $field } = { $start } 起，分差以 { $length } 为周期。
found-outcome-period = 从 { $field } = { $start } 起，胜负以 { $length } 为周期。
found-round = 依次为：{ $round }。
found-equation = 从 { $field } = { $start } 起 { $left } = { $right }。
found-condition = { $result }，当且仅当 { $condition }
found-always = 所有局面都是{ $result }
found-claim = { $claim }。
found-except = { $claim }（{ $positions } 除外）。
found-positions = { $first }；{ $second }

found-wins = 先手必胜
found-loses = 先手必败
found-draws = 平局
found-class-left = 左方必胜（L）
found-class-right = 右方必胜（R）
found-class-next = 先手必胜（N）
found-class-previous = 后手必胜（P）
found-win = 胜
found-loss = 败
found-draw = 平

# Conditions.
found-and = { $first }，且 { $second }
found-or = { $first }，或 { $second }
found-exactly-one = “{ $first }”与“{ $second }”恰有一个成立
found-even = { $number } 是偶数
found-odd = { $number } 是奇数
found-multiple = { $number } 是 { $modulus } 的倍数
found-not-multiple = { $number } 不是 { $modulus } 的倍数
found-one-of = { $remainder } 是 { $choices } 之一
found-equals = { $number } 等于 { $other }
found-is = { $number } 是{ $kind }
found-is-not = { $number } 不是{ $kind }
found-power-of-two = { " " }2 的幂
found-odd-power-of-two = { " " }2 的奇数次幂（2、8、32……）
found-power-of-four = { " " }4 的幂
found-power-of-three = { " " }3 的幂
found-fibonacci = 斐波那契数
found-square = 完全平方数
found-prime = 质数

# Numbers that are read off a position.
found-infix = { $left } { $sign } { $right }
found-between = { $opening }{ $inner }{ $closing }
found-arguments = { $left }, { $right }
found-prime-factors = { $number } 的质因子个数（重复的也算）
found-length = { $name } 的长度
found-xor = { $name } 的异或和
found-first = { $name } 的第一项
found-last = { $name } 的最后一项
found-count-odd = { $name } 中奇数的个数
found-count-even = { $name } 中偶数的个数
found-count = { $name } 中 { $item } 的个数
found-count-min = { $name } 中最小值的个数
found-count-max = { $name } 中最大值的个数
found-xor-odd-places = { $name } 中奇数位置（从 1 数起）的异或和
found-xor-even-places = { $name } 中偶数位置（从 1 数起）的异或和
found-count-letter = { $name } 中“{ $letter }”的个数
found-rows = { $name } 的行数
found-cells = { $name } 各行的总长度
found-sum-of-cells = { $name } 中所有数的和
found-vertices = { $name } 的点数
found-edges = { $name } 的边数
found-leaves = { $name } 的叶子（度数为 1 的点）个数
found-even-vertices = { $name } 中度数为偶数的点数
