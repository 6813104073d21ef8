## The table of an interval DP

page-leads = 净胜分表
leads-meaning = f({ $first },{ $second }) 是该局面下先手的得分减去后手的得分。
leads-method = 它等于“这一步的得分减去走完后的 f”的最大值，所以要从最短的局面算起。
leads-ask = { $cell } 是多少？要用到的格子已加上方括号。
gauge-one-part = 这个脚本只能用于只有一部分的局面。
gauge-number-form = 脚本应当给出一个整数，但它给出了 { $result }。

## What a kind needs of its puzzle

ask-never-suits = 抽了 { $tries } 个局面，都不适合出“{ $ask }”题。这种题型的要求见 docs/reference/puzzles.md。
ask-needs-general = 这种题型需要通用游戏，即 state 是一张字段表的游戏。
search-too-wide = 它之后可能出现的局面超过了 { $limit } 个，请把局面改小。
selection-number = “{ $word }”不是 1 到 { $count } 之间的编号。
selection-twice = { $number } 出现了两次。
solution-choice = 应选第 { $number } 项：{ $words }。

## Which of five positions lose

kind-losers = 哪些必败
prompt-losers = 这些局面中，哪些是先手必败的？
advice-picks = 输入它们的编号，如 1 4；一个都没有就输入 0。
reading-picks = 你认为只有这些必败：{ $picks }
reading-no-picks = 你认为没有必败的局面。
solution-losers = 必败的是：{ $numbers }。
solution-no-losers = 没有一个是必败的。
wrong-losers = 有 { $count } 个判断错了。
lineup-won = 必胜
lineup-lost = 必败
lineup-drawn = 平局
lineup-misjudged = { $result } ✗
lineup-result = ({ $number }) { $result }
hint-losers-count = 其中必败的有 { $count } 个。
ask-needs-short = “losers”题的每个局面最多只能有 { $limit } 个字符。
others-too-few = 需要同一个游戏的 { $count } 个不同局面。请把随机范围写在“position”里，因为“vars”只抽一次。

## Keeping a mirror

kind-mirror = 保持对称
prompt-mirror-side = 每一步都要把局面走成对称的，直到获胜。你选先手还是后手？
prompt-mirror-move = 轮到你了：把局面走成对称的。
mirror-other-win = 这一步也能赢，不算错。不过这道题要练的是保持对称。
hint-mirror-twins = 想办法两两配对，让每一步都有对应的一步。
hint-mirror-pair-up = 现在有没有落单的？
hint-mirror-already = 局面已经是对称的了。谁不得不先打破对称？
hint-mirror-one-away = 现在还不对称，但一步就能走成对称的。
hint-mirror-reply = 这样走就对称了：{ $chosen }。
ask-needs-mirror = “mirror”题需要通用游戏，还要写上 mirror = "a[0] == a[1]" 这样的键。
mirror-not-lost = “mirror”对 { $position } 成立，但它并不是必败态。
mirror-no-reply = 在 { $position } 中走 { $chosen } 之后，没有哪一步能让“mirror”重新成立。

## Invariants

kind-invariant = 找不变量
prompt-invariant = 无论怎么走，下面哪个量始终不变？
invariant-kept = { $name }：现在是 { $value }，不管怎么走都不会变。
invariant-broken = { $name }：走“{ $chosen }”，它就从 { $value } 变成了 { $after }。
hint-invariant = 先算出每个量，走一步再算一遍。换一种走法再试试。
ask-needs-quantities = “invariant”题需要通用游戏，还要写上“quantities”这个键。
quantities-form = 请给出四个量，每个写成 {"{"} name = "总和模 2", script = "sum(a) % 2" {"}"}。
in-quantity = 在量“{ $name }”中：{ $reason }
invariant-changes-later = 第一步都不改变“{ $name }”，但它在 { $position } 中变了。必须有一个量始终不变。

## Independent parts

kind-parts = 拆分子游戏
prompt-parts = 把它拆成互相独立的子游戏，拆得越细越好。
advice-groups = 输入每个子游戏的编号，用 / 隔开，如 1-3 / 5 7。永远不变的位置可以不写。
reading-groups = { $count } 个子游戏：{ $groups }
row-number = 编号
row-part = 子游戏
solution-parts = 各个子游戏是 { $groups }。
link-one-move = 现在或以后，有一步会同时改变 { $first } 号和 { $second } 号。
link-affects = 现在或以后，在 { $first } 号上走一步会影响 { $second } 号能怎么走。
parts-left-out = { $number } 号现在或以后可能被改变，所以它也属于某个子游戏。
parts-not-apart = 你拆出的子游戏中有两个并不独立。
parts-can-be-finer = 还能再拆：{ $first } 号和 { $second } 号永远互不影响。
parts-are-a-sum = 每一步只涉及一个子游戏，所以整个局面就是它们的和。
parts-nothing-else = 除此之外，各个位置之间再没有别的联系。
hint-parts = 如果一步能同时改变两个位置，或者动一个会影响另一个能怎么走，它们就属于同一个子游戏。
hint-part-count = 一共有 { $count } 个子游戏。
hint-first-part = 其中一个是 { $group }。
ask-needs-row = “parts”题需要公平游戏，其 state 只有一个列表或字符串，至多 { $limit } 项，而且长度不变。

