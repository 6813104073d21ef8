## Reading a game and a position

game-unknown = 没有名为“{ $name }”的游戏。
game-list = 用“mexdrill games”可以列出所有游戏。
parameters-missing = { $name } 需要在冒号后写参数，例如 { $example }。
parameters-unwanted = { $name } 不带参数，请去掉冒号及其后的内容。
position-missing = { $game } 缺少局面，例如 { $example }。
part-incomplete = 这个游戏每部分有 { $size } 个数，现在却给了 { $count } 个。
part-across-brackets = 这个游戏的每个部分有 { $size } 个数，但括号把“{ $group }”单独分了出来。请让每对括号里正好是一个部分。
sum-needs-game = “+”后面要写游戏名，例如“kayles 7 + nim 3”。同一游戏的各部分用空格隔开即可。
sum-too-long = 一个和最多包含 { $limit } 个游戏。请把同一游戏的各部分写在一起。
set-form = 集合写成 1,3,4 或 1-3,7，中间不要有空格。
set-unknown = “{ $word }”不是集合。有名字的集合是 squares、primes、fibonacci 和 powers-of-2。
set-has-zero = 集合里不能有 0，因为不取不算一步。
set-too-long = 集合最多包含 { $limit } 个互不相连的数或区间。
range-backwards = 从 { $first } 到 { $last } 的区间是空的，请把较小的数写在前面。
octal-too-long = 编码的小数点后最多 { $limit } 位。
graph-form = “{ $word }”既不是边（如 1-2），也不是棋子（如 @1）。
graph-has-arrow = 这个游戏的边是无向的，箭头不会起作用。请把每条边写成 1-2；有向图请用 dag 或 graph。
graph-needs-token = 图上没有棋子。请在边的后面加上，例如 @1。
dag-has-cycle = 图中有环：{ $cycle }。请删去其中一条边。
heap-past-limit = { $size } 对 { $game } 来说太大了：SG 值最多算到 { $limit }，也没有证明出可以外推的周期。
wythoff-past-limit = 威佐夫博弈的 SG 值最多算到每堆 { $limit }，无法求出 { $a },{ $b } 的值。

## Names and rules

list-comma = { $first }、{ $second }
list-or = { $first } 或 { $last }
nim-rule = 每次从一堆中取走任意多个石子，至少取一个。
subtraction-name = 减法游戏
subtraction-summary = 每次取走的个数必须在 SET 中：1,3,4 或 1-3,7，或 squares、primes、fibonacci、powers-of-2。
subtraction-rule = 每次从一堆中取石子，可取的个数：{ $amounts }。
amounts-range = { $first } 到 { $last }
amounts-squares = 完全平方数（1, 4, 9, …）
amounts-primes = 质数（2, 3, 5, 7, …）
amounts-fibonacci = 斐波那契数（1, 2, 3, 5, 8, …）
amounts-powers = 2 的幂（1, 2, 4, 8, …）
octal-name = 八进制游戏 { $code }
octal-summary = 第 k 位表示取走 k 个后可以剩下零堆（1）、一堆（2）或两堆（4）。以“4.”开头表示可以只分不取。
octal-rule = 每次选一堆，{ $moves }。
octal-either = { $first }；或者{ $second }
octal-1 = 取 { $amounts } 个，但必须恰好取完
octal-2 = 取 { $amounts } 个，但不能取完
octal-3 = 取 { $amounts } 个
octal-4 = 取 { $amounts } 个，并且必须把剩下的分成非空的两堆
octal-5 = 取 { $amounts } 个，要么恰好取完，要么把剩下的分成非空的两堆
octal-6 = 取 { $amounts } 个，不能取完，剩下的可以分成两堆
octal-7 = 取 { $amounts } 个，剩下的可以分成两堆
octal-bare-split = 不取石子，把它分成非空的两堆
octal-no-move = 不允许任何操作。
kayles-name = Kayles
kayles-rule = 每次在一排中的任意位置击倒一个瓶子，或相邻的两个瓶子。
dawson-name = Dawson 棋
dawson-rule = 每次击中一个瓶子，它和紧挨着它的瓶子都会倒下。
grundy-name = Grundy 游戏
grundy-rule = 每次把一堆石子分成数量不同的非空两堆。
lasker-name = Lasker Nim
lasker-rule = 每次从一堆中取走至少一个石子，或者把一堆分成非空的两堆。
wythoff-name = 威佐夫博弈
wythoff-rule = 在一对数中减小一个，或把两个减去相同的量：就像皇后向上、向左或斜着走向 0,0。
dag-name = 有向图游戏
dag-rule = 每次把一枚棋子沿一条有向边移动一步。多枚棋子可以在同一个顶点上。

## Moves in words

