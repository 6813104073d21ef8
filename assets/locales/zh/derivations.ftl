## Sums

page-heaps = 化为 Nim
page-moves = 必胜走法
heaps-theorem = SG 定理：在游戏的和中，每一部分都相当于一堆 Nim 石子。
heap-of-value = { $label } 的 SG 值是 { $value }：它能走到每个更小的值，却走不到 { $value }，和大小为 { $value } 的 Nim 堆一样。
heap-of-zero = { $label } 的 SG 值是 0，相当于空堆：对方在这里走一步，总能再走回 0。
other-parts = 其余 { $count } 个
sum-is-xor = 若干堆 Nim 石子的 SG 值，是各堆大小的异或和。
sum-wins = { $working } = { $total }，不为 0，所以先手必胜。
sum-loses = { $working } = 0，所以先手必败。
no-move-wins = 没有必胜走法。任何一步都会恰好改变一部分的 SG 值，使异或和不再是 0，而对手总能把它变回 0。
no-move-wins-alone = SG 值为 0，说明没有值为 0 的后继：无论怎么走，留给对手的都是必胜态。
moves-method = 必胜走法要把异或和变成 0。现在是 { $total }，所以 SG 值为 g 的部分必须变成 g ⊕ { $total }。
needs = 需要 { $value } ⊕ { $total } = { $target }
no-such-option = 没有这样的后继
needs-zero = SG 值是 { $value }，不为 0，所以先手必胜：走到值为 0 的后继即可。
needs-lower = { $label } 要从 { $value } 降到 { $target }。由 mex 的定义，更小的值一定走得到；这里有 { $count } 种走法。
needs-higher = { $label } 要从 { $value } 升到 { $target }。Nim 堆做不到，但这一部分恰好有 { $count } 个值为 { $target } 的后继，同样必胜。
needs-higher-none = { $label } 需要从 { $value } 升到 { $target }，但它没有这个值的后继。
moves-found = 这些走法都使异或和变为 0，都是必胜走法：{ $moves }
moves-some-of = { $moves }   ……（共 { $count } 种）
moves-some-of-many = { $moves }   ……（多到无法计数）

## Periods

period-seen = 打表可以看到循环：从 { $start } 开始，每隔 { $length } 个值重复一次。
period-proof-window = 这个周期是证明出来的，不只是观察：每个值只取决于它前面的 { $window } 个值，而从 { $start } 起和从 { $again } 起的 { $window } 个值完全相同，所以之后也都相同。
period-proof-octal = 这个周期是证明出来的，不只是观察：由 Guy–Smith 定理，周期只要在前 2×{ $start } + 2×{ $length } + { $digits } = { $evidence } 个值中成立，就永远成立（一步最多取 { $digits } 个）。
period-direct = { $size } 就在表中：g({ $size }) = { $value }。
period-reduce = { $size } mod { $length } = { $equal }，所以它的 SG 值与 { $equal } 相同，是 { $value }。
period-reduce-from = 循环从 { $start } 才开始，所以要从那里算起：{ $start } + ({ $size } − { $start }) mod { $length } = { $equal }，其 SG 值是 { $value }。

## Theorems

nim-theorem = 在 Nim 中，g(n) = n。
nim-value = 大小为 { $size } 的堆可以变成任何更小的堆，后继取遍小于 { $size } 的值，第一个空位就是 { $size }。
nim-empty = 空堆无法操作，SG 值为 0。
remainder-is = { $size } 除以 { $modulus } 的余数是 { $rest }。
bash-theorem = 巴什博弈：取 1 到 { $most } 个能走到模 { $period } 的其他余数，却走不到相同的余数，所以 g(n) = n mod { $period }。
range-theorem = 每次取 { $least } 到 { $most } 个时，SG 值每 { $least } 个一段，并以 { $least } + { $most } = { $period } 为周期，所以 g(n) = ⌊(n mod { $period }) / { $least }⌋。
powers-theorem = 取 1 或 2 能走到模 3 的另外两个余数，而 2 的幂都不是 3 的倍数，所以 g(n) = n mod 3。
lasker-theorem = SG 值与 Nim 相同，只是 4k+3 和 4k+4 互换：把 4k+3 分成 1 和 4k+2，值恰为 4k+3，使它的 mex 大了 1。
lasker-up = { $size } mod 4 = 3，所以 SG 值比它本身大 1。
lasker-down = { $size } 是 4 的倍数，所以 SG 值比它本身小 1。
lasker-same = { $size } mod 4 = { $rest }，SG 值就是它本身。
wythoff-pairs = 必败态：{ $pairs }  …
wythoff-theorem = 每个差值 d 恰有一个必败态，其中较小的数是前面没用过的最小数。威佐夫证明了它等于 ⌊dφ⌋，其中 φ = (1 + √5)/2。
wythoff-difference = 两个数的差是 { $difference }。
wythoff-floor = 所以这个差值的必败态中，较小的数是 { $needed }。写代码时请用整数运算 (d + isqrt(5*d*d)) / 2，d 很大时浮点数会算错。
wythoff-loses = 它正好等于这里较小的数，所以 { $a },{ $b } 是必败态，没有必胜走法。
wythoff-wins = 它不等于这里较小的数，所以 { $a },{ $b } 是必胜态。一步操作会保持某个数或差值不变，每种方式只对应一个必败态。
wythoff-keep = 保持 { $kept } 不变
wythoff-keep-difference = 保持差值 { $difference } 不变
wythoff-reachable = { $way }：对应的必败态是 { $pair }，比现在小，走到那里就必胜。
wythoff-unreachable = { $way }：对应的必败态是 { $pair }，比现在大，走不到。
sum-of-games = 游戏的和

## Lists of moves

needs-uncounted = { $label } 要从 { $value } 变成 { $target }。它太大了，无法找出全部走法。
opponent-loses-from = 得到局面 { $after }，对手必败。
opponent-then-loses = 之后对手必败。
opponent-wins-from = 得到局面 { $after }，对手必胜。
moves-in-all = 必胜走法共有 { $count } 种。
moves-uncounted = 可能还有别的必胜走法，这里没有计数。
moves-unlisted = 必胜走法一定存在，但局面太大，无法求出或写出。

## Values of whole positions

value-of = g({ $part }) = { $value }
value-searched = 没有定理能直接给出这个值。它是后继的 mex，由搜索得到，规模太大，无法逐一展示。
terms-are-xored = 它们各自相当于一堆 Nim 石子，求异或和即可。
part-worth = 所以 SG 值是 { $working } = { $value }。
one-amount-theorem = 只能取 { $least } 个时别无选择，SG 值是 { $least } 个 0 和 { $least } 个 1 交替，所以 g(n) = ⌊(n mod { $period }) / { $least }⌋。
