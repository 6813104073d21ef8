in-flag = { $flag }：{ $reason }
expression-form = 它的结果是 { $result }，但必须给出一个数、一个词或一个列表。
table-needs-numbers = { $game } 没有按一个或两个数排列的表。任何游戏的小局面都可以用“mexdrill list”和“mexdrill explore”查看。

finding-win = 必胜
finding-lose = 必败
finding-draw = 平局
finding-value = { $outcome }，g = { $value }
finding-score = { $outcome }，净胜 { $score }
finding-class = { $outcome }，{ $class } 类

cases-too-many = 这些范围内的局面超过了 { $limit } 个。请调小 --len 或 --max。
cases-narrowed = 局面太多，范围已缩小为 { $ranges }。可以用 --len 和 --max 自己指定。
cases-none = 在这些范围和条件内，这个游戏没有任何局面。请修改 --len、--min、--max 或 --where。
cases-none-such = 没有一个局面是这种结果。
cases-left-out = 规则在 { $count } 个局面上出错，已略去。请给每个数写上范围、“start”或“where”。第一个错误：{ $first }
cases-stop-at = 算到第 { $count } 个局面 { $last } 时，计算量用完了。
cases-lower-limits = 请调小 --len 或 --max，或者调大 --budget。
cases-group = { $name } = { $key }（{ $count } 个）

guess-form = 它给出了 { $result }，但必须给出 SG 值或得分，或者表示当前行动方胜负的 true、false、"draw"，或者 "L" 这样的类别。
guess-needs-truth = 它给出了一个数，但这个游戏没有 SG 值。请在当前行动方必胜时给出 true，例如 n % 4 != 1。
guess-miss = 局面 { $position }：你猜的是“{ $guessed }”，实际是“{ $truth }”。
guess-misses = 猜想在 { $count } 个局面中错了 { $wrong } 个。每种错误中最小的几个：
guess-more-misses = ……同类的还有 { $count } 个。
guess-holds-on = 猜想在它给出结果的全部 { $count } 个局面上都成立。这还不是证明。
guess-fails-first = 猜想不成立。

observed = 在 { $count } 个局面上观察到（未经证明）：
observed-nothing = 在这 { $count } 个局面中没有发现简单的规律。
observed-as-guess = 写成猜想：{ $guess }

printed-empty = { $name } 里没有数据。请每个局面输出一行：“值”、“n 值”或“a b 值”。
printed-too-long = 表最多有 { $limit } 行。
printed-too-large = 表最大为 { $limit } MiB。请少输出一些行。
printed-columns = 这一行有 { $count } 项。每一行的格式必须相同：“值”、“n 值”或“a b 值”。
printed-value = “{ $word }”不是合法的值。请输出一个数，或 win、lose、draw，或类别 L、R、N、P 之一。
printed-mixed = 数和单词混在了一起：第 { $first } 行是另一种。请只用其中一种。
printed-twice = 第 { $first } 行给了同一个局面另一个值。

says-form = 请给出胜、负（以及平局）时的输出，例如 Alice,Bob 或 Alice,Bob,Tie；或者给出一个含数值的输出，例如 {"{"}score{"}"}。
lens-list = 列表
key-lens = 在数值、必败态、二进制、散点图和列表之间切换。
bar-guess = 猜想
bar-test-guess = 全部检验
key-test-guess = 在所有局面上检验，并跳到算错的最小局面。
bar-group = 分组
key-group = 换一种分组方式：长度、总和、最大值等。
key-case-filter = 依次只看必败态、必胜态、平局、全部，或猜错的局面。
bar-axes = 坐标轴
shown-losing = 必败态
shown-winning = 必胜态
shown-drawn = 平局
shown-all = 全部
shown-missed = 猜错的
shown-in-any-order = { $shown }（与顺序无关）
group-share = { $count } / { $whole }
guess-prompt = 猜想
guess-advice = 给出 SG 值或得分；或者在当前行动方必胜时给出 true。可以使用 { $names }。
guess-count-wrong = ✗ { $count } 个中错了 { $wrong } 个。
guess-holds-so-far = ✓ 在前 { $count } 个局面上成立。按 Enter 检验全部。
general-advice = 每种操作调用一次 to(…)，给出每个字段的新值。得分用 .gain(x)，结束游戏用 win()、lose() 或 draw()。“turn”为 0 或 1。
stress-unreadable = 你的程序输出了“{ $word }”，这不是合法的答案。每组数据请输出 first/second、win/lose、yes/no、Alice/Bob、1/0 或 draw，或 --ask 指定的数；也可以给出题目要求的输出，例如 --says John,Brother。
stress-too-few = 你的程序给出的答案太少：应有 { $cases } 个，只有 { $words } 个。如果它只读一组数据，请加 --batch one；如果它读到文件末尾，请加 --batch eof。
stress-no-cases = 在这些范围和 --where 条件内，没有引擎算得出的局面。请调小 --min、--max 或 --len，或放宽 --where。
stress-one-answer = 什么也没有测到：找到的局面（共 { $different } 个）答案都相同：{ $expected }请放宽 --min、--max、--len 或 --parts。
stress-unexpected = 你的程序输出了“{ $line }”，而合法的答案是：{ $answers }。请检查 --says、--input 和 --batch。
stress-surplus = 你的程序在最后一个答案之后还输出了“{ $line }”。请检查 --input 和 --batch。在 --says 里，* 表示一行剩下的内容。
stress-expected = 正确答案是“{ $answer }”。
stress-no-word-for-draw = { $position } 是平局，但 --says 没有给出平局时的输出。请加上第三项，例如 Alice,Bob,Tie。
stress-no-score = { $game } 不计分。请用 --ask outcome。
stress-no-remoteness = { $game } 没有 remoteness。只有不计分、不带前缀的通用游戏才有。
stress-says-no-number = --ask 要的是一个数，但 --says 里没有它的位置。请用花括号写出，例如 --says 'Case {"{"}case{"}"}: {"{"}score{"}"}'。
stress-parts-range = --len：一个局面有 1 到 { $limit } 个子游戏。
stress-passed-without-numbers = 你的程序在全部 { $count } 组数据上都正确，其中 { $losing } 组是必败态，共 { $different } 个不同的局面。
finding-a-win = 必胜
finding-a-loss = 必败
finding-a-draw = 平局
table-starts-at-zero = 表总是从 0 开始；“mexdrill list”会遵守游戏自己的范围。
period-none-known = 在 { $limit } 以内没有证明出周期。如果一堆可以分裂，胜负表再长也证明不了周期。
lens-results = 结果
stress-few = 局面不多。--len 可以加长列表和字符串，--max 可以增大数值。
guess-no-classes = 它给出了类别“{ $word }”，但这里的局面不分类别。当前行动方必胜请给出 true，否则给出 false。
printed-number = “{ $word }”不是局面中的数。请只输出这张表，其他内容可以输出到 cerr。
printed-block = 如果是二维表，请每格输出一行“a b 值”；如果是一维表，请去掉中间的换行。
printed-run-together = 整张表连成了一个词。请在每个值后面输出一个空格。
printed-one-line = 请让每个局面单独占一行。