in-part = { $label }：{ $words }
heap-clear = 把这一堆的 { $size } 个全部取完。
heap-take = 从 { $size } 个中取走 { $taken } 个，剩下 { $left } 个。
heap-split = 把 { $size } 个分成 { $first } 个和 { $second } 个两堆。
heap-take-split = 从 { $size } 个中取走 { $taken } 个，剩下 { $first } 个和 { $second } 个两堆。
pins-clear = 把这一排的 { $size } 个全部击倒。
pins-shorten = 在长为 { $size } 的一排中击倒一端的 { $taken } 个，剩下 { $left } 个。
pins-split = 在长为 { $size } 的一排中击倒 { $taken } 个，剩下长为 { $first } 和 { $second } 的两排。
pair-first = 第一个数减 { $taken }，走到 { $a },{ $b }。
pair-second = 第二个数减 { $taken }，走到 { $a },{ $b }。
pair-both = 两个数都减 { $taken }，走到 { $a },{ $b }。
token-moves = 把棋子从顶点 { $from } 移到顶点 { $to }。

## Typing a move

forms-take = 格式如 A>2（让 A 剩 2 个）或 A-2（从 A 取 2 个）。
forms-split = 格式如 A>3（让 A 剩 3 个）或 A>1,2（剩下 1 和 2 两部分）。
forms-split-only = 格式如 A>1,2（把 A 分成 1 和 2）。
forms-pair = 格式如 A>1,3（把 A 走到第 1 行第 3 列）。
forms-token = 格式如 A>3（把棋子 A 移到顶点 3）或 1-3（所走的边）。
forms-any = 写出哪一部分变成什么，格式如 A>3 或 B>1,2；也可以按 Tab 选择。
move-unreadable = 请写出哪一部分变成什么，例如 A>2。
move-unfinished = 后面还缺一个数。
move-ambiguous = 这可能是 { $first }，也可能是 { $second }。请用字母指明是哪一部分。
part-unknown = 没有 { $name } 这一部分。现有：{ $parts }。
position-unreachable = 只写数字时，表示走完后的整个局面，且只能有一部分改变。
take-count = 请给出 { $size } 个要减去的数；也可以写剩下什么，如 A>1,2。
take-too-much = 只有 { $size }，不够取这么多。
illegal-unchanged = 这样局面没有任何变化。
illegal-grows = 剩下的比原有的 { $size } 个还多。
illegal-split = 这个游戏不能把一堆分开。
illegal-many-heaps = 一步最多分成 { $most } 部分。
illegal-amount = 这样取走了 { $taken } 个，但每次取的个数只能是：{ $amounts }。
illegal-only-splits = 这个游戏不取走石子，请给出和为 { $size } 的两堆。
illegal-leaves = 取走 { $taken } 个之后，剩下的必须是：{ $allowed }。
leaves-nothing = 零堆
leaves-one = 一堆
leaves-two = 两堆
illegal-equal-heaps = 分出的两堆数量必须不同。
illegal-take-and-split = 一步只能取或者分，不能同时做：两堆之和必须是 { $size }。
illegal-two-numbers = 只需写出这一对变成的两个数。
illegal-pair-grows = 两个数都不能变大。
illegal-uneven = 这样一个数减了 { $first }，另一个减了 { $second }；同时减时必须减去相同的量。
pair-swapped = 你是不是想写 { $a },{ $b }？
illegal-no-edge-out = 顶点 { $from } 没有出边。
illegal-edge = 棋子从顶点 { $from } 只能走到 { $targets }。

## Results and rules of play

outcome-win = 先手必胜。
outcome-lose = 先手必败（后手必胜）。
method-theorem = 由定理得出
method-period = 由已证明的周期得出
method-search = 由搜索得出
named-rule = 【{ $name }】{ $rule }
normal-play = 无法操作的人输。
one-part-a-turn = 每回合任选一部分走一步。
move-suggested = 你是不是想写 { $form }？{ $words }
no-token-there = 顶点 { $vertex } 上没有棋子。
outcome-only = 更大的局面只能用定理判断单独一部分的胜负，而胜负不能异或。
outcome-draw = 平局：游戏永远不会结束。
counting-turns = 按整个回合计数：任何一部分的走法不同就算不同。
period-proved = 周期为 { $length }，从 { $start } 开始，由前 { $evidence } 个值证明。
game-at = { $name }：{ $parts }
game-plus = { $first } + { $second }
game-misere = { $subject }（反常规则）
game-under = { $subject }（{ $convention }）
move-leaves = 得到
option-worth = { $chosen } 得 { $worth }
counting-parts = 在不同部分里走，算不同的走法；在同一部分里走且结果相同，只算一种。
counting-places = 走完后局面完全相同的走法只算一种。
