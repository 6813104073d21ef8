## Diagnosis

guess = 可能的错因：{ $words }
other-guess = 也可能是：{ $words }
after-your-move = 这样算会误以为你的走法必胜。{ $words }
slip-added = 相加会得到 { $working }，但应该求异或和。
slip-or = 按位或会得到 { $working }，但异或时两个 1 会抵消。
slip-sizes = 直接用石子数会得到 { $working }，但应该异或它们的 SG 值。
slip-largest = 用最大值加一会得到 { $result }，但 mex 是第一个空位。
slip-count = 数个数会得到 { $result }，但 mex 是第一个空位。
slip-from-one = mex 从 1 数起会得到 { $result }，但它是从 0 数起的。
slip-splits-forgotten = 漏掉分裂的走法会得到 { $result }，但它们也是后继。
slip-splits-apart = 把分出的两部分各自放进 mex 会得到 { $result }，但它们合起来是一个后继，值是异或和。
slip-collapsed = 只记必胜为 1、必败为 0 会得到 { $working }，但两个必胜态只有 SG 值相等才抵消。
slip-shifted = 把 g(n) 看成 { $cell } 会得到 { $working }，注意表是从 0 开始的。
slip-preperiod = 直接对周期取模会得到 { $working }，但循环不是从 0 开始的。
slip-normal-play = 这是正常规则下的答案（{ $working }），但这里的胜负规则不同。
slip-sj = 对 { $working } 套用 SJ 定理会得到这个答案，但这里不满足定理的条件。
slip-even-steps = 异或偶数级会得到 { $working }，但有用的是奇数级。
slip-all-steps = 异或所有台阶会得到 { $working }，但只有奇数级有用。
slip-paired-from-left = 从左往右配对会得到 { $working }，但应该从右往左配对。
slip-all-gaps = 异或所有间隔会得到 { $working }，但只有每对内部的间隔有用。
slip-coin-index = 位置错开一位会得到 { $working }，这里第一枚硬币的位置是 1。
slip-places = 直接异或位置会得到 { $working }，但应该异或它们的 SG 值。
slip-plain-product = 用普通乘积会得到 { $working }，但应该用 Nim 积。
slip-plus-one = 先异或再加 1 会得到 { $value }，但应该每个分支先加 1 再异或。
slip-plain-xor = 按普通 Nim 会得到 { $working }，但这里每一位要看模 { $modulus }。
slip-limit-ignored = 只看 { $size } 是不是斐波那契数仅适用于开局，这里的上限是 { $limit }。
slip-ends-at-equal = 按两数相等就结束会得到 { $value }，但这个游戏要减到 0 才结束。
slip-draw-as-loss = 走不到必败态不等于必败，还可以让游戏一直继续下去。
option-missed = 你漏掉了 { $option }，它的值是 { $working } = { $noted }。
option-is-piece = 没有值为 { $value } 的后继：{ $piece } 虽然是这个值，但它只是 { $option } 的一部分。
option-invented = 没有值为 { $value } 的后继：g({ $earlier }) 虽然是这个值，但 { $cell } 走不到 { $earlier }。
option-none-worth = 没有值为 { $value } 的后继。

## Hints

hint-table = 从最小的局面开始打表：每格是它所有后继的 SG 值的 mex。
hint-graph = 从没有出边的点开始：每个点的值是它所有后继的 mex。
hint-xor = 然后把各部分异或起来。
hint-over = 这里已经无法操作，只需看结束时谁赢。
hint-mex = 从 0 开始往上数，遇到第一个没出现的数就停。
hint-sorted = 排序并去重后：{ $set }。
hint-present = 从 0 往上数，能连续数到的是 { $present }。下一个是多少？
hint-is-zero-there = 要从 0 数起。这些数里有 0 吗？
hint-bits = 结果的二进制是 { $bits }。
hint-reads = g({ $cell }) 是这些值的 mex：{ $read }。
hint-reads-some = g({ $cell }) 是所有后继的 mex，其中包括 { $read }。
hint-all-but-last = 除最后一格外依次是：{ $values }。
hint-reached = 它的后继的值是 { $set }。
hint-pattern = 调整每行的宽度，直到下面各行完全一样。开头几行可能不符合规律。
hint-start = 循环从 { $start } 开始。
hint-again = 从 { $start } 开始的一段，在 { $again } 处再次出现。
hint-length = 周期是 { $length }。
hint-last-odd = 把宽度调成 { $length }，找到最后一个与正下方不同的格子，循环就从它的下一格开始。
clue-values = 要用到的值是 { $values }。
clue-binary = 写成二进制：{ $working }。逐位异或即可。
clue-needs = 异或和是 { $total }。找一步，把其中一个值变成它的目标值（{ $needs }）。
clue-options = 看各后继的值（{ $worths }）。
clue-some-options = 看部分后继的值（{ $worths }）。
clue-same-as = 由周期可知，它的值与 { $equal } 相同。
clue-golden = 差为 { $difference } 的必败态中，较小的数是 { $needed }。
clue-heaps-binary = 写成二进制：{ $binary }。
clue-columns = 从高位起每一位上 1 的个数：{ $columns }。全是 { $modulus } 的倍数才是必败态。
clue-largest-term = 不超过 { $size } 的最大斐波那契数是 { $term }。
clue-terms = { $size } = { $terms }。比较最小项和上限。
clue-first-labels = 最先得到的标记：{ $labels }。
clue-other-labels = 其余各点：{ $labels }。
clue-matchings = 最大匹配有 { $full } 条边，删去顶点 { $vertex } 后有 { $reduced } 条。
clue-results = 看这些走法的结果（{ $results }）。
clue-won = 先手能赢
clue-lost = 先手会输

## The stepper asks

predict-option = 这个后继的值是多少？
predict-mex = 后继已经列完。那么 g({ $cell }) 是多少？
predicted-right = 对，是 { $value }。
predicted-wrong = 不是 { $said }，是 { $value }。
what-cell = g({ $cell }) 是多少？
status-predicted = 答对 { $right }/{ $asked }，{ $place }
counts-as-you = 这样算会数出 { $count } 种。{ $words }
hint-no-width = 怎么调都对不齐时，比较一下 g(n) 和 n 的二进制。
hint-period = 先算出前面的值，直到出现循环。
clue-period = 周期是 { $length }，从 { $start } 开始。
clue-zero = 异或和已经是 0。走一步之后它还能是 0 吗？
clue-in-binary = { $number } 的二进制是 { $bits }。
clue-odious = 位置 n 的正面，SG 值是 2(n − 1) 或再加 1，取二进制中有奇数个 1 的那个。
clue-lowbit = 位置 n 的正面，SG 值是 n 的 lowbit。
clue-quotients = 各步的商依次是 { $quotients }。
clue-remainder-pair = 商是 { $quotient }，除到底得到的 { $small },{ $rest } 的 SG 值是 { $below }。
clue-standing = 各顶点的子树的值：{ $values }。
clue-all-fused = 所有顶点都缩到了根上。
clue-fused = 有 { $loops } 条边变成根上的自环。
clue-tally = 异或和是 { $total }，大于 1 的值有 { $large } 个。
clue-matching = 一个最大匹配是 { $edges }。
predict-needs-table = 提问模式只用于 mex 表，可以试试按回车打开。