## Intervals, and the length of play

kind-intervals = 区间 DP 表
prompt-intervals = 把表填完。
wrong-from-lead = 你的表从 { $formula } 开始出错。
ask-needs-intervals = “intervals”题需要双方轮流走、state 为两个整数的计分游戏，而且要留下 1 到 { $limit } 格来填。
kind-remoteness = 还要走几步
prompt-remoteness = 胜方尽快获胜，败方尽量拖延。双方一共还要走几步？

## Counting starts

kind-starts = 必胜初始局面计数
prompt-starts = 其中有多少种是先手必胜的？
starts-subsets = 从这些部分中任选一些作为初始局面，可以全选，也可以不选。
starts-choose = 从这些部分中恰好选 { $count } 个作为初始局面。
starts-repeat = 初始局面是排成一排的 { $count } 个部分，每个都可以是上面任意一种；可以重复，顺序不同算不同。
starts-up-to = 初始局面中，每堆的大小可以是 0 到图中大小之间的任何数。
starts-subtract = 共 { $all } 种初始局面，异或和为 0 的必败态有 { $lost } 种：{ $all } − { $lost } = { $won }。
starts-counted-losses = 你数的是不是必败的局面？
starts-taken = 选 { $count } 个
hint-starts = 先数出 SG 值异或和为 0 的初始局面，再从总数里减去。
hint-starts-lost = 必败的初始局面有 { $lost } 种。
page-xor-dp = 异或 DP
starts-dp-method = 一个位置一个位置地考虑，记下得到每种异或和的方案数。
starts-dp-step = { $label } 的值可以是 { $values }。对其中每个 v，之前异或和为 x 的方案都转移到 x ⊕ v。
page-basis = 线性基
basis-method = 依次拿基里的数去异或每个值，能变小就异或。剩下的数不为 0，就把它加入线性基。
basis-grows = { $value } 消元后剩下 { $left }，把它加入线性基。
basis-dependent = { $value } 消元后是 0：它可以由前面的若干个值（也可以是零个）异或得到。
basis-result = { $count } 个值中有 { $rank } 个在基里。其余的随便选，都恰有一种办法用基抵消，所以异或和为 0 的子集有 2^({ $count } − { $rank }) = { $lost } 个。
ask-needs-starts = “starts”题需要 starts 这个键，取值为 "subsets"、"up-to"、"choose K" 或 "repeat K"，K 在 1 到 { $limit } 之间。
starts-needs-values = “starts”题要求无法操作者输、至多 { $parts } 个部分且不少于要选的个数，SG 值小于 { $limit }。
starts-needs-heaps = starts = "up-to" 要求每部分只是一个数，且不超过 { $limit }。

## Naming the technique

kind-technique = 识别技巧
prompt-technique = 在这样的数据范围下，该用哪种技巧？
hint-technique = 看看数据范围、题目问什么，以及一步操作会改变什么。
hint-not-technique = 不是“{ $name }”。
technique-with-signs = { $name }：{ $signs }
technique-signs = { $key ->
        [win-lose] 状态不多，可以全部标出胜负。
        [patterns] 数很大，但给小数据打表能看出规律。
        [parity] 不管怎么走，总步数的奇偶性都是确定的。
        [mirror] 每一步都有对应的一步，可以恢复对称。
        [stealing] 有一步“闲着”，先手可以借它抢到必胜的一方。
        [greedy] 交换两次选择就能看出，某种顺序总是最优的。
        [score-dp] 有得分，而且剩下的部分总是一个区间或后缀。
        [pursuit] 一枚棋子追另一枚，胜负取决于距离。
        [parts] 一步只影响一块，与其余部分无关，所以把 SG 值异或起来。
        [counting] 问的是有多少种初始局面必胜。
       *[numbers] 双方各有自己的走法，剩余步数多的一方获胜。
    }
ask-needs-technique = “technique”题需要“technique”和“rivals”这两个键。
rivals-form = 请给出至少三种解不了这道题的技巧，不要包含正确的那一种。
mirror-lost = 现在已经没法走成对称了。按 F4 悔棋，按 Ctrl-R 看原因。
starts-values-of-sizes = 各堆从 0 起每种大小的 SG 值：{ $working }。
starts-dp-keep = { $label } 可以选也可以不选。选它时，之前异或和为 x 的方案转移到 x ⊕ { $value }。
selection-one-group = 至少能分成两个子游戏。请用 / 隔开，如 1-3 / 5 7。
starts-xor-heading = 异或和
starts-table-shows = 表中是得到每种异或和的方案数。
technique-not-this = 不是“{ $name }”。它适用于这样的题：{ $signs }
