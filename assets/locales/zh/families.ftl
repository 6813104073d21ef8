## Shared

illegal-count = 请写出走完后局面的全部 { $count } 个数。
places-from-one = 位置从 1 开始编号，不能是 0。
place-repeated = { $place } 出现了两次，每个位置只能有一枚硬币。
coin-on = 位置 { $place } 的硬币
forms-vertex = 输入要走到的顶点，或所走的边，格式如 1-3。
graph-one-token = 这个游戏只有一枚棋子，请去掉多余的。

## Staircase

staircase-name = 阶梯 Nim
staircase-rule = 每次把某一级台阶上至少一枚硬币移到下一级；从第 1 级移下的硬币离开游戏。
step-number = 第 { $step } 级
stairs-off = 把第 1 级的 { $amount } 枚硬币移出游戏。
stairs-down = 把 { $amount } 枚硬币从第 { $from } 级移到第 { $to } 级。
forms-stairs = 输入“台阶-枚数”，格式如 3-2（从第 3 级移下 2 枚）。
illegal-stair-move = 一步要把某一级上至少一枚硬币移到紧挨着的下一级。
illegal-step = 台阶的编号是 1 到 { $count }。
illegal-step-amount = 第 { $step } 级只有 { $coins } 枚。
illegal-step-overfull = 一级台阶上至多能放 { $limit } 枚硬币。
stairs-even = 偶数级不影响胜负：你从偶数级移到奇数级多少枚，对手就把它们继续移下去，奇数级保持不变。
stairs-odd = 所以把硬币移出奇数级就相当于取走：每个奇数级就是一堆 Nim 石子。
stairs-method = 把某个奇数级异或上这个值：变小就把多余的移下去；变大就从上一级移下来，前提是那里够多。

## Silver dollar

silver-name = 移硬币游戏
silver-rule = 每次把一枚硬币向左移动任意格，不能越过或压住别的硬币，也不能移出纸带。
coin-slides = 把位置 { $from } 的硬币移到 { $to }。
forms-slide = 格式如 7>5（把位置 7 的硬币移到 5）。
illegal-slide = 只能把一枚硬币向左移，并且要停在下一枚硬币或纸带边界之前。
no-coin-there = 位置 { $cell } 上没有硬币。
gap-before = { $cell } 左侧
silver-theorem = 从右往左把硬币两两配对。你移动某对的左边一枚，对手就把右边一枚移动同样的距离。所以只有每对内部的空格数有用，它们就是 Nim 堆。
silver-pair = 位置 { $left } 和 { $right } 的两枚硬币之间有 { $gap } 个空格。
silver-wall = 位置 { $right } 的硬币落单，与左边界配对，中间有 { $gap } 个空格。
silver-method = 把某个间隔异或上这个值：要变小就移这一对右边的硬币；要变大就移左边的，前提是有空位。

## Moore's Nim

moore-name = Nim-K 游戏
moore-summary = 每次选 1 到 K 堆，每堆各取任意多个。
moore-rule = 每次选至少 1 堆、至多 { $most } 堆，从每堆中各取走任意多个石子。
moore-form = “moore:”后面是每步最多能动的堆数，范围是 1 到 { $limit }。
moore-past-limit = 只有局面数乘以后继数不超过 { $limit } 时，才会搜索 Nim-K 的 SG 值。
heap-of = 大小为 { $size } 的堆
heaps-lowered = 各堆的变化：{ $changes }。
forms-moore = 用大小指明各堆，格式如 5>3 4>0；也可以写出走完后的所有堆。
no-such-heap = 没有大小为 { $size } 的堆可取。
illegal-heap-grows = 任何一堆都不能变大。请按原来的顺序写出各堆。
illegal-too-many-heaps = 这样动了 { $count } 堆，最多只能动 { $most } 堆。
moore-theorem = 把各堆写成二进制，数出每一位上 1 的个数。一步最多让它改变 { $most }，所以 Nim 里看模 2，这里要看模 { $modulus }。
moore-column = 权值为 { $place } 的这一位有 { $ones } 个 1，{ $ones } mod { $modulus } = { $rest }。
moore-loses = 每一位的个数都是 { $modulus } 的倍数，所以先手必败：任何一步都会破坏它改动的最高位。
moore-wins = 有余数不为 0，所以先手必胜。从高位往低位调整：去掉过更高位的堆，低位可以任意取；这样的堆不够用时，再去掉别的堆的这一位。
moore-after = 现在每一位的余数都是 0，对手必败。
moore-count-method = 按“恰好动了哪几堆”分类，就不会重复计数。动过的堆要把每一位上 1 的个数补成 { $modulus } 的倍数。
moore-count-choice = 只动 { $lowered }。其余各堆每一位有 { $ones } 个 1，所以动过的堆每一位要有 { $needed } 个。
moore-count-too-few = 堆数不够，凑不出这么多个 1。
moore-count-not-lower = 这些 1 无论怎么分，都不能让选中的每堆都变小。
moore-count-ways = 把这些 1 分给选中的堆，并让每堆都变小，可以得到 { $ways }。
moore-count-found = { $count } 种

