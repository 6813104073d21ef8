## Questions

kind-nim-sum = 异或和
kind-table = 填表
kind-grundy = SG 值
kind-outcome = 判断胜负
kind-move = 必胜走法
rule-mex = 一些数的 mex 是 0, 1, 2, … 中第一个没有出现的数。
rule-nim-sum = 异或和 ⊕ 就是 C++ 中的 ^：按二进制位相加，不进位。
prompt-mex = mex 是多少？
prompt-nim-sum = 异或和是多少？
prompt-table = 请填出 SG 值表。
prompt-grundy = 这个局面的 SG 值是多少？
prompt-grundy-sum = 整个局面的 SG 值是多少？
prompt-outcome = 双方都采取最优策略，谁会获胜？
prompt-move = 请给出一种必胜走法；如果没有，输入“无”或 -1。
advice-number = 请输入一个数。
advice-outcome = 输入选项编号，或用 ↑↓ 选择。
nim-sum-is-xor = 异或和就是按位异或的结果。
nim-sum-result = 把各位合起来，得到 { $working } = { $total }。

## Reading an answer

reading-number = 你的答案：{ $number }
reading-none = 你认为没有必胜走法。
reading-table = 已填 { $done }/{ $count } 格。
reading-table-full = 已经填满，按回车提交。
none-unfinished = 请输入走法；没有必胜走法时输入 none、“无”或 -1。
table-overfull = 多了：只需要填 { $count } 格。
table-run-together = 每个值后面都要按空格，如 0 1 2。
outcome-form = 请输入选项编号，或“先手”“后手”。
outcome-no-draw = 这个游戏一定会结束，不存在平局。

## Feedback

right = 正确。
wrong-number = 不是 { $number }。
wrong-outcome = 不对。
wrong-none = 其实有必胜走法。
right-table = 正确，{ $count } 格全对。
wrong-table = { $count } 格中有 { $wrong } 格不对，表中已标出正确的值。
solution-warm-up = { $working } = { $number }。
solution-grundy = SG 值是 { $number }。
solution-table = 表中已给出各格的值。
solution-move = { $chosen } 必胜。
solution-none = 这个局面没有必胜走法。
first-slip = 你的表最早错在 g({ $cell })：你写的是 { $noted }，应为 mex{ $set } = { $value }。
values = SG 值：{ $working }。
values-goal = 必胜走法要把它变成 0。
winning-moves = 必胜走法：{ $moves }

## Choosing a round

levels-form = “{ $word }”不是难度。请给出 1 到 5，或 3-5 这样的范围。
topic-unknown = 没有“{ $word }”这个专题。专题有 { $known }。
puzzle-unknown = 没有 id 为“{ $word }”的题目。
filter-empty = 没有题目符合 { $flags }，请去掉其中一个条件。
bank-empty = 题库中没有可用的题目。可以用“mexdrill check 路径”查看原因。
kind-count = 必胜走法计数
prompt-count = 第一步有多少种必胜走法？
revealed = 答案如下。
move-draws = { $chosen } 只能走成平局。
solution-count = 共有 { $number } 种必胜走法。
puzzles-similar = 含有这个词的 id 有：{ $similar }。

## Worksheets


## Patterns

kind-pattern = 打表找规律
prompt-period = SG 值最终会一直循环，最小周期是多少？
prompt-preperiod = SG 值最终会一直循环，循环最早从哪个 n 开始？
advice-pattern = 用 - 和 + 调整每行的宽度，按 Ctrl-X 查看其他视图。
solution-number = 是 { $number }。

## Playing

kind-play = 人机对弈
prompt-side = 对手总是采取最优策略。你选先手还是后手？
prompt-your-move = 轮到你了。
side-first = 我先走。
side-second = 我后走。
play-too-large = 对弈的局面最多有 { $limit } 个部分。
engine-played = 电脑走了一步。{ $words }
duel-won = 你赢了。
duel-won-with-undo = 你赢了，但撤销过失误。
duel-lost = 电脑赢了。
duel-drawn = 局面重复出现，平局。
duel-resigned = 你认输了。
turn-yours = { $number }. 你 { $chosen }
turn-engines = { $number }. 电脑 { $chosen }
duel-wrong-side = 选先后手时就已经输了。
duel-mistake = 第 { $number } 步 { $chosen } 是败着：在局面 { $position } 下应走 { $better }。
move-loses = 走 { $chosen } 之后（{ $leaves }），对手必胜。
duel-moves = 着法：{ $moves }。
advice-table = 输入光标处的值，按空格到下一处。
