## Prefixes

prefix-misplaced = “{ $name }:”作用于整个和，只能在第一个游戏前写一次。
prefix-needs-end = “{ $prefix }”要求游戏一定结束，而“graph”可能不会。请改用“dag”。
search-too-large = 局面太大，搜索超过了 { $limit } 步的上限。
play-has-stopped = 这个局面下游戏已经结束，不能再走。

## Misère play and Anti-SG

misere-summary = 无法操作的人赢。作用于整个和。
anti-sg-summary = 所有部分的 SG 值都为 0 时游戏结束，此时轮到的人赢。
misere-play = 注意：走最后一步的人输。
anti-sg-play = 一旦所有部分的 SG 值都为 0，游戏立即结束，走最后一步的人输。
misere-has-no-theorem = 除 Nim 之外，SG 值未必能决定反常游戏的胜负，只能搜索。
sj-needs-no-split = 一步可以把一部分分开时，SJ 定理未必成立，只能搜索。
page-sj = 判断胜负
page-search = 枚举后继
misere-nim-theorem = 反常 Nim 的走法与 Nim 相同，直到只剩一堆大于 1；这时把它取成 0 或 1，留下奇数个 1。所以只需看两件事：异或和，以及有没有大于 1 的堆。
sj-theorem = SJ 定理：在这种结束规则下，只要操作不会分裂，各部分的 SG 值就相当于反常 Nim 的各堆。只需看两件事：异或和，以及有没有大于 1 的值。
sj-xor-first = 先和正常规则一样求异或和。
sj-tally = 大于 1 的值：{ $large } 个     异或和：{ $total }
sj-small-wins = 没有大于 1 的值，且 1 有偶数个，所以轮到谁走谁必胜。
sj-small-loses = 没有大于 1 的值，且 1 有奇数个，所以轮到谁走谁必败。
sj-large-wins = 有大于 1 的值，且异或和不为 0，所以轮到谁走谁必胜。
sj-large-loses = 有大于 1 的值，且异或和为 0，所以轮到谁走谁必败。
sj-aim-zero = 无论怎么走都还有大于 1 的值，所以和正常规则一样，把异或和变成 0。
sj-aim-odd = 这里不能照搬正常规则：要让所有值都不大于 1，并且留下奇数个 1。
search-method = 只要有一步能给对手留下必败态，就是必胜态。
opponent-draws = 平局
opponent-draws-from = 从 { $after } 开始，双方都走最优就是平局。
search-draws = 没有一步能给对手留下必败态，但有一步能走成平局。
search-method-score = 先手的净胜分，是“这一步的得分减去对手之后的净胜分”的最大值。
search-option-score = 这一步得 { $gain } 分，留下 { $after }，对手在那里净胜 { $reply } 分，所以合计 { $lead }。
search-over = 这里游戏已经结束。
search-loses = 每一步都给对手留下必胜态，所以先手必败。
search-wins = 所以先手必胜：{ $moves }
opponent-loses = 对手必败
opponent-wins = 对手必胜

## Every-SG

every-summary = 每回合必须在所有还能走的部分中各走一步。
every-play = 每回合必须在所有还能走的部分中各走一步，无处可走的人输。
forms-every = 每个还能走的部分都要写一步，格式如 A>2 B>0。
part-must-move = { $label } 也还能走，必须在其中走一步。
part-moved-twice = { $label } 走了两次，每部分只能走一步。
page-steps = 步数
page-from-the-end = 从终局倒推
worked-in-part = 这里只列得下最后几步，它们用到的更小的局面也是这样求出的。
steps-method = 最后结束的那部分决定胜负。所以能赢的部分要尽量拖长，要输的部分要尽快结束。算出每部分这样走会持续的步数（step）。
steps-rule = 无法操作的局面步数为 0。其余局面的步数是最优后继的步数加一：后继中有偶数就取最大的偶数，否则取最小的。
steps-option-lasts = { $option } 是 { $count } 步
steps-options = 看 { $part } 的后继（{ $options }）。
steps-count = { $count } 步
steps-of = { $parts } 的步数
steps-none = { $label } 无法操作，步数为 0。
steps-won = 先手能赢下 { $label }，走 { $best } 拖得最久，共 { $count } 步。
steps-lost = 先手会输掉 { $label }，走 { $best } 结束得最快，共 { $count } 步。
steps-option-even = 之后还有 { $count } 步，是偶数，最后一步属于走这一步的人。
steps-option-odd = 之后还有 { $count } 步，是奇数，最后一步属于对手。
steps-longest-even = 先手选最大的偶数步数 { $best }，所以步数是 { $best } + 1 = { $count }。
steps-shortest = 后继的步数全是奇数，先手只好选最小的 { $best }，所以步数是 { $best } + 1 = { $count }。
every-theorem = 在持续最久的部分中走最后一步的人获胜。
steps-are = 各部分的步数：{ $counts }。
steps-odd = 最大值 { $longest } 是奇数，所以轮到谁走谁必胜。
steps-even = 最大值 { $longest } 是偶数，所以轮到谁走谁必败。
steps-aim = 必胜走法要使最大步数变成偶数。
turns-method = 一个回合走完后最大步数是偶数，就是必胜走法。所以先把每部分的走法按剩下的步数分类。
turns-group = 剩 { $count } 步的有 { $moves } 种
turns-with-largest = 最大步数恰好是 { $largest } 的回合：各部分都不超过它的方案数，减去各部分都小于它的方案数，即 { $working }。