## Fibonacci Nim

fibonacci-name = 斐波那契博弈
fibonacci-rule = n,k 表示一堆 n 个石子，这一步最多取 k 个。取走 t 个之后，下一步最多取 2t 个。
fibonacci-past-limit = 斐波那契博弈的 SG 值最多算到 { $limit } 个石子。
fibonacci-take = 取走 { $taken } 个，剩下 { $left } 个，下一步最多取 { $limit } 个。
forms-amount = 格式如 A-3 或“取3”。
illegal-takes-nothing = 每步至少要取一个石子。
illegal-past-limit = 这样取了 { $taken } 个，但最多只能取 { $limit } 个。
illegal-new-limit = 新的上限是所取个数的两倍。直接写 A-{ $taken } 即可。
zeckendorf-method = 每次减去不超过它的最大斐波那契数，把石子数写成它们的和，即齐肯多夫表示。其中每一项都大于下一项的两倍。
zeckendorf-term = 不超过 { $rest } 的最大斐波那契数是 { $term }。
fibonacci-loses = 最小项 { $least } 超过了上限 { $limit }，所以先手必败：无论取几个，对手都能取走新的最小项。
fibonacci-wins = 最小项 { $least } 不超过上限 { $limit }，所以先手必胜，取走它即可。
fibonacci-move = 取走 { $taken } 个后，最小项是 { $least }，而对手最多只能取 { $limit } 个。

## Euclid

euclid-name = 欧几里得游戏
euclid-rule = 每次选一对数，从较大的数中减去较小数的正整数倍，不能减成负数。含 0 的一对不能再操作。
euclid-take = 从 { $large } 中减去 { $times } × { $small }，得到 { $pair }。
euclid-over = 这一对含有 0，无法操作，SG 值为 0。
forms-euclid = 写出剩下的一对，如 A>4,7；或写出减去的量，如 A-21。
illegal-multiple = 只能从 { $large } 中减去 { $small } 的正整数倍，{ $small } 保持不变。
euclid-quotients = 商依次为 { $quotients }
euclid-theorem = 游戏沿着辗转相除进行，先遇到大于 1 的商的人获胜。求 SG 值要从最后倒推：设商为 q，下一对的值为 r，则 q > r 时 g = q，否则 g = q − 1。
euclid-divides = { $small } 整除 { $large }，先手一步即可获胜。
euclid-forced-loss = 只能走到 { $small },{ $rest }，而那是对手的必胜态。
euclid-forced-win = 只能走到 { $small },{ $rest }，而那是对手的必败态。
euclid-choice = 有选择就必胜：{ $small },{ $rest } 必败就走到它，否则走到 { $above },{ $small }，逼对手走过去。
euclid-worth = q = { $quotient }，r = { $below }，所以 g = { $value }。

## Turning coins

turtles-name = 翻硬币（一两枚）
mock-turtles-name = Mock Turtles
ruler-name = Ruler 游戏
turtles-coins = 一枚或两枚硬币
mock-turtles-coins = 一到三枚硬币
ruler-coins = 连续的一段硬币
coins-rule = 每次翻转{ $coins }，其中最右边的一枚必须从正面 ● 翻到反面 ○。
coins-form = 请写出正面硬币的位置，或像 HTTH 这样写出整排。
coins-turn = 翻转位置 { $places } 的 { $count } 枚硬币。
coins-turn-run = 翻转位置 { $first } 到 { $last } 的硬币。
forms-turn = 格式如“翻 2 5”或 turn 2 5（写出要翻的硬币）。
forms-run = 格式如“翻 3-6”或 turn 3-6（翻转 3 到 6）。
illegal-coin-count = 这样翻了 { $count } 枚，最多只能翻 { $most } 枚。
illegal-coin-run = 翻转的硬币必须是连续的一段。
illegal-rightmost = 所翻的最右一枚（位置 { $place }）必须是正面。
coins-theorem = 翻转一枚硬币相当于在那里添一个正面，因为两个相同的游戏会抵消。所以每个正面都是独立的游戏，整排的 SG 值等于各正面单独存在时的异或和。
turtles-value = 位置 { $place } 的单个正面可以消失，也可以移到左边任意位置，正是大小为 { $place } 的 Nim 堆。
mock-turtles-value = SG 值依次是二进制中有奇数个 1 的数：1, 2, 4, 7, 8, 11, …。对位置 { $place }，取 2×({ $place } − 1) = { $double }，若它有偶数个 1 就再加 1，得 { $value }。
ruler-value = 单个正面的 SG 值是位置的 lowbit，即 n & -n。{ $place } 的 lowbit 是 { $value }。
coins-method = 无论正反，翻一枚硬币都会让总和异或上它的值。所以要选一组异或和恰为此值的硬币，且最右一枚是正面。

## Turning Corners

corners-name = 二维翻硬币
corners-rule = 每次翻转一个矩形的四个角，右下角必须从正面 ● 翻到反面 ○。矩形可以伸到第 0 行或第 0 列，那里没有硬币。
forms-corners = 按“行,列”给出两个对角，格式如“翻 3,2 1,0”或 turn 3,2 1,0。
illegal-rectangle = 翻转的硬币必须是同一个矩形的四个角。
illegal-corner = 右下角 { $x },{ $y } 必须是正面。
corners-theorem = 和一维翻硬币一样，每个正面都是独立的游戏。第 x 行第 y 列的单个正面，SG 值是 Nim 积 x ⊗ y。
nim-product-rules = ⊗ 对 ⊕ 满足分配律。对 F = 2, 4, 16, 256, …：F ⊗ F = 3F/2，F 与更小的数的 Nim 积就是普通乘积。所以 2⊗2 = 3，4⊗4 = 6，2⊗4 = 8。
corners-expanded = 把 { $x } 和 { $y } 拆成 2 的幂：{ $products } = { $values } = { $value }。
corners-value = 位置 { $x },{ $y } 的正面，SG 值是 { $value }。
corners-method = 从 a,b 到正面 x,y 的矩形会让总和异或上 (x ⊕ a) ⊗ (y ⊕ b)，让它恰好等于当前的值即可。

## Hackenbush

hackenbush-name = 删边游戏
hackenbush-rule = 每次删去一条边，不再与根（顶点 1）连通的部分随之消失。
hackenbush-no-token = 删边游戏没有棋子，请去掉 @。
hackenbush-no-ground = 没有任何边与根（顶点 1）相连。
edge-cut = 删去边 { $one }-{ $other }。
edges-fall = 另有 { $count } 条边随之消失。
forms-cut = 输入要删的边，格式如 2-4。
no-such-edge = 没有 { $one }-{ $other } 这条边。
colon-principle = 从叶子往根算。由克朗原理，一条边连着 SG 值为 g 的子树，整体的值是 g + 1；同一顶点上的各个分支求异或和。
fusion-principle = 由融合原理，环上的点可以缩成一个。把 { $vertices } 缩到 { $head }：其间的 { $loops } 条边都变成自环，每个的值是 1，只需看奇偶。
vertex-bare = 顶点 { $vertex } 上没有分支，SG 值为 0。
vertex-branches = 顶点 { $vertex } 有 { $count } 个分支。每个分支先加上连着它的那条边的 1，然后再异或。
ground-worth = 它就是根，所以整个图的 SG 值是 { $value }。
hackenbush-method = 把某个分支异或上这个值：要变成 0 就删去连着它的边；要变成 v，就用同样的办法让它的子树变成 v − 1。

## Graphs with draws

graph-name = 有环图博弈
graph-rule = 每次把棋子沿一条有向边移动一步。如果游戏永远不结束，就是平局。
graph-no-value = 可能平局的图没有 SG 值，不能放进游戏的和。请单独求解，或改用“dag”。
retrograde-method = 有环时没有拓扑序，不能求 mex。改为从无法操作的点开始反向推：W 表示必胜，L 表示必败，D 表示平局。
label-terminal = { $name } 没有出边，是必败态。
label-wins = { $name } 能走到必败态 { $to }，所以是必胜态。
label-loses = { $name } 的所有后继（{ $to }）都是必胜态，所以是必败态。
label-draws = { $name } 走不到必败态，但可以走到同为平局的 { $to }，所以不会输。
retrograde-draws = 再也推不出新的标记了。剩下的点都走不到必败态，又总能走到另一个剩下的点，所以都是平局。
token-stands = 棋子在 { $name }。

## Geography

geography-name = 无向图地理游戏
geography-rule = 每次把棋子 ● 沿一条无向边移到从未到过的顶点。
geography-move = 把棋子从 { $from } 移到 { $to }，顶点 { $from } 不能再走。
geography-too-large = 地理游戏的图最多 { $limit } 个顶点。
geography-past-limit = 地理游戏的 SG 值只在不超过 64 个顶点、{ $limit } 步之内搜索。
geography-theorem = 匹配是一组没有公共点的边。先手必胜，当且仅当起点在所有最大匹配中。判断方法：分别求原图和删去起点后的最大匹配。
matching-of-all = 原图：{ $size }   { $edges }
matching-without = 删去 { $vertex }：{ $size }   { $edges }
matching-found = 原图的最大匹配有 { $size } 条边。
matching-again = 删去顶点 { $vertex } 后，最大匹配有 { $size } 条边。
geography-wins = 匹配变小了，说明每个最大匹配都包含 { $vertex }。先手必胜：走到它的匹配点 { $to }，之后对手走到哪里，就走那个点的匹配边。
geography-loses = 匹配一样大，说明存在不含 { $vertex } 的最大匹配。先手必败：无论走到哪里，对手都沿着这个匹配应对。
loops-count = 顶点 { $head } 上有 { $loops } 个自环。每个自环和一条单独的边一样，值是 1，只需看奇偶。
vertex-loops = 顶点 { $vertex } 上只有自环，SG 值就是自环个数的奇偶性。
branch-to = 连向 { $vertex } 的分支
fused-loops = 环
fuse-first = 有环时先把环缩成一个点。
stairs-move-shown = 第 { $step } 级：{ $before } → { $after }
hackenbush-move-shown = 删边 { $edge }
